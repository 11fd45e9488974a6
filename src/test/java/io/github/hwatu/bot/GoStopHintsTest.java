package io.github.hwatu.bot;

import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.anyGoStop;
import static io.github.hwatu.testing.Tables.deal;
import static io.github.hwatu.testing.Tables.endgame;
import static io.github.hwatu.testing.Tables.play;
import static io.github.hwatu.testing.Tables.playOut;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.testing.Tables;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GoStopHintsTest {
    private static GoStopHints withPile(String pile) {
        return GoStopHints.of(GoStopRound.from(
                        endgame(MATGO, "5P", "7P", "12T", "6P 8P", pile).toPosition())
                .viewFor(0));
    }

    @Property(seed = "1", tries = 40)
    void aMoveTakesWhatItsHintSaysUnlessItMakesAPpeok(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) playOut(anyGoStop(random), random);
        for (int count = 0; count < over.moveCount(); count++) {
            GoStopRound before = over.at(count);
            GoStopRound after = over.at(count + 1);
            int seat = before.seatToMove();
            CardSet hinted = GoStopHints.of(before.viewFor(seat))
                    .takes(over.history().get(count).move());

            assertThat(after.pile(seat).containsAll(hinted)).isEqualTo(after.ppeoks(seat) == before.ppeoks(seat));
        }
    }

    @Test
    void eachLegalMoveSaysWhatItTakes() {
        GoStopView view =
                deal(GO_STOP, "1G 1T 1P 2Y 3G 4Y J2 / / / 1Q 2P 2Q 4T 4P 4Q /").viewFor(0);
        GoStopHints hints = GoStopHints.of(view);

        assertThat(view.legalMoves())
                .extracting(move -> hints.takes(move).toString())
                .containsExactly("1Q", "1Q", "1Q", "2P", "2Q", "", "4T 4P 4Q", "", "1Q", "1Q", "1Q", "1Q");
        assertThat(hints.ranking()).extracting(RankedMove::move).containsExactlyInAnyOrderElementsOf(view.legalMoves());
        assertRefused(() -> hints.takes(GoStopMove.flip()), "not one of the view's legal moves");
    }

    @Test
    void setsAreNearCompleteOrDead() {
        GoStopHints hints = withPile("2Y 4Y 1T 2T 3T");

        assertThat(hints.sets(1)).hasToString("[godori 2/3, dead, hongdan 3/3, cheongdan 0/3, dead, chodan 0/3, dead]");
        assertThat(hints.sets(1).get(0).missing()).hasToString("8Y");
        assertThat(hints.deadSets()).containsExactly(ScoringSet.GODORI);
    }

    @Test
    void dangerIsDuePossibleOrNone() {
        GoStopHints fresh = GoStopHints.of(deal(MATGO, "/ / J1 /").spectatorView());

        assertThat(List.of(withPile("1P").pibak(1), withPile("1P").gwangbak(1))).containsOnly(Danger.DUE);
        assertThat(List.of(
                        withPile("1G").pibak(1),
                        withPile("1G").gwangbak(1),
                        withPile("11S 12S J1 9Y").pibak(1)))
                .containsOnly(Danger.NONE);
        assertThat(List.of(fresh.pibak(0), fresh.gwangbak(1))).containsOnly(Danger.POSSIBLE);
        assertThat(fresh.ranking()).isEmpty();
    }

    @Test
    void theBillIfStoppedIsTheBillOfAStop() {
        GoStopRound asked = play(
                GoStopRound.from(
                        endgame(MATGO, "5P", "7P", "12G", "1G 2Y", "1P").toPosition()),
                "play 5P");

        assertThat(play(asked, "stop").result().orElseThrow().bill())
                .contains(GoStopHints.of(asked.viewFor(1)).billIfStopped(0));
    }

    @Property(seed = "1", tries = 30)
    void takesAcceptsEveryFormThatCheckDoes(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        List<GoStopMove> moves = Tables.goStopMoves();
        for (int count = 0; count < over.moveCount(); count++) {
            GoStopRound round = over.at(count);
            int seat = round.seatToMove();
            GoStopView view = round.viewFor(seat);
            for (GoStopMove move : moves) {
                assertThat(view.check(move)).isEqualTo(round.check(seat, move));
                if (view.check(move).isEmpty()) {
                    GoStopMove stored =
                            round.apply(seat, move).history().get(count).move();
                    assertThat(GoStopHints.of(view).takes(move))
                            .isEqualTo(GoStopHints.of(view).takes(stored));
                }
            }
        }
    }
}
