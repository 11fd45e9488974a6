package io.github.hwatu.ppong;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.deal;
import static io.github.hwatu.testing.Tables.play;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PpongPositionTest {
    private static final String TABLE = "3G 3T 3P 4Y 4T / 5Y 5T 6Y 7Y 8Y / / / 5P / 9P";
    private static final PpongPosition START = deal(FOUR, TABLE).position();
    private static final PpongSetup SETUP = START.toSetup();

    private static void assertWrong(PpongSetup setup, String cause) {
        assertRefused(setup::toPosition, cause);
    }

    @Test
    void aHostsOwnStateStartsARound() {
        PpongPosition position = SETUP.withBagaji(0, 4)
                .withLeader(2)
                .withStep(9)
                .withQuestion(1, PpongQuestion.DRAW)
                .toPosition();
        PpongRound round = PpongRound.from(position);

        assertThat(position.bagajiMonth(0)).hasValue(4);
        assertThat(List.of(round.leader(), round.step(), round.seatToMove())).containsExactly(2, 9, 1);
        assertThat(round.dealtDeck()).isEmpty();
        assertThat(round.events()).hasToString("[asked seat 1 draw]");
        assertValue(SETUP::toPosition, position);
        assertValue(() -> SETUP.withStep(1), SETUP);
    }

    @Test
    void aPositionThatCannotBeSaysWhatIsWrong() {
        List<Card> stock = START.stock().toList();
        PpongSetup noDiscards = SETUP.withDiscards(List.of())
                .withStock(Deck.of(
                        Stream.concat(stock.stream(), Stream.of(card("5P"))).toList()));

        assertWrong(PpongSetup.of(FOUR), "96 cards are missing");
        assertWrong(SETUP.withHand(0, list("3G 3G 3G 4Y 4T")), "3G is there more often");
        assertWrong(noDiscards, "must start with the turned-up card");
        assertWrong(
                SETUP.withQuestion(0, PpongQuestion.DISCARD),
                "seat 0 holds 5 cards, but its claims and the question give it 6");
        assertWrong(SETUP.withQuestion(0, PpongQuestion.DISCARD_AFTER_CLAIM), "has laid down no cards");
        assertWrong(SETUP.withHand(1, list("7Y 8Y")).withPile(1, list("5Y 5T 6Y")), "three cards of one month");
        assertWrong(SETUP.withHand(1, list("6Y 7Y 8Y")).withPile(1, list("5Y 5T")), "three cards of one month");
        assertWrong(SETUP.withBagaji(0, 3), "not waiting on month 3");
        assertWrong(
                deal(FOUR.withBagaji(BagajiRule.AUTOMATIC), TABLE)
                        .position()
                        .toSetup()
                        .withBagaji(0, 4),
                "automatic");
        assertWrong(
                PpongRound.from(SETUP.withBagaji(0, 4).toPosition())
                        .viewFor(1)
                        .toSetup()
                        .withStock(START.stock())
                        .withHand(0, START.hand(0))
                        .withHand(2, START.hand(2))
                        .withHand(3, START.hand(3)),
                "the month of seat 0's bagaji is missing");
        assertWrong(SETUP.withEnding(PpongEnding.exhausted()), "the stock has cards");
        assertWrong(SETUP.withEnding(PpongEnding.stop(0)), "above the limit");
        assertWrong(
                deal(FOUR.withStopLimit(60), TABLE).position().toSetup().withEnding(PpongEnding.stop(0)),
                "don't let seat 0 call");
        assertRefused(() -> SETUP.withBagaji(4, 1), "the seat");
    }

    @Test
    void aClaimThatLeftATripleIsNoLongerInPlay() {
        PpongRound over = play(deal(FOUR, "4P / 3G 3T 3P 4Y 4T / / / /"), "draw", "discard 4P", "1 ppong");

        assertWrong(over.position().toSetup().withQuestion(1, PpongQuestion.DISCARD_AFTER_CLAIM), "seat 1");
    }
}
