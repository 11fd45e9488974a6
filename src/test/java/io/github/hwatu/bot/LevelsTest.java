package io.github.hwatu.bot;

import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelsTest {
    private static Stream<GoStopView> views() {
        return Vectors.goStopRounds("matgo").stream()
                .limit(60)
                .flatMap(over -> IntStream.range(0, over.moveCount()).mapToObj(over::at))
                .map(round -> round.viewFor(round.seatToMove()));
    }

    private static boolean captures(GoStopView view, GoStopMove move) {
        return !GoStopHints.of(view).takes(move).isEmpty();
    }

    /** The expert's lead takes too many rounds for a test, and is in the benchmarks. */
    @ParameterizedTest
    @CsvSource({"2, 400", "3, 1500", "4, 4000"})
    @Tag("heavy")
    void aLevelIsAheadOfTheOneBelowByThreeStandardErrors(int level, int deals) {
        List<GoStopBot> players = List.of(GoStopBots.level(level, 1), GoStopBots.level(level - 1, 1));

        Estimate net = Tournament.play(MATGO, players, deals, 2).cappedAt(100).figure(0);

        assertThat(net.mean()).isGreaterThan(3 * net.standardError());
    }

    @Test
    void theUpperLevelsAreTheNamedPlayers() {
        assertThat(GoStopBots.level(4, 7)).isSameAs(GoStopBots.quick());
        assertThat(GoStopBots.level(5, 7)).isEqualTo(GoStopBots.expert(7));
        assertRefused(() -> GoStopBots.level(0, 7), "the level");
        assertRefused(() -> GoStopBots.level(6, 7), "the level");
    }

    @Test
    void theBeginnerTakesMostMatchesButNotAllAndNeverDoublesOrGoes() {
        GoStopBot beginner = GoStopBots.level(1, 1);
        double taken = views().filter(
                        view -> view.legalMoves().stream().allMatch(move -> move.kind() == GoStopMoveKind.PLAY))
                .filter(view -> view.legalMoves().stream().anyMatch(move -> captures(view, move)))
                .mapToInt(view -> captures(view, beginner.choose(view)) ? 1 : 0)
                .average()
                .orElseThrow();

        assertThat(taken).isBetween(0.8, 0.99);
        assertThat(views().map(beginner::choose).map(GoStopMove::kind))
                .doesNotContain(GoStopMoveKind.GO, GoStopMoveKind.SHAKE, GoStopMoveKind.BOMB);
    }

    @Test
    void theCasualPlayerNeverPassesUpACaptureNorCallsASecondGo() {
        GoStopBot casual = GoStopBots.level(3, 1);

        assertThat(views().filter(view -> view.legalMoves().stream().anyMatch(move -> captures(view, move))))
                .isNotEmpty()
                .allMatch(view -> captures(view, casual.choose(view))
                        || casual.choose(view).kind() == GoStopMoveKind.JOKER);
        assertThat(views().filter(
                                view -> view.legalMoves().contains(GoStopMove.go()) && view.goes(view.seatToMove()) > 0)
                        .map(casual::choose))
                .isNotEmpty()
                .containsOnly(GoStopMove.stop());
    }

    @ParameterizedTest
    @CsvSource({"2, 3000", "3, 600", "4, 2000"})
    @Tag("heavy")
    void aLevelOfPpongScoresLessThanTheOneBelow(int level, int deals) {
        PpongBot lower = PpongBots.level(level - 1, 1);

        Estimate above = Tournament.play(Tables.FOUR, List.of(PpongBots.level(level, 1), lower, lower, lower), deals, 2)
                .difference(0, 2);

        assertThat(above.mean()).isLessThan(-3 * above.standardError());
    }

    @Property(seed = "1", tries = 40)
    void everyLevelOfPpongFinishesARoundUnderAnyRules(@ForAll long seed) {
        PpongRound dealt = Tables.anyPpong(new Random(seed));

        assertThat(PpongBots.lineup(Lists.tabulate(
                                dealt.rules().players(),
                                seat -> PpongBots.level(1 + Math.floorMod(seed + seat, 5), seed)))
                        .play(dealt)
                        .isOver())
                .isTrue();
        assertRefused(() -> PpongBots.level(6, seed), "the level");
    }
}
