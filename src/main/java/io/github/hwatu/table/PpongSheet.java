package io.github.hwatu.table;

import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.ppong.PpongCalculator;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An evening of 뽕: each round's scores, the totals and the places. Low is good. Immutable. */
public final class PpongSheet implements Sheet {
    private final Names names;
    private final Chain<List<Long>> rounds;

    @NotInEquals
    private final List<Long> totals;

    @NotInEquals("It tells of the text that was read")
    private final Chain<Long> lines;

    @NotInEquals("It tells of the text that was read")
    private final Source source;

    private PpongSheet(Names names, Chain<List<Long>> rounds, List<Long> totals, Chain<Long> lines, Source source) {
        this.lines = lines;
        this.source = source;
        this.names = names;
        this.rounds = rounds;
        this.totals = totals;
    }

    /**
     * Returns an empty sheet.
     *
     * @throws IllegalArgumentException unless there are 2 to 8 names, none blank or repeated
     */
    public static PpongSheet of(List<String> players) {
        return new PpongSheet(
                Names.of(players, 2, 8),
                Chain.empty(),
                Collections.nCopies(players.size(), 0L),
                Chain.empty(),
                Source.NONE);
    }

    /**
     * Adds a round: a score for each player, such as a result's {@link Result#figures() figures}.
     *
     * @throws IllegalArgumentException unless there is one score for each player
     */
    public PpongSheet addRound(List<Long> scores) {
        Checks.require(scores.size() == names.size(), () -> Faults.ENTRY_WRONG_SCORES.of(names.size(), scores.size()));
        return new PpongSheet(
                names,
                rounds.plus(List.copyOf(scores)),
                Lists.tabulate(names.size(), i -> Checks.plus(totals.get(i), scores.get(i))),
                lines.plus(source.line),
                source);
    }

    /** Returns each round's scores, oldest first. */
    public List<List<Long>> rounds() {
        return rounds.toList();
    }

    /** Returns each player's place by the totals so far, from 1. Ties share a place. */
    public List<Integer> places() {
        return PpongCalculator.places(totals);
    }

    /** Returns the line that each round was read from, as {@link SheetRow#line()} does. */
    public List<Long> lines() {
        return lines.toList();
    }

    /** Returns this sheet with the line that the entries which follow are read from, for a reader of sheets. */
    public PpongSheet atLine(long number) {
        return new PpongSheet(names, rounds, totals, lines, source.atLine(number));
    }

    /** Returns this sheet with these as its {@link #warnings()}, for a reader of sheets. */
    public PpongSheet withWarnings(List<Warning> doubts) {
        return new PpongSheet(names, rounds, totals, lines, source.withWarnings(doubts));
    }

    @Override
    public List<Warning> warnings() {
        return source.warnings;
    }

    @Override
    public List<String> players() {
        return names.all();
    }

    @Override
    public List<Long> totals() {
        return totals;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongSheet that && players().equals(that.players()) && rounds().equals(that.rounds());
    }

    @Override
    public int hashCode() {
        return Objects.hash(players(), totals);
    }

    @Override
    public String toString() {
        return "PpongSheet[" + players() + ", " + rounds.size() + " rounds, totals " + totals + "]";
    }
}
