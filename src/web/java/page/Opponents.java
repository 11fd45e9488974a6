package page;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongRound;
import java.util.Optional;

/** Whose move it is at a table of one person and bots, and what a bot does. Claims in 뽕 count as simultaneous. */
final class Opponents {
    static final int YOU = 0;

    /** The bots choose alike whenever they see the same, so a reload changes nothing. */
    private static final long SEED = 0;

    private final int level;

    /** 뽕 has no levels: at level 1 its bots play at random, and at any other as its expert. */
    Opponents(int level) {
        this.level = level;
    }

    boolean waitForYou(Round<?> round) {
        return !round.isOver()
                && (round instanceof PpongRound ppong
                                ? claimer(ppong, false).orElse(round.seatToMove())
                                : round.seatToMove())
                        == YOU;
    }

    /** The bots' next move, where the person has none or has passed on a discard. */
    SeatMove<?> move(Round<?> round) {
        int seat = round.seatToMove();
        if (round instanceof PpongRound ppong) {
            return claim(ppong).orElseGet(() -> SeatMove.of(seat, ppongBot().choose(ppong.viewFor(seat))));
        }
        return SeatMove.of(seat, GoStopBots.level(level, SEED).choose(((GoStopRound) round).viewFor(seat)));
    }

    /** To draw or stop is to pass on the discard, and a claim behind the person's own then comes first. */
    SeatMove<?> answerTo(Round<?> round, Move yours) {
        boolean passes = yours.kind() == PpongMoveKind.DRAW || yours.kind() == PpongMoveKind.STOP;
        Optional<SeatMove<PpongMove>> claim = passes ? claim((PpongRound) round) : Optional.empty();
        return claim.isPresent() ? claim.get() : SeatMove.of(YOU, yours);
    }

    private Optional<SeatMove<PpongMove>> claim(PpongRound round) {
        return claimer(round, true).map(seat -> SeatMove.of(seat, PpongMove.ppong()));
    }

    private Optional<Integer> claimer(PpongRound round, boolean youPassed) {
        return round.claimOrder().stream()
                .filter(seat -> seat == YOU
                        ? !youPassed && round.legalMoves(YOU).contains(PpongMove.ppong())
                        : ppongBot().claims(round.viewFor(seat)))
                .findFirst();
    }

    private PpongBot ppongBot() {
        return level == 1 ? PpongBots.random(SEED) : PpongBots.expert(SEED);
    }
}
