package io.github.hwatu;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopEventKind;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Replays every whole round of the vectors, with the count of legal moves and the outcome at each step. */
class VectorsTest {
    @ParameterizedTest
    @CsvSource({
        "matgo, 96",
        "gostop, 102",
        "gostop-house, 231",
        "gostop-table, 227",
        "gostop-own, 325",
        "gwangpalgi-own, 69",
        "gwangpalgi-house, 65",
        "gwangpalgi-table, 69",
        "ppong, 48",
        "ppong-house, 82",
        "ppong-table, 67"
    })
    void everyStepAgrees(String file, int rounds) {
        assertThat(Vectors.games(file))
                .hasSize(rounds)
                .allSatisfy(game -> replay(game, Records.read(game.header()).round()));
    }

    private static <M extends Move> void replay(Vectors.Game game, Round<M> start) {
        Round<M> round = start;
        for (Vectors.Step step : game.steps()) {
            assertThat(Tables.everyLegalMove(round))
                    .as("%s %s", game.name(), step)
                    .hasSize(step.legal());
            round = round.apply(step.seat(), round.parseMove(step.move()));
            if (round instanceof GoStopRound goStop) {
                assertThat(outcome(goStop)).as("%s %s", game.name(), step).isEqualTo(step.outcome());
            }
        }
        assertThat(round.result().orElseThrow()).as(game.name()).hasToString(game.result());
        if (!game.next().isEmpty()) {
            assertThat(next(round)).as(game.name()).isEqualTo(game.next());
        }
        assertThat(Records.read(Records.write(round)).round()).as(game.name()).isEqualTo(round);
        assertThat(Records.write(round))
                .as(game.name())
                .startsWith(game.header()
                        .replaceFirst("hwatu [12]", "hwatu 3")
                        .substring(
                                game.header().indexOf("hwatu "), game.header().indexOf("game ")));
    }

    private static String next(Round<?> over) {
        if (over instanceof PpongRound ppong) {
            return "next leader " + ppong.nextStart().orElseThrow().leader();
        }
        GoStopStart next = (over instanceof GwangpalgiRound table
                        ? table.nextStart()
                        : ((GoStopRound) over).nextStart())
                .orElseThrow();
        return "next leader " + next.leader() + ", nagari " + next.nagari() + ", pushes " + next.pushes();
    }

    private static String outcome(GoStopRound round) {
        List<String> parts = new ArrayList<>();
        for (GoStopEvent event : round.events()) {
            event.moment().ifPresent(moment -> parts.add(moment.id()));
            if (event.kind() == GoStopEventKind.PI_PAID) {
                parts.add("seat " + event.seat() + " gives "
                        + (event.count() == 0 ? "nothing" : event.cards().toString()));
            }
            if (event.kind() == GoStopEventKind.SHODANG) {
                parts.add("shows " + event.cards());
            }
            if (event.question().equals(Optional.of(GoStopQuestion.GO_OR_STOP))) {
                parts.add(event.points() + " points");
            }
        }
        return String.join("; ", parts);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "matgo",
                "gostop",
                "gostop-house",
                "gostop-table",
                "gostop-own",
                "ppong",
                "ppong-house",
                "ppong-table"
            })
    void everyPositionWrittenAndReadPlaysOnToTheSameResult(String file) {
        for (Vectors.Game game : Vectors.games(file)) {
            resumeAtEveryStep(game, Records.read(game.header()).round());
        }
    }

    private static <M extends Move> void resumeAtEveryStep(Vectors.Game game, Round<M> start) {
        Round<M> round = start;
        for (int done = 0; done <= game.steps().size(); done++) {
            Round<?> resumed = round instanceof GoStopRound goStop
                    ? GoStopRound.from(Records.readGoStopPosition(Records.write(goStop.position())))
                    : PpongRound.from(Records.readPpongPosition(Records.write(((PpongRound) round).position())));
            List<Vectors.Step> rest = game.steps().subList(done, game.steps().size());

            assertThat(resumed.step()).isEqualTo(round.step());
            assertThat(Tables.everyLegalMove(resumed)).as(game.name()).isEqualTo(Tables.everyLegalMove(round));
            assertThat(playOn(resumed, rest).result().orElseThrow())
                    .as(game.name())
                    .hasToString(game.result());
            round = playOn(round, rest.subList(0, Math.min(1, rest.size())));
        }
    }

    private static <M extends Move> Round<M> playOn(Round<M> start, List<Vectors.Step> steps) {
        Round<M> round = start;
        for (Vectors.Step step : steps) {
            round = round.apply(step.seat(), round.parseMove(step.move()));
        }
        return round;
    }
}
