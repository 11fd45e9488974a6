package io.github.hwatu.bot.network;

import io.github.hwatu.internal.Lists;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * The weights of a small network, which tells from the rows of a sight what its seat can expect to win and to lose, and
 * its odds. It has two hidden layers of rectified units. It uses only sums and products of floats in a fixed order,
 * which every Java platform works out alike.
 */
public final class Network {
    static final int WIDE = 96;
    static final int NARROW = 32;

    /** The outputs: the logarithms of two amounts, and of the odds of winning the round. */
    static final int WIN = 0;

    static final int LOSS = 1;
    static final int ODDS = 2;

    /** A row for each feature. */
    final float[][] first;

    /** A row for each wide unit, and then the bias. */
    final float[][] second = new float[WIDE + 1][NARROW];

    /** For each output, a weight for each narrow unit, and then the bias. */
    final float[][] third = new float[3][NARROW + 1];

    Network(int features) {
        this.first = new float[features][WIDE];
    }

    /**
     * Reads a file of weights. It starts with the number of features. Each row of the hidden layers follows, as a scale
     * and a byte for each weight. The weights of the outputs come last, as floats.
     */
    static Network read(DataInputStream in) throws IOException {
        Network network = new Network(in.readInt());
        byte[] bytes = new byte[WIDE];
        for (float[] row : network.hiddenRows()) {
            float scale = Float.intBitsToFloat(in.readShort() << Short.SIZE);
            in.readFully(bytes, 0, row.length);
            for (int i = 0; i < row.length; i++) {
                row[i] = scale * bytes[i];
            }
        }
        for (float[] row : network.third) {
            for (int i = 0; i < row.length; i++) {
                row[i] = in.readFloat();
            }
        }
        return network;
    }

    List<float[]> hiddenRows() {
        return Lists.concat(Arrays.asList(first), Arrays.asList(second));
    }
}
