package io.github.hwatu.bot.network;

/**
 * The rows of the network's first layer that a sight turns on. Every feature has a slot and a range of rows, in the
 * order in which they are added, so the weights fit only the features that they were trained with.
 */
final class Rows {
    static final int OFF = -1;
    private static final int MOST_SLOTS = 256;

    final int[] slots = new int[MOST_SLOTS];
    int length;

    /** The rows that the features so far have between them. */
    int width;

    void clear() {
        length = 0;
        width = 0;
    }

    /** A count, with a row for each value up to a largest. At 0 and below it is off, which saves adding a row. */
    void count(int value, int largest) {
        choice(Math.min(value, largest) - 1, largest);
    }

    void flag(boolean on) {
        choice(on ? 0 : OFF, 1);
    }

    /** One of so many cases, or none if it is negative. */
    void choice(int which, int cases) {
        share(which);
        skip(cases);
    }

    /** One of the cases of the next range of rows. Several slots may share that range, until {@link #skip} ends it. */
    void share(int which) {
        slots[length++] = which < 0 ? OFF : width + which;
    }

    void skip(int cases) {
        width += cases;
    }
}
