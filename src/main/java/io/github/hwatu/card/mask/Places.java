package io.github.hwatu.card.mask;

/**
 * Finds the card at an index of a set without a loop. A loop ends at a point that the processor can't foresee, which
 * was measured to cost about a twentieth of a random round.
 */
final class Places {
    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
    private static final long TOP_BITS = EACH_BYTE << 7;

    /** The place of a byte's bit, by its index among the bits that are set, and then by the byte. */
    private static final byte[] IN_A_BYTE = new byte[8 * 256];

    static {
        for (int bits = 0; bits < 256; bits++) {
            int index = 0;
            for (int rest = bits; rest != 0; rest &= rest - 1) {
                IN_A_BYTE[256 * index++ + bits] = (byte) Integer.numberOfTrailingZeros(rest);
            }
        }
    }

    private Places() {}

    static int of(long cards, int index) {
        long pairs = cards - ((cards >>> 1) & (0x55 * EACH_BYTE));
        long fours = (pairs & (0x33 * EACH_BYTE)) + ((pairs >>> 2) & (0x33 * EACH_BYTE));
        // Each byte counts the cards up to its own end, and keeps its top bit if the wanted card comes after them.
        long soFar = ((fours + (fours >>> 4)) & (0x0F * EACH_BYTE)) * EACH_BYTE;
        int start = 8 * Long.bitCount((((index * EACH_BYTE) | TOP_BITS) - soFar) & TOP_BITS);
        int passed = (int) ((soFar << 8) >>> start) & 0xFF;
        return start + IN_A_BYTE[256 * (index - passed) + ((int) (cards >>> start) & 0xFF)];
    }
}
