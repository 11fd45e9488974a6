package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One cell of a grid. {@link Cells} cuts a line into them. */
final class Cell {
    enum Kind {
        EMPTY,
        DASH,
        FIGURE,
        /** A date, a time, or a round's name such as "3판". */
        LABEL,
        /** The word for totals. */
        TOTAL,
        WORDS
    }

    private static final Token ZERO = Token.of(Token.Type.NUMBER, "0");

    final TypedLine line;
    final Kind kind;

    /** The cell as it was typed, and as it is compared. */
    final String typed;

    final String text;

    /** Its figure, which is 0 for a cell that has none. */
    final Token figure;

    private final long value;

    /** Whether a dash or a bracket beside the figure may be a minus. */
    final boolean isSignUnclear;

    Cell(TypedLine line, Kind kind, String typed, @Nullable Token figure, boolean isSignUnclear) {
        this.line = line;
        this.kind = kind;
        this.typed = typed;
        this.text = Text.fold(typed);
        this.figure = figure == null ? ZERO : figure;
        this.value = Text.number(this.figure.text).orElse(0);
        this.isSignUnclear = isSignUnclear;
    }

    static Cell of(TypedLine line, Kind kind, String typed) {
        return new Cell(line, kind, typed, null, false);
    }

    static List<Cell> of(List<Cell> cells, Kind kind) {
        return Lists.filter(cells, cell -> cell.is(kind));
    }

    /** How many cells there are, without the empty ones at the end. */
    static int filled(List<Cell> cells) {
        int size = cells.size();
        while (size > 0 && cells.get(size - 1).is(Kind.EMPTY)) {
            size--;
        }
        return size;
    }

    boolean is(Kind wanted) {
        return kind == wanted;
    }

    boolean isBlank() {
        return kind == Kind.EMPTY || kind == Kind.DASH;
    }

    /** Whether a player's column may have it. */
    boolean isAnAmount() {
        return kind == Kind.FIGURE || isBlank();
    }

    long value() {
        return value;
    }

    boolean isInPoints() {
        return kind == Kind.FIGURE && (Noise.hasAnyOf(text, "점쩜") || text.contains("pt") || text.contains("point"));
    }

    boolean isInCoins() {
        return Noise.hasAnyOf(text, "원₩￦\\$") || text.contains("won") || text.contains("coin") || text.contains("krw");
    }

    /** Whether it has no name and no word of a sheet. */
    boolean isStrange(SheetNames names) {
        return Tokenizer.tokens(text, 0, names).stream()
                .allMatch(token -> token.is(Token.Type.UNKNOWN) || token.isFigure());
    }

    /** Whether it is digits alone, as a round's number may be. */
    boolean isBareNumber() {
        return kind == Kind.FIGURE && text.length() <= 4 && Noise.endOfDigits(text, 0) == text.length() && value() > 0;
    }

    /** The round that it names, if it stands before the players; empty for a date. */
    String round() {
        return kind == Kind.LABEL ? Noise.withoutDates(text).trim() : isBareNumber() ? text : "";
    }

    /** The same, as it would stand before an entry. */
    String label() {
        return isBareNumber() ? "제" + text + "판" : kind == Kind.LABEL ? text : "";
    }

    /** The number of that round; 0 if it has none. */
    long roundNumber() {
        return Text.number(Noise.digitsOf(round())).orElse(0);
    }
}
