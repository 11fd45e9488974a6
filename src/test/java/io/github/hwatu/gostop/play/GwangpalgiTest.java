package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.play;
import static io.github.hwatu.testing.Tables.playOut;
import static io.github.hwatu.testing.Tables.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.rules.GwangPayers;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.text.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GwangpalgiTest {
    private static final GwangpalgiRules SIX = GwangpalgiRules.forPlayers(6);

    /** Seat 4 holds two 광 and a joker, seat 5 one 광, and seat 3 two. */
    private static final Deck DECK = Deck.parse("1T 2T 3T 4T 5T 6T 7T  1P 2P 3P 4P 5P 6P 7P  1Q 2Q 3Q 4Q 5Q 6Q 7Q "
            + "11G 12G 2Y 4Y 5Y 6Y 7Y  1G 3G J1 8P 9P 10P 11P  8G 8Q 9Q 10Q 11Q 12S 12T  8Y 9Y 10Y 12Y 11S 9T  10T J2");

    private static GwangpalgiRound dealt(GwangpalgiRules rules) {
        return GwangpalgiRound.deal(rules, DECK, Deck.withJokers());
    }

    private static GwangpalgiResult finish(GwangpalgiRound round) {
        return (GwangpalgiResult) playOut(round, new Random(1)).result().orElseThrow();
    }

    @Test
    void thoseWhoWereNotAskedSellToThePlayersOtherThanTheLeader() {
        GwangpalgiRound round = play(dealt(SIX), "1 join", "2 fold", "3 join");
        GwangpalgiResult result = finish(round);

        assertThat(result.playing()).containsExactly(0, 1, 3);
        assertThat(result.sold()).containsExactly(0, 0, 0, 0, 3, 1);
        assertThat(result.payers()).containsExactly(1, 3);
        assertThat(result.saleFigures()).containsExactly(0L, -4L, 0L, -4L, 6L, 2L);
        assertThat(result.figures())
                .containsExactly(
                        result.play().net(0),
                        result.play().net(1) - 4,
                        0L,
                        result.play().net(2) - 4,
                        6L,
                        2L);
        assertThat(result.nextLeader())
                .isEqualTo(result.playing().get(result.play().nextLeader()));
        assertThat(result.toString()).startsWith(result.play().kind().id()).endsWith(" 6 2");
        assertThat(round.events().subList(0, 3)).hasToString("[joined seat 3, sold seat 4, sold seat 5]");
        assertThat(round.at(2).events()).hasToString("[folded seat 2, asked seat 3]");
        assertThat(round.eventsFor(4).get(1).cards()).hasToString("1G 3G J1");
        assertThat(round.eventsFor(0).get(1))
                .extracting(GwangpalgiEvent::cards, GwangpalgiEvent::count)
                .containsExactly(CardSet.empty(), 3);
    }

    @Test
    void aTableSetsThePriceAndWhoPays() {
        GwangpalgiRules rules = SIX.withGwangPrice(2).withGwangPayers(GwangPayers.ALL);

        assertThat(finish(play(dealt(rules), "join", "join")).saleFigures())
                .containsExactly(-12L, -12L, -12L, 12L, 18L, 6L);
        assertThat(rules).hasToString("gwangpalgi for 6{gwang-price=2, gwang-payers=all}");
        assertValue(
                () -> SIX.with("line", "5"), SIX, GwangpalgiRules.forPlayers(5).with("line", "5"), rules);
        assertRefused(() -> SIX.withGoStop(MATGO), "not of matgo");
        assertRefused(() -> GwangpalgiRules.forPlayers(7), "from 4 to 6");
    }

    @Test
    void theLastMustJoin() {
        GwangpalgiRound round = dealt(SIX).applyDefault().applyDefault().applyDefault();

        assertThat(round.viewFor(4).folded()).containsExactly(1, 2, 3);
        assertThat(refusal(round, 4, "fold")).contains(ViolationCode.MUST_JOIN);
        assertThat(refusal(round, 4, "go")).contains(ViolationCode.WRONG_QUESTION);
        assertThat(refusal(round, 5, "join")).contains(ViolationCode.NOT_YOUR_TURN);
        assertThat(finish(round.applyDefault().applyDefault()).saleFigures()).containsOnly(0L);
    }

    @Test
    void theSeatsOfSixRunFromZeroToFive() {
        assertThat(refusal(dealt(SIX), -1, "join")).contains(ViolationCode.NO_SUCH_SEAT);
        assertThat(refusal(dealt(SIX), 0, "join")).contains(ViolationCode.NOT_YOUR_TURN);
        assertThat(refusal(dealt(SIX), 6, "join")).contains(ViolationCode.NO_SUCH_SEAT);
    }

    @Test
    void onlyASeatThatPlaysCouldStop() {
        assertRefused(() -> play(dealt(SIX), "join").viewFor(0).resultIfStopped(0), "seat 0");
        assertRefused(() -> play(dealt(SIX), "join", "join").viewFor(0).resultIfStopped(4), "seat 4");
    }

    @Test
    void aMatchKeepsThePushesThatStand() {
        GwangpalgiMatch match = GwangpalgiMatch.of(SIX.with("push-limit", "2").with("line", "1"))
                .deal(1L);
        GwangpalgiRound round = match.round().orElseThrow();
        while (round.check(round.seatToMove(), GoStopMove.parse("push")).isPresent()) {
            match = match.apply(
                    round.seatToMove(), round.legalMoves(round.seatToMove()).get(0));
            round = match.round().orElseThrow();
        }

        assertThat(match.pushes()).isZero();
        assertThat(match.apply(round.seatToMove(), GoStopMove.parse("push")).pushes())
                .isEqualTo(1);
    }

    @Test
    void thoseWhoFoldedBeforeAreSeatsOfTheTableAndComeOnce() {
        GoStopStart stranger = GoStopStart.standard().withFolded(List.of(6));

        assertRefused(() -> GoStopStart.standard().withFolded(List.of(2, 2)), "twice");
        assertRefused(() -> GwangpalgiRound.deal(SIX.withYeonsa(true), DECK, DECK, stranger), "from 0 to 5");
    }

    @Test
    void piIsPaidToASeatOfTheTableAndNotOfThePlay() {
        List<GwangpalgiEvent> paid = new ArrayList<>();
        GwangpalgiRound round = play(dealt(SIX), "1 fold", "2 join", "3 fold", "4 join");
        for (int seed = 0; seed < 10; seed++) {
            GwangpalgiRound over = (GwangpalgiRound) playOut(round, new Random(seed));
            for (int count = 0; count <= over.moveCount(); count++) {
                over.at(count).events().stream()
                        .filter(event ->
                                event.play().filter(play -> play.toSeat() >= 0).isPresent())
                        .forEach(paid::add);
            }
        }

        assertThat(paid).extracting(GwangpalgiEvent::toSeat).containsOnly(0, 2, 4);
        assertThat(paid)
                .allMatch(event ->
                        event.toSeat() == 2 * event.play().orElseThrow().toSeat());
    }

    @Test
    void theOtherHandsGoIntoTheStockAsTheSecondShuffleHasThem() {
        GwangpalgiRound before = GwangpalgiRound.deal(
                SIX,
                DECK,
                Deck.withJokers(),
                GoStopStart.standard().withLeader(5).withNagari(2).withStep(10));
        GwangpalgiRound round = play(before, "0 join", "1 join");
        GoStopRound inner = round.play().orElseThrow();

        assertThat(inner.hand(0))
                .isEqualTo(before.viewFor(5).hand())
                .isEqualTo(round.viewFor(5).hand());
        assertThat(inner.floor()).hasToString("8Y 9Y 9T 10Y 11S 12Y");
        assertThat(inner.stock().toList()).isSorted().hasSize(23).contains(card("1G"), card("J1"));
        assertThat(List.of(
                        inner.step(),
                        inner.nagari(),
                        round.viewFor(0).leader(),
                        round.viewFor(0).nagari()))
                .containsExactly(12, 2, 5, 2);
        assertThat(round.viewFor(4).hand()).isEmpty();
        assertThat(round.viewFor(0).play()).contains(inner.viewFor(1));
        assertThat(round.viewFor(4).playing())
                .containsExactly(5, 0, 1)
                .isEqualTo(round.events().get(0).playing());
        assertThat(finish(round).nextLeader())
                .isEqualTo(round.playing().get(finish(round).play().nextLeader()));
        assertThat(round.viewFor(4).sold()).containsExactly(0, 0, 0, 2, 3, 0);
        assertThat(Json.of(before.viewFor(0))).doesNotContain("8Y", "1G");
        assertValue(() -> play(before, "join"), before, play(before, "fold"));
        assertValue(() -> before.viewFor(0), before.viewFor(1), round.viewFor(0));
        assertValue(
                () -> before.events().get(0),
                before.events().get(1),
                before.events().get(0).forSpectator());
        assertValue(() -> finish(round), finish(play(before, "fold", "join", "join")));
    }

    @Test
    void aDealThatCannotBeIsRefused() {
        assertRefused(() -> GwangpalgiRound.deal(SIX, Deck.withoutJokers(), DECK), "missing");
        assertRefused(() -> GwangpalgiRound.deal(SIX, DECK, Deck.withoutJokers()), "missing");
        assertRefused(
                () -> GwangpalgiRound.deal(
                        SIX, DECK, DECK, GoStopStart.standard().withLeader(6)),
                "the leader");
        assertRefused(
                () -> GwangpalgiRound.deal(
                        SIX, DECK, DECK, GoStopStart.standard().withStep(2_000_000_000)),
                "the step");
    }
}
