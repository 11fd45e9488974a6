package io.github.hwatu.bot;

/**
 * The practice opponents for 맞고 and 고스톱. Each is immutable, answers every question under any house rules, and with
 * the same seed makes the same choice from the same view. A later release may play better, and so differently.
 */
public final class GoStopBots {
    private static final GoStopBot GREEDY = new GreedyBot();

    private GoStopBots() {}

    /** Returns a player that takes any legal move with the same chance. */
    public static GoStopBot random(long seed) {
        return view -> Views.anyMove(view, Views.chance(seed, view));
    }

    /** Returns a player that takes the best cards on offer, shakes and bombs when it can, and stops at once. */
    public static GoStopBot greedy() {
        return GREEDY;
    }

    /** Returns a player that searches over the cards that it can't see, and plays for the money. */
    public static GoStopExpert expert(long seed) {
        return new GoStopExpert(seed, GoStopExpert.STANDARD_EFFORT);
    }
}
