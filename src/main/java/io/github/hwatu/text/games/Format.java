package io.github.hwatu.text.games;

import io.github.hwatu.catalog.Game;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.LineWriter;
import io.github.hwatu.text.words.Glossary;
import io.github.hwatu.text.words.ReceiptWriter;
import io.github.hwatu.text.words.SheetTable;
import io.github.hwatu.text.words.Voice;
import java.util.List;
import java.util.stream.Stream;

/**
 * How one {@link Game} is written and read: as the lines of a record, as JSON, and in words for people.
 *
 * @param <R> the game's rules
 * @param <D> its round
 * @param <T> its match
 */
public abstract class Format<R extends Rules, D extends Round<?>, T extends Match<?>> {
    public final Game<R, D, T> game;

    Format(Game<R, D, T> game) {
        this.game = game;
    }

    // The lines of a record.

    /** Every key that a record of this game may have. */
    abstract List<String> keys();

    /** The lowest version of the format that has this table and its settings. */
    abstract int versionFor(R rules);

    public final LineWriter writeRules(Rules rules, LineWriter out) {
        rules.changes().forEach((name, value) -> out.line("rule " + name, value));
        return out.needing(versionFor(game.own(rules)));
    }

    /** The round that a record starts with: a deal or a position. */
    public abstract D readStart(Block record);

    /** Writes how a round started. A commitment hashes these lines too, so they can never change. */
    public final void writeStart(Round<?> round, LineWriter out) {
        writeRules(round.rules(), out).line("leader", round.leader());
        writeOwnStart(game.own(round), out);
    }

    /** Writes the lines of a start that follow its rules and its leader. */
    abstract void writeOwnStart(D round, LineWriter out);

    // The heading of a match.

    /** The keys that a match's heading has for the table, beside those of every game. */
    public abstract List<String> headingKeys();

    /** The standard rules at the table that a heading describes. */
    public abstract R readTable(Block heading);

    /** The start that a heading describes, with seat 0 in place of its leader. */
    public MatchStart readLength(Block heading) {
        return MatchStart.standard();
    }

    /** Writes the lines that have the {@link #headingKeys()}. */
    public abstract void writeTable(Match<?> match, LineWriter out);

    // JSON.

    /** The keys and the words of each of the game's classes. */
    abstract List<Form<?>> forms();

    /** Most views' JSON fits in so many characters. A larger buffer was measured to slow their writing. */
    public int lengthOfAView() {
        return 1_280;
    }

    /** The standard rules at the table that was sent. */
    final R readTable(Node players, Node decks) {
        int seats = players.count();
        return withDecks(players.checked(() -> game.standard(seats)), decks);
    }

    /** The rules with the number of decks that was sent. Most games have one deck, and don't read it. */
    R withDecks(R rules, Node decks) {
        return rules;
    }

    abstract GameReader<R> reader();

    final View<?> readView(Rules rules, Node view) {
        return reader().view(game.own(rules), view);
    }

    final Event readEvent(Rules rules, Node event) {
        return reader().event(game.own(rules), event);
    }

    final Result readResult(Rules rules, Node result) {
        return reader().result(game.own(rules), result);
    }

    /** The kinds in this game's JSON that its reader works out from other keys, and so does not read. */
    abstract Stream<Kind[]> derivedKinds();

    /** Refuses a move's JSON if it has a kind from a later release. */
    abstract void requireKnownKinds(Node move);

    // Words.

    abstract Glossary glossary();

    /** Writes the lines that explain a result of this game. */
    public abstract void writeReceipt(Voice voice, Result result, ReceiptWriter out);

    /** Writes a sheet as a table if it is one of this game, and otherwise nothing. */
    void writeSheet(Sheet sheet, SheetTable table) {}
}
