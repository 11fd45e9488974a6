package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnDealTest {
    private static final List<Card> DECK = MATGO.deck().toList();
    private static final CardSet FIRST = CardSet.copyOf(DECK.subList(0, 10));
    private static final CardSet SECOND = CardSet.copyOf(DECK.subList(10, 20));
    private static final CardSet FLOOR = CardSet.copyOf(DECK.subList(20, 28));
    private static final List<Card> STOCK = DECK.subList(28, 50);

    private static GoStopRound dealt(GoStopRules rules, CardSet second, CardSet floor, List<Card> stock) {
        return GoStopRound.dealt(
                rules,
                List.of(FIRST, second),
                floor,
                Deck.of(stock),
                GoStopStart.standard().withLeader(1));
    }

    @Test
    void aJokerOnTheFloorGoesToTheLeaderAndTheStockReplacesIt() {
        CardSet floor = cards("6Y 6T 7Y 7T 8G 9Y 10Y J1");
        List<Card> stock =
                MATGO.deck().toSet().minus(FIRST).minus(SECOND).minus(floor).toList();
        GoStopRound round = dealt(MATGO, SECOND, floor, stock);

        assertThat(List.of(round.hand(0), round.hand(1))).containsExactly(FIRST, SECOND);
        assertThat(round.pile(1)).isEqualTo(cards("J1"));
        assertThat(round.floor()).isEqualTo(cards("6Y 6T 7Y 7T 8G 9Y 10Y 6P"));
    }

    @Test
    void aPlaceOfTheWrongSizeIsNamed() {
        assertRefused(() -> dealt(GO_STOP, SECOND, FLOOR, STOCK), "seat 3 players", "hands for 2");
        assertRefused(
                () -> dealt(MATGO, SECOND.without(SECOND.first()), FLOOR, STOCK),
                "the hand of seat 1",
                "10 cards",
                "has 9");
        assertRefused(
                () -> dealt(MATGO, SECOND, FLOOR.with(STOCK.get(0)), Lists.drop(STOCK, 1)),
                "the floor",
                "8 cards",
                "has 9");
        assertRefused(() -> dealt(MATGO, SECOND, FLOOR, Lists.drop(STOCK, 1)), "8G is missing");
    }

    @Test
    void aCardThatIsDealtTwiceIsNamedWithBothPlaces() {
        assertRefused(
                () -> dealt(MATGO, FIRST, FLOOR, STOCK),
                "1G is dealt to the hand of seat 0, and again to the hand of seat 1");
        assertRefused(
                () -> dealt(MATGO, SECOND, FLOOR, Lists.replace(STOCK, 3, FLOOR.first())),
                "6Y is dealt to the floor, and again to the stock");
    }

    @Test
    void theJokersMustBeThoseOfTheRules() {
        assertRefused(
                () -> dealt(MATGO, SECOND, FLOOR, STOCK.subList(0, 20)),
                "the jokers J1 J2",
                "tell the rules which jokers your deck has (withJokers)");
        assertRefused(() -> dealt(GoStopRules.matgoOnline(), SECOND, FLOOR, STOCK), "the stock has J2", "joker");
        assertThat(dealt(MATGO.withJokers(CardSet.empty()), SECOND, FLOOR, STOCK.subList(0, 20))
                        .stock()
                        .size())
                .isEqualTo(20);
    }
}
