package io.github.hwatu.bot;

import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongView;
import java.util.Comparator;
import java.util.List;

/**
 * Plays 뽕 by fixed habits, and gains one with each level from 1 to 4. At every level it shows any combination. It
 * discards its highest month, and from level 3 it spares its pairs.
 */
final class PpongByHabit implements PpongBot {
    private static final int CLAIMS = 2;
    private static final int KEEPS_PAIRS = 3;
    private static final int DARES = 4;
    private static final int LOW_ENOUGH_TO_STOP = 5;

    private final int level;
    private final long seed;

    PpongByHabit(int level, long seed) {
        this.level = level;
        this.seed = seed;
    }

    /** A beginner notices one chance in three, and it takes a player who keeps pairs to spare a triple. */
    @Override
    public boolean claims(PpongView view) {
        if (!PpongBot.super.claims(view)) {
            return false;
        }
        if (level < CLAIMS) {
            return Views.chance(seed, view, view.hand()).nextInt(3) == 0;
        }
        return level < KEEPS_PAIRS
                || PpongHand.of(view.hand()).count(view.openDiscard().get().month()) != 3;
    }

    @Override
    public PpongMove choose(PpongView view) {
        List<PpongMove> legal = Views.legalMoves(view);
        PpongHand hand = PpongHand.of(view.hand());
        if (claims(view)) {
            return PpongMove.ppong();
        }
        if (legal.contains(PpongMove.show())) {
            return PpongMove.show();
        }
        if (legal.contains(PpongMove.draw())) {
            boolean stops = level >= DARES && legal.contains(PpongMove.stop()) && hand.sum() <= LOW_ENOUGH_TO_STOP;
            return stops ? PpongMove.stop() : PpongMove.draw();
        }
        // A player who has just learned to keep pairs still forgets them on one turn in three.
        boolean seesPairs = level > KEEPS_PAIRS
                || (level == KEEPS_PAIRS
                        && Views.chance(seed, view, view.hand()).nextInt(3) > 0);
        return legal.stream()
                .filter(move -> move.kind() == PpongMoveKind.DISCARD)
                .max(Comparator.comparingInt((PpongMove move) -> seesPairs ? -((hand.count(month(move)) - 1) % 3) : 0)
                        .thenComparingInt(PpongByHabit::month)
                        .thenComparing(move -> move.declaresBagaji() == (level >= DARES)))
                .orElse(legal.get(0));
    }

    private static int month(PpongMove discard) {
        return discard.card().get().month();
    }
}
