package io.github.hwatu.text.games;

import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.LineWriter;
import io.github.hwatu.text.words.Glossary;
import io.github.hwatu.text.words.SheetTable;
import io.github.hwatu.text.words.Voice;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * All that {@code text} knows of one game. The public methods take any game's values, and hand the subclass its own.
 *
 * @param <R> the game's rules
 * @param <D> its round
 * @param <T> its match
 */
public abstract class Format<R extends Rules, D extends Round<?>, T extends Match<?>> {
    private final Class<R> rulesType;
    private final Class<D> roundType;
    private final Class<T> matchType;

    Format(Class<R> rulesType, Class<D> roundType, Class<T> matchType) {
        this.rulesType = rulesType;
        this.roundType = roundType;
        this.matchType = matchType;
    }

    /** The standard rules at the game's usual table. */
    public abstract R standard();

    /** The standard rules at a table of this size. */
    public abstract R standard(int players);

    /** Whether the rules take a table of this size. */
    public final boolean seats(int players) {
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

    abstract Glossary glossary();

    /** The lowest version of the format that has this table and its settings. */
    abstract int versionFor(R rules);

    abstract List<Form<?>> forms();

    abstract GameReader<R> reader();

    /** The kinds in this game's JSON that its reader works out from other keys, and so does not read. */
    abstract Stream<Kind[]> derivedKinds();

    /** Refuses a move's JSON if it has a kind from a later release. */
    abstract void requireKnownKinds(Node move);

    public abstract Move parseMove(String text);

    /** What explains a result of this game, in lines that each end with LF. */
    public abstract String receipt(Voice voice, Result result);

    /** The standard rules at a table of this size, with so many decks. */
    R standard(int players, Node decks) {
        return standard(players);
    }

    /** Every key that a record of this game may have. */
    abstract List<String> keys();

    /** The round that a record starts with: a deal or a position. */
    public abstract D readStart(Block record);

    /** The lines of a start that follow its rules and its leader. */
    abstract void writeOwnStart(D round, LineWriter out);

    /** The keys that a match's heading has for the table, beside those of every game. */
    public abstract List<String> headingKeys();

    /** The standard rules at the table that a heading describes. */
    public abstract R readTable(Block heading);

    abstract void writeOwnTable(T match, LineWriter out);

    abstract T newMatch(R rules, MatchStart start);

    abstract T withRound(T match, D round);

    abstract D dealOwn(R rules, Carry carry, Arrangement given, UnaryOperator<Deck> shuffle);

    abstract Carry carryIntoOwn(D round);

    abstract Carry carryAfterOwn(D over);

    /** How a seat may move out of turn, in a game where it can. */
    public Optional<ClaimRule> claimRule() {
        return Optional.empty();
    }

    /** As much of a carry from another table as these rules allow. As standard that is the leader and the step. */
    public Carry fitted(Rules rules, Carry carry) {
        return carry.cleared();
    }

    /** The characters that most views' JSON fits in. To allocate more was measured to slow their writing. */
    public int lengthOfAView() {
        return 1_280;
    }

    /** Writes a sheet as a table if it is one of this game, and otherwise nothing. */
    void writeSheet(Sheet sheet, SheetTable table) {}

    /** The start that a heading describes, but for its leader. */
    public MatchStart readLength(Block heading) {
        return MatchStart.standard();
    }

    /** The name that a record gives the game. */
    public final String game() {
        return standard().game();
    }

    /** The lines that a commitment covers too, so they can never change. */
    public final void writeStart(Round<?> round, LineWriter out) {
        writeRules(round.rules(), out).line("leader", round.leader());
        writeOwnStart(own(round, roundType), out);
    }

    public final LineWriter writeRules(Rules rules, LineWriter out) {
        rules.changes().forEach((name, value) -> out.line("rule " + name, value));
        return out.needing(versionFor(own(rules, rulesType)));
    }

    final View<?> readView(Rules rules, Node view) {
        return reader().view(own(rules, rulesType), view);
    }

    final Event readEvent(Rules rules, Node event) {
        return reader().event(own(rules, rulesType), event);
    }

    final Result readResult(Rules rules, Node result) {
        return reader().result(own(rules, rulesType), result);
    }

    public final void writeTable(Match<?> match, LineWriter out) {
        writeOwnTable(own(match, matchType), out);
    }

    public final Match<?> match(Rules rules, MatchStart start) {
        return newMatch(own(rules, rulesType), start);
    }

    /** Deals a round from its shuffles, in this order: the deck, any second shuffle, and any mission. */
    public final Round<?> deal(Rules rules, Carry carry, Arrangement given, UnaryOperator<Deck> shuffle) {
        return dealOwn(own(rules, rulesType), carry, given, shuffle);
    }

    public final Carry carryInto(Round<?> round) {
        return carryIntoOwn(own(round, roundType));
    }

    /** What a round that is over carries to the next. */
    public final Carry carryAfter(Round<?> over) {
        return carryAfterOwn(own(over, roundType));
    }

    public final Match<?> append(Match<?> match, Round<?> round) {
        Checks.require(round.rules().equals(match.rules()), () -> GameFaults.MATCH_OTHER_RULES.of());
        return withRound(own(match, matchType), own(round, roundType));
    }

    /** The leader of a match that goes on for as long as the host deals. */
    final int leaderOfAnOpenMatch(MatchStart start) {
        Checks.require(!start.length().isPresent(), () -> FormatFaults.GAME_HAS_NO_LENGTH.of(GameNames.of(game())));
        return start.leader();
    }

    private static <V, O extends V> O own(V value, Class<O> type) {
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException("only the library's own rules, rounds and matches have a format");
        }
        return type.cast(value);
    }
}
