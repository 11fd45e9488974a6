package io.github.hwatu.card;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Expect.assertValue;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DeckTest {
    @Test
    void aDeckComesWithOrWithoutJokers() {
        assertThat(Deck.withoutJokers().toList()).hasSize(48).isSorted().noneMatch(Card::isJoker);
        assertThat(Deck.withJokers().toSet().minus(Deck.withoutJokers().toSet()))
                .hasToString("J1 J2");
    }

    @Test
    void anExactOrderMayRepeatCardsAndIsNeverPrinted() {
        Deck deck = Deck.parse("5P 1G 5P");

        assertThat(deck.toList()).containsExactly(card("5P"), card("1G"), card("5P"));
        assertThat(deck.get(1)).hasToString("1G");
        assertThat(deck).hasToString(Deck.parse("2Y 3G 4T").toString());
        assertValue(() -> Deck.parse("5P 1G"), Deck.parse("1G 5P"));
    }

    /** The JDK's SplittableRandom is SplitMix64 too, which makes this a second implementation of the manual's words. */
    @Property(seed = "1", tries = 100)
    void theShuffleIsTheDocumentedOne(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Card> cards = new ArrayList<>(Deck.withJokers().toList());
        for (int i = cards.size() - 1; i > 0; i--) {
            long product;
            do {
                product = (random.nextLong() >>> 32) * (i + 1);
            } while (product % (1L << 32) < (1L << 32) % (i + 1));
            Collections.swap(cards, i, (int) (product >>> 32));
        }

        assertThat(Deck.withJokers().shuffled(seed).toList()).isEqualTo(cards);
    }

    @Test
    void aSecureShuffleReachesEveryOrderAboutAsOften() throws NoSuchAlgorithmException {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(1);

        Map<Deck, Long> counts = Stream.generate(() -> Deck.parse("1G 3G 8G").shuffled(random))
                .limit(6_000)
                .collect(Collectors.groupingBy(deck -> deck, Collectors.counting()));

        assertThat(counts.values()).hasSize(6).allMatch(count -> count > 900 && count < 1_100);
    }

    @Test
    void severalListsAreReadAsOne() {
        assertThat(Deck.withJokers().parseLists(List.of("1피 조커", "1P"))).containsExactly(list("1Q J1"), list("1P"));
        assertUnreadable(() -> Deck.withJokers().parseLists(List.of("1G", "3G 1G")), 2, "named twice");
        assertUnreadable(() -> Deck.withJokers().parseLists(List.of("조커", "조커", "조커")), 3, "one too many");
        assertUnreadable(
                () -> Deck.withJokers().parseLists(List.of("J3")), 1, "J3 is not in this deck; the rule jokers");
        assertUnreadable(() -> Deck.parse("1G 1G").parseLists(List.of("1G 1G 1G")), 1, "more than the 2 times");
    }
}
