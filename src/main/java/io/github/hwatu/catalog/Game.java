package io.github.hwatu.catalog;

import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.GameNames;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One of the library's games: the tables that it is played at, how a round is dealt, and what carries over to the next.
 *
 * <p>A service holds the values of any game, so the public methods take those. A game gets its own types back with
 * {@code own}.
 *
 * @param <R> the game's rules
 * @param <D> its round
 * @param <T> its match
 */
public abstract class Game<R extends Rules, D extends Round<?>, T extends Match<?>> {
    private final Class<R> rulesType;
    private final Class<D> roundType;
    private final Class<T> matchType;

    Game(Class<R> rulesType, Class<D> roundType, Class<T> matchType) {
        this.rulesType = rulesType;
        this.roundType = roundType;
        this.matchType = matchType;
    }

    /** The name that {@link Rules#game()} gives. */
    public final String name() {
        return standard().game();
    }

    /** The standard rules at the game's usual table. */
    public abstract R standard();

    /** The standard rules at a table of this size. A size that the game can't seat is refused. */
    public abstract R standard(int players);

    /** The rules at a table of this size, with each setting that the house has changed and that this game has. */
    public Rules forHouse(Rules house, int players) {
        Rules rules = standard(players);
        Map<String, String> changes = house.changes();
        for (Setting setting : rules.settings()) {
            String value = changes.get(setting.name());
            rules = value == null ? rules : rules.with(setting.name(), value);
        }
        return rules;
    }

    final boolean seats(int players) {
        try {
            return standard(players).players() == players;
        } catch (IllegalArgumentException refused) {
            return false;
        }
    }

    /** The ways in which a round can end. */
    public abstract List<Kind> resultKinds();

    /** Whether a round is played for coins. */
    public abstract boolean hasStakes();

    public abstract Move parseMove(String text);

    /** How a seat may move out of turn, in a game where it can. */
    public Optional<ClaimRule> claimRule() {
        return Optional.empty();
    }

    /** Deals a round from its shuffles, in this order: the deck, any second shuffle, and any mission. */
    public abstract D deal(Rules rules, Carry carry, Arrangement given, UnaryOperator<Deck> shuffle);

    /** What a round took over from the one before it. */
    public abstract Carry carryInto(Round<?> round);

    /** What a round that is over carries to the next. */
    public abstract Carry carryAfter(Round<?> over);

    /** As much of another table's carry as these rules allow. The leader and the step always carry over. */
    public abstract Carry fitted(Rules rules, Carry carry);

    /** A match before its first deal. A start that does not fit the rules is refused. */
    public abstract T match(Rules rules, MatchStart start);

    /** The match with a stored round as its next. */
    public final T append(Match<?> match, Round<?> round) {
        Checks.require(round.rules().equals(match.rules()), () -> GameFaults.MATCH_OTHER_RULES.of());
        return appendOwn(own(match), own(round));
    }

    abstract T appendOwn(T match, D round);

    /** The leader of a match that goes on for as long as the host deals, and so takes no length. */
    final int leaderOfAnOpenMatch(MatchStart start) {
        Checks.require(!start.length().isPresent(), () -> CatalogFaults.GAME_HAS_NO_LENGTH.of(GameNames.of(name())));
        return start.leader();
    }

    public final R own(Rules rules) {
        return cast(rules, rulesType);
    }

    public final D own(Round<?> round) {
        return cast(round, roundType);
    }

    public final T own(Match<?> match) {
        return cast(match, matchType);
    }

    /** A host can implement the interfaces, but no service can work with such a value. */
    private static <V, O extends V> O cast(V value, Class<O> type) {
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException("only the library's own rules, rounds and matches can be used here");
        }
        return type.cast(value);
    }
}
