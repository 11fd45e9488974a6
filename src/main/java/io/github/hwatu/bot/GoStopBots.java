package io.github.hwatu.bot;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.bot.network.Weights;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Set;

/**
 * The practice opponents for 맞고 and 고스톱. Each is immutable, answers every question under any house rules, and with the
 * same seed makes the same choice from the same view. A later release may play better, and so differently.
 */
public final class GoStopBots {
    private static final GoStopBot GREEDY = new GreedyBot();

    private static final GoStopBot QUICK = new QuickBot(Weights::forPlayers, Caps.none());

    private GoStopBots() {}

    /** Returns a player that takes any legal move with the same chance. */
    public static GoStopBot random(long seed) {
        return view -> Views.anyMove(view, GoStopBotPart.chance(seed, view));
    }

    /** Returns a player that takes the best cards on offer, shakes and bombs when it can, and stops at once. */
    public static GoStopBot greedy() {
        return GREEDY;
    }

    /**
     * Returns a player that has learned the game, and answers at once, without a search and without randomness. It
     * plays for the money, and suits a phone, or standing in for a player who is away. Its first move loads its
     * weights.
     */
    public static GoStopBot quick() {
        return QUICK;
    }

    /**
     * Returns the {@linkplain #quick() quick player} for a table with caps. It plays for what can really be paid there.
     */
    public static GoStopBot quick(Caps caps) {
        return caps.equals(Caps.none()) ? QUICK : new QuickBot(Weights::forPlayers, caps);
    }

    /** Returns a player that searches over the cards that it can't see, and plays for the money. */
    public static GoStopExpert expert(long seed) {
        return new GoStopExpert(seed, Coach.STANDARD_EFFORT, Caps.none());
    }

    /**
     * Returns a player of one of five strengths. Level 1 overlooks matches and throws 피 away, 2 is {@link #greedy()}, 3
     * knows the cards but always captures and seldom dares a 고, 4 is {@link #quick()}, and 5 is the {@link #expert}.
     *
     * @throws IllegalArgumentException unless the level is from 1 to 5
     */
    public static GoStopBot level(int level, long seed) {
        return level(level, seed, Caps.none());
    }

    /**
     * Returns a player of one of the {@linkplain #level(int, long) five strengths} for a table with caps. Levels 1 and
     * 2 ignore the caps.
     *
     * @throws IllegalArgumentException unless the level is from 1 to 5
     */
    public static GoStopBot level(int level, long seed, Caps caps) {
        requireNonNull(caps);
        return switch (Checks.within(BotFaults.THE_LEVEL, level, 1, 5)) {
            case 1 -> new BeginnerBot(seed);
            case 2 -> greedy();
            case 3 -> new CasualBot(caps);
            case 4 -> quick(caps);
            default -> expert(seed).withCaps(caps);
        };
    }

    /** Returns a table of 맞고, 고스톱 or 광팔기 with these bots, in the order of the seats. */
    public static Lineup lineup(List<? extends GoStopBot> bots) {
        return new Lineup(
                new GoStopBotPart(),
                Lists.map(
                        List.<GoStopBot>copyOf(bots),
                        bot -> new Contender(view -> GoStopBotPart.choose(bot, view), view -> false)),
                Set.of());
    }
}
