package io.github.hwatu.room;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.Tables;
import java.security.SecureRandom;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StandInCapsTest {
    /** The bots' rounds from the same decks, at 10 coins a point. */
    private static List<GoStopRound> rounds(Room table) {
        return Lists.tabulate(60, seed -> (GoStopRound) table.seatBot(0, 0)
                .seatBot(1, 0)
                .deal(new SecureRandom(), Tables.MATGO.deck().shuffled((long) seed), 0)
                .playOut(0)
                .round()
                .orElseThrow());
    }

    private static long goesPast(long points, List<GoStopRound> rounds) {
        return rounds.stream()
                .flatMap(over -> IntStream.range(0, over.moveCount())
                        .filter(count -> over.history().get(count).move().equals(GoStopMove.go()))
                        .mapToObj(over::at))
                .filter(asked -> asked.resultIfStopped(asked.seatToMove()).net(asked.seatToMove()) >= points)
                .count();
    }

    @Test
    void aStandInCallsNoGoOnceTheBillHasReachedAPurseTheWinnersCapOrTheLimit() {
        RoomSettings settings = RoomSettings.standard().withStakes(Stakes.of(10));
        Room room = Room.of(Tables.MATGO, settings);

        assertThat(goesPast(12, rounds(room))).isPositive();
        assertThat(goesPast(12, rounds(room.setPurse(0, 120, 0).setPurse(1, 1_000_000, 0))))
                .isZero();
        assertThat(goesPast(
                        12,
                        rounds(Room.of(
                                Tables.MATGO, settings.withStakes(Stakes.of(10).withLimit(120))))))
                .isZero();
    }
}
