package io.github.hwatu.bot.network;

/**
 * The most that a round's bill can win from each other seat, and lose to each, before its carry multiplies it. Seats
 * are counted in order of play from the one that is looking, whose own amounts are 0.
 */
public final class Headroom {
    final float[] canWin;
    final float[] canLose;

    /** Takes three amounts of each kind, whatever the size of the table, and keeps the arrays. */
    public Headroom(float[] canWin, float[] canLose) {
        this.canWin = canWin;
        this.canLose = canLose;
    }

    /** What a seat gets if each of the others owes it so much. */
    public float won(float fromEach) {
        return Math.min(fromEach, canWin[1]) + Math.min(fromEach, canWin[2]);
    }
}
