package io.github.hwatu.bot.network;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.SplitMix;
import java.util.Arrays;
import java.util.List;

/** Moves a network's weights, one sight at a time, towards how its seat went on to fare. */
public final class Learner {
    /** A rare huge bill moves the weights no further than one that is so many times what is usually at stake. */
    private static final float LARGEST_ERROR = 8;

    /** The later layers take part in every lesson, and so learn at this share of the rate. */
    private static final float LATER_SHARE = 0.3f;

    /** The odds choose no move, and so may not take much of the network. */
    private static final float ODDS_SHARE = 0.5f;

    private final Network network;
    private final float usualAmount;
    private final Pass pass;
    private final Paces paces;
    private final Rows rows = new Rows();
    private final float[] narrowErrors = new float[Network.NARROW];
    private final float[] wideErrors = new float[Network.WIDE];

    /** A sight, and the outlook that it should have had. */
    public record Lesson(Sight sight, Outlook target) {}

    public Learner(Network network, float usualAmount) {
        this.network = network;
        this.usualAmount = usualAmount;
        this.pass = new Pass(network);
        this.paces = new Paces(network.first.length);
    }

    public static Network untrained(GoStopRules rules, float usualAmount, SplitMix chance) {
        Rows all = new Rows();
        new Features(rules)
                .describe(Sight.ofHand(rules, CardSet.empty(), 0, null, new Headroom(new float[3], new float[3])), all);
        Network network = new Network(all.width);
        fill(network.first, 0.06f, chance);
        fill(network.second, 0.25f, chance);
        fill(network.third, 0.2f, chance);
        network.third[Network.WIN][Network.NARROW] = (float) StrictMath.log(usualAmount / 2);
        network.third[Network.LOSS][Network.NARROW] = (float) StrictMath.log(usualAmount / 2);
        return network;
    }

    private static void fill(float[][] rows, float size, SplitMix chance) {
        for (float[] row : rows) {
            for (int i = 0; i < row.length; i++) {
                row[i] = size * (chance.nextInt(2_001) - 1_000) / 1_000;
            }
        }
    }

    /** Learns from the choices of one round, in this order. */
    public void learn(GoStopRules rules, List<Lesson> lessons, float rate) {
        Features features = new Features(rules);
        lessons.forEach(lesson -> learn(features, lesson, rate));
    }

    /**
     * Each output is the logarithm of a mean, so its error is the plain difference between the target and that mean.
     * The error is divided by a measure of what is at stake. That measure does not depend on the outcome, so it leaves
     * the mean unbiased.
     */
    private void learn(Features features, Lesson lesson, float rate) {
        Outlook target = lesson.target;
        features.describe(lesson.sight, rows);
        pass.restart(features.ofRules());
        pass.run(rows);
        float win = lesson.sight.winStake() * pass.amount(Network.WIN);
        float loss = lesson.sight.lossStake() * pass.amount(Network.LOSS);
        // The power is three quarters, so large stakes count for more than small ones, but don't drown them.
        double size = (win + loss) / usualAmount + 0.1;
        float atStake = usualAmount * (float) Math.sqrt(size * Math.sqrt(size));
        Arrays.fill(narrowErrors, 0);
        learnOutput(network.third[Network.WIN], rate * clipped((target.win - win) / atStake));
        learnOutput(network.third[Network.LOSS], rate * clipped((target.loss - loss) / atStake));
        learnOutput(network.third[Network.ODDS], rate * ODDS_SHARE * (target.chance - pass.chance()));
        for (int unit = 0; unit < Network.WIDE; unit++) {
            wideErrors[unit] = pass.wide[unit] > 0 ? learnWideUnit(network.second[unit], pass.wide[unit]) : 0;
        }
        learnWideUnit(network.second[Network.WIDE], 1);
        paces.countLesson();
        learnRows(features.ofRules());
        learnRows(rows);
    }

    private static float clipped(float error) {
        return Math.max(-LARGEST_ERROR, Math.min(error, LARGEST_ERROR));
    }

    private void learnOutput(float[] weights, float step) {
        for (int unit = 0; unit < Network.NARROW; unit++) {
            if (pass.narrow[unit] > 0) {
                narrowErrors[unit] += step * weights[unit];
                weights[unit] += LATER_SHARE * step * pass.narrow[unit];
            }
        }
        weights[Network.NARROW] += LATER_SHARE * step;
    }

    /** Returns the unit's own share of the error. */
    private float learnWideUnit(float[] weights, float value) {
        float step = LATER_SHARE * value;
        float even = 0;
        float odd = 0;
        for (int unit = 0; unit < Network.NARROW; unit += 2) {
            even += weights[unit] * narrowErrors[unit];
            odd += weights[unit + 1] * narrowErrors[unit + 1];
            weights[unit] += step * narrowErrors[unit];
            weights[unit + 1] += step * narrowErrors[unit + 1];
        }
        return even + odd;
    }

    private void learnRows(Rows used) {
        for (int slot = 0; slot < used.length; slot++) {
            if (used.slots[slot] != Rows.OFF) {
                add(network.first[used.slots[slot]], wideErrors, paces.use(used.slots[slot]));
            }
        }
    }

    private static void add(float[] row, float[] errors, float pace) {
        for (int unit = 0; unit < row.length; unit++) {
            row[unit] += pace * errors[unit];
        }
    }
}
