import io.github.hwatu.card.CardSet
import io.github.hwatu.gostop.rules.GoStopRules
import io.github.hwatu.gostop.score.ScoreCalculator
import io.github.hwatu.gostop.score.Stakes
import io.github.hwatu.gostop.score.Win

fun main() {
    val winner = CardSet.parse("1G 3G 8G 2Y 4Y 8Y 11S 12S 1P 2P 3P 4P 5P 6P 7P")
    val win = Win.of(winner, CardSet.parse("1Q 2Q 3Q 4Q 5Q 6Q")).withNagari(1)
    val bill = ScoreCalculator.of(GoStopRules.matgo()).bill(win).withStakes(Stakes.of(100))
    println(bill.payments().single().factors().map { it.id() } + bill.coinsPaid())
}
