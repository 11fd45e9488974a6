package io.github.hwatu.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.testing.Tables;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LineupTest {
    private static final Lineup EXPERTS = PpongBots.lineup(Collections.nCopies(4, PpongBots.expert(0)));

    /** The first moment in the experts' rounds at which a seat other than the next claims a discard. */
    private static Round<PpongMove> beforeAClaim() {
        for (long seed = 0; ; seed++) {
            Round<PpongMove> over =
                    EXPERTS.play(PpongMatch.of(Tables.FOUR).deal(seed).round().get());
            for (int count = 0; count < over.moveCount(); count++) {
                if (over.history().get(count).seat() != over.at(count).seatToMove()) {
                    return over.at(count);
                }
            }
        }
    }

    @Test
    void botsPlayUntilAPersonHasASay() {
        Lineup lineup = GoStopBots.lineup(List.of(GoStopBots.greedy(), GoStopBots.greedy()));
        GoStopRound dealt = GoStopMatch.of(Tables.MATGO).deal(3L).round().get();

        Round<GoStopMove> waiting = lineup.withPerson(1).play(dealt);

        assertThat(waiting.history()).isNotEmpty().allMatch(made -> made.seat() == 0);
        assertThat(lineup.withPerson(1).seatToAct(waiting)).isEqualTo(1);
        assertThat(lineup.withPerson(1).nextMove(waiting)).isEmpty();
        assertThat(lineup.seatToAct(lineup.play(waiting))).isEqualTo(Round.NO_SEAT);
    }

    @Test
    void aPersonWhoMayClaimIsAskedFirstAndMayPass() {
        Round<PpongMove> round = beforeAClaim();
        int claimant = EXPERTS.seatToAct(round);
        Lineup lineup = EXPERTS.withPerson(claimant);

        assertThat(lineup.seatToAct(round)).isEqualTo(claimant);
        assertThat(lineup.nextMove(round)).isEmpty();
        assertThat(lineup.nextMove(round, Set.of(claimant)).get().seat()).isNotEqualTo(claimant);
        assertThat(lineup.resolve(round, claimant, PpongMove.ppong()))
                .isEqualTo(SeatMove.of(claimant, PpongMove.ppong()));
    }

    @Test
    void aBotsClaimComesBeforeAPersonsDraw() {
        Round<PpongMove> round = beforeAClaim();
        Lineup lineup = EXPERTS.withPerson(round.seatToMove());

        assertThat(lineup.resolve(round, round.seatToMove(), PpongMove.draw()))
                .isEqualTo(SeatMove.of(EXPERTS.seatToAct(round), PpongMove.ppong()));
    }

    @Test
    void aRoundOfAnotherGameOrSizeIsRefused() {
        assertThatThrownBy(() -> EXPERTS.play(
                        GoStopMatch.of(Tables.MATGO).deal(1L).round().get()))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("matgo");
        assertThatThrownBy(() -> EXPERTS.play(
                        PpongMatch.of(PpongRules.forPlayers(3)).deal(1L).round().get()))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("3");
    }
}
