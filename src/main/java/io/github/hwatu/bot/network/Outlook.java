package io.github.hwatu.bot.network;

/** What a seat can expect of a round, in points of its bill. */
public final class Outlook {
    /** The mean of what it wins, where a round that it doesn't win counts as 0. */
    public final float win;

    /** The mean of what it loses, counted in the same way. */
    public final float loss;

    /** The chance that it wins the round. */
    public final float chance;

    public Outlook(float win, float loss, float chance) {
        this.win = win;
        this.loss = loss;
        this.chance = chance;
    }

    public float net() {
        return win - loss;
    }
}
