package io.github.hwatu.bot;

import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongView;
import java.util.Collections;
import java.util.List;

/**
 * The futures of a view of 뽕. The expert takes every seat, to the end of the round. A low score is good, so a move wins the
 * points by which the viewer ends below the others' mean.
 */
final class PpongFutures implements Futures<PpongMove> {
    private final PpongView view;

    PpongFutures(PpongView view) {
        this.view = view;
    }

    @Override
    public double[] of(List<PpongMove> moves, long seed) {
        PpongRound sample = new PpongSampler(view, new SplitMix(seed)).sample();
        Lineup players = PpongBots.lineup(Collections.nCopies(view.rules().players(), PpongExpert.inAHurry(seed)));
        int seat = view.seatToMove();
        return moves.stream()
                .mapToDouble(move -> {
                    List<Long> scores = players.play(sample.apply(seat, move))
                            .result()
                            .get()
                            .figures();
                    long others = scores.stream().mapToLong(Long::longValue).sum() - scores.get(seat);
                    return (double) others / (scores.size() - 1) - scores.get(seat);
                })
                .toArray();
    }

    /** The others are dealt any cards, though real players have kept their low ones. */
    @Override
    public double doubt() {
        return 1;
    }

    @Override
    public int dealsForAReview() {
        return 300;
    }
}
