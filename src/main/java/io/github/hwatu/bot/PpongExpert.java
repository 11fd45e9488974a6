package io.github.hwatu.bot;

import io.github.hwatu.card.Card;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.ppong.BagajiRule;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongEnding;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.ppong.PpongView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Plays 뽕 by what each hand is likely to cost. The weights are points, and a matter of judgement. */
final class PpongExpert implements PpongBot {
    private static final int STOP_SAMPLES = 24;
    private static final int HURRIED_STOP_SAMPLES = 3;

    /** Players keep their low cards, so a real hand is taken to be as good as the best of so many random ones. */
    private static final int HANDS_TO_A_SAMPLE = 2;

    /** The share of their present hand sums that the others would shed if play went on. */
    private static final double STILL_TO_SHED = 0.4;

    private static final double FOR_AN_OUT = 1.5;
    private static final double FOR_WAITING = 3;

    private final long seed;

    private final int stopSamples;

    PpongExpert(long seed) {
        this(seed, STOP_SAMPLES);
    }

    private PpongExpert(long seed, int stopSamples) {
        this.seed = seed;
        this.stopSamples = stopSamples;
    }

    /** It judges a 스톱 by a few samples, so that it can play out many rounds. */
    static PpongExpert inAHurry(long seed) {
        return new PpongExpert(seed, HURRIED_STOP_SAMPLES);
    }

    @Override
    public boolean claims(PpongView view) {
        if (!PpongBot.super.claims(view)) {
            return false;
        }
        PpongHand hand = PpongHand.of(view.hand());
        int month = view.openDiscard().get().month();
        // A triple counts nothing as it is, and a claim would break it up.
        return hand.count(month) != 3 || view.rules().triplesCount();
    }

    @Override
    public PpongMove choose(PpongView view) {
        List<PpongMove> legal = Views.legalMoves(view);
        if (claims(view)) {
            return PpongMove.ppong();
        }
        if (legal.contains(PpongMove.show())) {
            return PpongMove.show();
        }
        if (legal.contains(PpongMove.stop()) && daresToStop(view)) {
            return PpongMove.stop();
        }
        int[] unseen = new int[13];
        view.unseen().forEach(card -> unseen[card.month()]++);
        return legal.stream()
                .filter(move -> move.kind() == PpongMoveKind.DISCARD)
                .min(Comparator.comparingDouble(
                                (PpongMove move) -> cost(view, move.card().get(), unseen))
                        .thenComparing(move -> !move.declaresBagaji()))
                .orElse(legal.get(0));
    }

    private static double cost(PpongView view, Card discard, int[] unseen) {
        List<Card> kept = new ArrayList<>(view.hand());
        kept.remove(discard);
        PpongHand hand = PpongHand.of(kept);
        double cost = PpongCalculator.of(view.rules()).sum(hand);
        for (int month = 1; month <= 12; month++) {
            if (hand.count(month) % 3 == 2 && unseen[month] > 0) {
                // One more of the month, claimed or drawn, takes the pair off the sum.
                int outs = Math.min(unseen[month], 4);
                cost -= outs * (FOR_AN_OUT + month / 2.5 + (hand.awaitedMonth().isPresent() ? FOR_WAITING : 0));
            }
        }
        return cost + view.rules().bagajiPenalty() * chanceOfFeeding(view, discard.month(), unseen);
    }

    /** A waiting seat is taken to hold any unseen pair with the same chance. */
    private static double chanceOfFeeding(PpongView view, int month, int[] unseen) {
        double waiting = others(view)
                .mapToDouble(seat -> view.hasBagaji(seat)
                        ? 1
                        : view.rules().bagaji() == BagajiRule.AUTOMATIC && view.handSize(seat) == 2 ? 0.3 : 0)
                .sum();
        int pairs = Arrays.stream(unseen).map(PpongExpert::pairsAmong).sum();
        return waiting * pairsAmong(unseen[month]) / Math.max(1, pairs);
    }

    private static int pairsAmong(int cards) {
        return cards * (cards - 1) / 2;
    }

    private boolean daresToStop(PpongView view) {
        SplitMix chance = Views.chance(seed, view, view.hand());
        PpongCalculator calculator = PpongCalculator.of(view.rules());
        int seat = view.seatToMove();
        double gain = 0;
        for (int sample = 0; sample < stopSamples; sample++) {
            List<PpongScore> worst = Collections.max(
                    Lists.tabulate(
                            HANDS_TO_A_SAMPLE,
                            i -> calculator.scores(
                                    PpongEnding.stop(seat),
                                    hands(new PpongSampler(view, new SplitMix(chance.nextLong())).sample()))),
                    Comparator.comparingInt(scores -> scores.get(seat).points()));
            double othersSum = others(view)
                    .map(other -> worst.get(other).points())
                    .average()
                    .getAsDouble();
            gain += STILL_TO_SHED * othersSum - worst.get(seat).points();
        }
        return gain > 0;
    }

    private static List<PpongHand> hands(PpongRound round) {
        return Lists.tabulate(round.rules().players(), seat -> PpongHand.of(round.hand(seat)));
    }

    private static IntStream others(PpongView view) {
        return IntStream.range(0, view.rules().players()).filter(seat -> seat != view.seatToMove());
    }
}
