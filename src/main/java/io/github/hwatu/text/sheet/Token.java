package io.github.hwatu.text.sheet;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.LineFaults;
import org.jspecify.annotations.Nullable;

/** One word of an entry. */
final class Token {
    enum Type {
        NAME,
        NUMBER,
        WORD,
        /** A word of a pile's counts. */
        COUNT,
        /** The 장 after a number of cards. */
        COUNTER,
        /** A word of a pile's cards. */
        CARD,
        /** The particle that makes the name before it the one who is paid. */
        TO_WHOM,
        UNKNOWN
    }

    final Type type;

    /** The word as it is compared; for a name, as the line of players has it. */
    final String text;

    final @Nullable SheetWord word;

    /** The spaces and marks between the token before and this one. */
    final String marks;

    /** Where in its line it ends. */
    final int end;

    Token(Type type, String text, @Nullable SheetWord word, String marks, int end) {
        this.type = type;
        this.text = text;
        this.word = word;
        this.marks = marks;
        this.end = end;
    }

    boolean is(Type wanted) {
        return type == wanted;
    }

    /** Whether more than a space parts it from the token before. */
    boolean followsABreak() {
        return marks.chars().anyMatch(c -> ",;/.|([".indexOf(c) >= 0);
    }

    /** The number, if it is from {@code min} to {@code max}. */
    int number(Phrase what, int min, int max) {
        long number = is(Type.NUMBER) ? Text.number(text).orElse(Long.MIN_VALUE) : Long.MIN_VALUE;
        if (number < min || number > max) {
            throw Checks.unreadable(LineFaults.NUMBER_EXPECTED.of(what, min, max, Text.quote(text)));
        }
        return (int) number;
    }
}
