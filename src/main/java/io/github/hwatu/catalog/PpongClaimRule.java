package io.github.hwatu.catalog;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongRound;
import java.util.List;

/** In 뽕, a seat with a pair may claim a discard of that month until the next seat draws or stops. */
final class PpongClaimRule implements ClaimRule {
    @Override
    public Move claim() {
        return PpongMove.ppong();
    }

    @Override
    public boolean isOpen(Round<?> round) {
        return ((PpongRound) round).openDiscard().isPresent();
    }

    @Override
    public List<Integer> order(Round<?> round) {
        return ((PpongRound) round).claimOrder();
    }

    @Override
    public boolean isClosedBy(Move move) {
        return move.kind() == PpongMoveKind.DRAW || move.kind() == PpongMoveKind.STOP;
    }
}
