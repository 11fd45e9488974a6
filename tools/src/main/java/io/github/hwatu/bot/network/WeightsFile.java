package io.github.hwatu.bot.network;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A network as the bytes of its file. */
public final class WeightsFile {
    private WeightsFile() {}

    public static Network read(byte[] weights) throws IOException {
        return Network.read(new DataInputStream(new ByteArrayInputStream(weights)));
    }

    /** What {@link Network#read} reads. */
    public static byte[] bytes(Network network) {
        ByteBuffer out = ByteBuffer.allocate(
                Float.BYTES * Network.WIDE * (network.hiddenRows().size() + 1));
        out.putInt(network.first.length);
        for (float[] row : network.hiddenRows()) {
            float least = Float.MIN_NORMAL;
            for (float weight : row) {
                least = Math.max(least, Math.abs(weight) / Byte.MAX_VALUE);
            }
            // The scale is the upper half of a float, rounded up.
            int upperHalf = (Float.floatToIntBits(least) >> Short.SIZE) + 1;
            out.putShort((short) upperHalf);
            for (float weight : row) {
                out.put((byte) Math.round(weight / Float.intBitsToFloat(upperHalf << Short.SIZE)));
            }
        }
        for (float[] row : network.third) {
            for (float weight : row) {
                out.putFloat(weight);
            }
        }
        return Arrays.copyOf(out.array(), out.position());
    }
}
