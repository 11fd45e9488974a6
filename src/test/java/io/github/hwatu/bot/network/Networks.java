package io.github.hwatu.bot.network;

/** Networks that no training would give. */
public final class Networks {
    private Networks() {}

    /** A network for two players that expects a huge win of every table. */
    public static Network expectingAFortune() {
        Network hopeful = new Network(Weights.forPlayers(2).first.length);
        hopeful.third[Network.WIN][Network.NARROW] = 9;
        return hopeful;
    }
}
