package io.github.hwatu.text;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One line of a receipt, in the language of the {@link Wording} that made it. A screen draws its label, its figure and
 * its note, any of which may be empty. They are plain text and may hold players' names, so escape them for HTML.
 * Immutable.
 */
public final class ReceiptLine {
    private final ReceiptLineKind kind;
    private final String id;
    private final String label;
    private final String figure;
    private final String note;
    private final CardSet cards;

    ReceiptLine(ReceiptLineKind kind, String id, String label, String figure, String note, CardSet cards) {
        this.kind = kind;
        this.id = id;
        this.label = label;
        this.figure = figure;
        this.note = note;
        this.cards = cards;
    }

    /** Returns the part that the line plays, by which a screen chooses its style. */
    public ReceiptLineKind kind() {
        return kind;
    }

    /**
     * Returns what the line is about, in the same word for every language, such as {@code godori}, {@code pibak} or
     * {@code pays}. A table's own set and a host's own factor go by their names. A heading, a total and the nets have
     * the id of their kind.
     */
    public String id() {
        return id;
    }

    /** Returns what the line is called, such as "pibak". */
    public String label() {
        return label;
    }

    /** Returns its figure as it is to be shown, such as "×2" or "1,200". For numbers, ask the bill itself. */
    public String figure() {
        return figure;
    }

    /** Returns its explanation, such as "has only 6 pi". Where the line has {@link #cards()}, this names them. */
    public String note() {
        return note;
    }

    /** Returns the cards that the line is for. A screen may draw them in place of the note. */
    public CardSet cards() {
        return cards;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReceiptLine that
                && kind == that.kind
                && id.equals(that.id)
                && label.equals(that.label)
                && figure.equals(that.figure)
                && note.equals(that.note)
                && cards.equals(that.cards);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, label, figure, note);
    }

    @Override
    public String toString() {
        return Text.spaced(Lists.filter(List.of(label, figure, note), part -> !part.isEmpty()));
    }
}
