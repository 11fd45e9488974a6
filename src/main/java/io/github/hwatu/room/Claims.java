package io.github.hwatu.room;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongRound;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The pause after a discard in 뽕, which hides whether anybody can claim. */
final class Claims {
    static final Move CLAIM = PpongMove.ppong();

    private Claims() {}

    static boolean areOpen(Round<?> round) {
        return round instanceof PpongRound ppong && ppong.openDiscard().isPresent();
    }

    static PpongRound round(Table table) {
        Round<?> round = table.dealt();
        return (PpongRound) round;
    }

    static boolean isCollected(Table table, Move move) {
        return table.settings.collectsClaims() && move.equals(CLAIM);
    }

    /** Why the room refuses a move that the round would take; null if it doesn't. */
    static @Nullable ViolationCode refusal(Table table, Move move) {
        if (table.pause == Pause.CLAIMS) {
            boolean closesTheDiscard = move.kind() == PpongMoveKind.DRAW || move.kind() == PpongMoveKind.STOP;
            return closesTheDiscard ? ViolationCode.MUST_WAIT : null;
        }
        return move.equals(CLAIM) ? ViolationCode.CLAIM_TOO_LATE : null;
    }

    /**
     * As the pause ends, gives the discard to a person who has claimed it, or else to a stand-in. Returns whether anybody got
     * it. A claim that loses leaves no trace, since it would tell of a pair.
     */
    static boolean award(Change change) {
        for (int seat : round(change.table).claimOrder()) {
            if (change.table.answerOf(seat).isPresent()) {
                Playing.makeOwn(change, seat, CLAIM);
                return true;
            }
        }
        OptionalInt claimant = change.claimByStandIn();
        claimant.ifPresent(seat -> Playing.make(change, MessageKind.STOOD_IN, seat, CLAIM));
        return claimant.isPresent();
    }
}
