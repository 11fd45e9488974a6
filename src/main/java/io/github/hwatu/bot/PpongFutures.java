package io.github.hwatu.bot;

import io.github.hwatu.game.SeatMove;
import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongView;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Plays on from a view of 뽕 to the end of the round, with the expert in every seat. A low score is good, so a move is
 * worth the points by which the viewer ends below the mean of the others.
 */
final class PpongFutures implements Futures<PpongMove> {
    private final PpongView view;

    private final int seat;

    PpongFutures(PpongView view) {
        this.view = view;
        this.seat = view.viewer().getAsInt();
    }

    @Override
    public double[] of(List<PpongMove> moves, long seed) {
        PpongRound sample = sample(seed);
        return moves.stream()
                .mapToDouble(move -> playOut(sample.apply(seat, move), seed))
                .toArray();
    }

    @Override
    public double gainOfClaiming(long seed) {
        PpongRound sample = sample(seed);
        SeatMove<PpongMove> instead =
                experts(seed).nextMove(sample, Set.of(seat)).get();
        return playOut(sample.apply(seat, PpongMove.ppong()), seed)
                - playOut(sample.apply(instead.seat(), instead.move()), seed);
    }

    private PpongRound sample(long seed) {
        return new PpongSampler(view, new SplitMix(seed)).sample();
    }

    private Lineup experts(long seed) {
        return PpongBots.lineup(Collections.nCopies(view.rules().players(), PpongExpert.inAHurry(seed)));
    }

    private double playOut(PpongRound round, long seed) {
        List<Long> scores = experts(seed).play(round).result().get().figures();
        long others = scores.stream().mapToLong(Long::longValue).sum() - scores.get(seat);
        return (double) others / (scores.size() - 1) - scores.get(seat);
    }

    /** The others are dealt any cards, though real players have kept their low ones. */
    @Override
    public double doubt() {
        return 1;
    }

    @Override
    public int effortOfADeal() {
        return 7;
    }
}
