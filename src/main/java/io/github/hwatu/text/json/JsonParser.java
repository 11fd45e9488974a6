package io.github.hwatu.text.json;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Phrase;

/** The grammar of RFC 8259, in one pass over a text. It keeps places and no values, so unknown keys cost little. */
final class JsonParser {
    static final int LONGEST = 1_000_000;
    static final int DEEPEST = 64;

    /** Stands for the end of the text. It is no part of JSON, so a text that has it is refused all the same. */
    static final char END = 0;

    private final String text;
    private final Tokens tokens;
    private final char[] chars;
    private int at;

    private JsonParser(String text) {
        this.text = text;
        this.tokens = new Tokens(text);
        this.chars = tokens.chars;
    }

    static Tokens parse(String text) {
        if (text.length() > LONGEST) {
            throw Checks.unreadable(JsonFaults.JSON_TOO_LONG.of(LONGEST));
        }
        JsonParser parser = new JsonParser(text);
        parser.value(0);
        parser.skipSpaces();
        parser.expect(parser.at == text.length(), JsonFaults.THE_END);
        return parser.tokens;
    }

    private void value(int depth) {
        char first = skipSpaces();
        int token = tokens.open(at);
        int hash = 0;
        switch (first) {
            case '{' -> members(depth + 1, '}');
            case '[' -> members(depth + 1, ']');
            case '"' -> hash = string();
            case 't' -> word("true");
            case 'f' -> word("false");
            case 'n' -> word("null");
            default -> number();
        }
        tokens.close(token, at, hash);
    }

    private void members(int depth, char closing) {
        if (depth > DEEPEST) {
            throw Checks.unreadable(JsonFaults.JSON_TOO_DEEP.of(DEEPEST, at + 1));
        }
        at++;
        if (skipSpaces() != closing) {
            do {
                if (closing == '}') {
                    key();
                }
                value(depth);
                skipSpaces();
            } while (take(','));
        }
        expect(take(closing), JsonFaults.A_COMMA);
    }

    private void key() {
        expect(skipSpaces() == '"', JsonFaults.A_KEY);
        int token = tokens.open(at);
        int hash = string();
        tokens.close(token, at, hash);
        skipSpaces();
        expect(take(':'), JsonFaults.A_COLON);
    }

    /** Returns the {@link String#hashCode()} of the string, by which a key is found. */
    private int string() {
        int hash = 0;
        int end = at + 1;
        for (char c = chars[end]; c != '"'; c = chars[end]) {
            if (c >= ' ' && c != '\\') {
                hash = 31 * hash + c;
                end++;
            } else {
                at = end;
                hash = 31 * hash + escape();
                end = at;
            }
        }
        at = end + 1;
        return hash;
    }

    private int escape() {
        expect(next() == '\\', JsonFaults.A_CLOSING_QUOTE);
        int meant = Escapes.at(text, at);
        expect(meant >= 0, JsonFaults.AN_ESCAPE);
        at += Escapes.length(text, at);
        return meant;
    }

    private void word(String word) {
        for (int i = 1; i < word.length(); i++) {
            expect(chars[at + i] == word.charAt(i), JsonFaults.A_VALUE);
        }
        at += word.length();
    }

    private void number() {
        expect(take('-') || isDigit(next()), JsonFaults.A_VALUE);
        if (!take('0')) {
            digits();
        }
        if (take('.')) {
            digits();
        }
        if (take('e') || take('E')) {
            at += next() == '+' || next() == '-' ? 1 : 0;
            digits();
        }
    }

    private void digits() {
        expect(isDigit(next()), JsonFaults.A_DIGIT);
        while (isDigit(next())) {
            at++;
        }
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Returns the character after the spaces. */
    private char skipSpaces() {
        char c = next();
        return c > ' ' ? c : skipSomeSpaces();
    }

    private char skipSomeSpaces() {
        while (next() == ' ' || next() == '\n' || next() == '\r' || next() == '\t') {
            at++;
        }
        return next();
    }

    private char next() {
        return chars[at];
    }

    private boolean take(char wanted) {
        if (next() != wanted) {
            return false;
        }
        at++;
        return true;
    }

    private void expect(boolean isThere, Phrase what) {
        if (!isThere) {
            throw Checks.unreadable(JsonFaults.JSON_MALFORMED.of(at + 1, what));
        }
    }
}
