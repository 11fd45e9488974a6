package io.github.hwatu.bot;

import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.SplitMix;
import java.util.Arrays;

/** Moves a network's weights, one sight at a time, towards how its seat went on to fare. */
final class Learner {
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
    private final float[] narrowErrors = new float[Network.NARROW];
    private final float[] wideErrors = new float[Network.WIDE];

    /** What was judged, and the stakes in its two amounts. */
    record Lesson(Rows rows, float winStake, float lossStake) {
        static Lesson of(Judge judge) {
            Rows copy = new Rows();
            copy.length = judge.rows.length;
            System.arraycopy(judge.rows.slots, 0, copy.slots, 0, copy.length);
            return new Lesson(copy, judge.winStake, judge.lossStake);
        }
    }

    Learner(Network network, float usualAmount) {
        this.network = network;
        this.usualAmount = usualAmount;
        this.pass = new Pass(network);
        this.paces = new Paces(network.first.length);
    }

    static Network untrained(GoStopRules rules, float usualAmount, SplitMix chance) {
        Rows rows = new Rows();
        new Features(rules).describe(new Sight(rules), rows);
        Network network = new Network(rows.width);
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

    /**
     * Each output is the logarithm of a mean, so its error is the plain difference. That is divided by a measure of what is
     * at stake, which does not depend on the outcome, and so leaves the mean unbiased.
     */
    void learn(Rows ofRules, Lesson lesson, Outlook target, float rate) {
        pass.restart(ofRules);
        pass.run(lesson.rows);
        float win = lesson.winStake * pass.amount(Network.WIN);
        float loss = lesson.lossStake * pass.amount(Network.LOSS);
        // The power is three quarters, so large stakes count for more than small ones, but don't drown them.
        double size = (win + loss) / usualAmount + 0.1;
        float atStake = usualAmount * (float) Math.sqrt(size * Math.sqrt(size));
        Arrays.fill(narrowErrors, 0);
        learnOutput(network.third[Network.WIN], rate * clipped((target.win() - win) / atStake));
        learnOutput(network.third[Network.LOSS], rate * clipped((target.loss() - loss) / atStake));
        learnOutput(network.third[Network.ODDS], rate * ODDS_SHARE * (target.chance() - pass.chance()));
        for (int unit = 0; unit < Network.WIDE; unit++) {
            wideErrors[unit] = pass.wide[unit] > 0 ? learnWideUnit(network.second[unit], pass.wide[unit]) : 0;
        }
        learnWideUnit(network.second[Network.WIDE], 1);
        paces.countLesson();
        learnRows(ofRules);
        learnRows(lesson.rows);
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

    private void learnRows(Rows rows) {
        for (int slot = 0; slot < rows.length; slot++) {
            if (rows.slots[slot] != Rows.OFF) {
                add(network.first[rows.slots[slot]], wideErrors, paces.use(rows.slots[slot]));
            }
        }
    }

    private static void add(float[] row, float[] errors, float pace) {
        for (int unit = 0; unit < row.length; unit++) {
            row[unit] += pace * errors[unit];
        }
    }
}
