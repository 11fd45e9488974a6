package io.github.hwatu.text.sheet;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.LineFaults;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One word of an entry. */
final class Token {
    enum Type {
        NAME,
        NUMBER,
        /** An amount that can only be coins, such as 700원 or 5,000. Its text is its value. */
        COINS,
        /** A number whose minus touches the word before it, and so may be a dash. */
        DASHED,
        WORD,
        /** A word of a pile's counts. */
        COUNT,
        /** The 장 after a number of cards. */
        COUNTER,
        /** The name of one of the table's own sets. */
        SET,
        /** A word of a pile's cards. */
        CARD,
        /** The particles for "to" and "from" the name before them. */
        TO_WHOM,
        FROM_WHOM,
        UNKNOWN
    }

    final Type type;

    /** The word as it is compared; for a name, as the line of players has it. */
    final String text;

    final @Nullable SheetWord word;

    /** The spaces and marks between the token before and this one. */
    final String marks;

    /** Where in its line it starts and ends. */
    final int start;

    final int end;

    Token(Type type, String text, @Nullable SheetWord word, String marks, int start, int end) {
        this.start = start;
        this.type = type;
        this.text = text;
        this.word = word;
        this.marks = marks;
        this.end = end;
    }

    /** A token that stands in no line. */
    static Token of(Type type, String text) {
        return new Token(type, text, null, "", 0, 0);
    }

    static Token of(SheetWord word) {
        return new Token(Type.WORD, word.spellings.get(0), word, "", 0, 0);
    }

    static List<Token> of(List<Token> tokens, Type type) {
        return Lists.filter(tokens, token -> token.is(type));
    }

    static List<String> names(List<Token> tokens) {
        return texts(tokens, Type.NAME);
    }

    static List<String> texts(List<Token> tokens, Type type) {
        return Lists.map(of(tokens, type), token -> token.text);
    }

    static boolean has(List<Token> tokens, SheetWord word) {
        return tokens.stream().anyMatch(token -> token.word == word);
    }

    boolean is(Type wanted) {
        return type == wanted;
    }

    boolean isParticle() {
        return is(Type.TO_WHOM) || is(Type.FROM_WHOM);
    }

    boolean isFigure() {
        return is(Type.NUMBER) || is(Type.COINS) || is(Type.DASHED);
    }

    /** Whether more than a space parts it from the token before. */
    boolean followsABreak() {
        return marks.chars().anyMatch(c -> ",;/.|([".indexOf(c) >= 0);
    }

    /** Whether a dash or a triangle that stands before it, with a space at most, may be a minus. */
    boolean mayBeNegative() {
        int last = marks.length() - (marks.endsWith(" ") ? 2 : 1);
        return last >= 0 && "-—―‐‑‒ㅡ△▲▼".indexOf(marks.charAt(last)) >= 0;
    }

    FaultMessage signUnclear() {
        return SheetFaults.SCORE_SIGN_UNCLEAR.of(Text.quote((marks + text).trim()));
    }

    /** A word that the sheet doesn't know, with the capitals that it was typed with. */
    String typedIn(TypedLine line) {
        return line.typed.substring(end - text.length(), end);
    }

    long coins() {
        return Text.number(text).orElseThrow(() -> Checks.unreadable(Faults.AMOUNT_TOO_LARGE.of(Text.quote(text))));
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
