import io.github.hwatu.card.CardSet

// This must not compile. It would, if Kotlin saw a platform type here.
fun main() {
    println(CardSet.parse(null))
}
