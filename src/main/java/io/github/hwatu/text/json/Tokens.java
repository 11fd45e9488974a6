package io.github.hwatu.text.json;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A text of JSON with the place of each of its keys and values, in the order in which they start. A token is known by
 * its index. The members of an object are a key and then a value each, and follow the object's own token.
 */
final class Tokens {
    /** Each token has four numbers: its start, its end, the token after it and all that is in it, and a string's hash. */
    static final int SIZE = 4;

    private static final int LONGEST_KEPT = 16_384;

    /** The arrays of the last text that was read, for the next. They are half of all that reading a view would allocate. */
    private static final AtomicReference<@Nullable Tokens> SPARE = new AtomicReference<>();

    final String text;

    /** The text as an array, which is faster to walk, with {@link JsonParser#END} after it. */
    final char[] chars;

    private int[] numbers;
    private int length;

    Tokens(String text) {
        Tokens spare = SPARE.getAndSet(null);
        this.text = text;
        this.chars = spare != null && spare.chars.length > text.length() ? spare.chars : new char[text.length() + 1];
        this.numbers = spare != null ? spare.numbers : new int[SIZE * 256];
        text.getChars(0, text.length(), chars, 0);
        chars[text.length()] = JsonParser.END;
    }

    /** Nothing may be asked of these tokens afterwards. */
    void release() {
        if (chars.length <= LONGEST_KEPT) {
            SPARE.set(this);
        }
    }

    int open(int start) {
        if (length == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * length);
        }
        numbers[length] = start;
        length += SIZE;
        return length - SIZE;
    }

    void close(int token, int end, int hash) {
        numbers[token + 1] = end;
        numbers[token + 2] = length;
        numbers[token + 3] = hash;
    }

    int start(int token) {
        return numbers[token];
    }

    int end(int token) {
        return numbers[token + 1];
    }

    int after(int token) {
        return numbers[token + 2];
    }

    /** The {@link String#hashCode()} of a string. */
    int hash(int token) {
        return numbers[token + 3];
    }

    /** The first character, which tells a value's type. */
    char first(int token) {
        return chars[start(token)];
    }

    /** The value under a key among the members from one token up to another, or -1. */
    int find(String name, int from, int to) {
        int hash = name.hashCode();
        for (int key = from; key < to; key = after(key + SIZE)) {
            if (hash(key) == hash && is(key, name)) {
                return key + SIZE;
            }
        }
        return -1;
    }

    /** Whether a string is this word. An escape is longer than what it stands for. */
    boolean is(int token, String word) {
        int start = start(token) + 1;
        if (end(token) - 1 - start != word.length()) {
            return string(token).equals(word);
        }
        for (int i = 0; i < word.length(); i++) {
            if (chars[start + i] != word.charAt(i) || word.charAt(i) == '\\') {
                return false;
            }
        }
        return true;
    }

    String string(int token) {
        String written = text.substring(start(token) + 1, end(token) - 1);
        return written.indexOf('\\') < 0 ? written : Escapes.resolved(written);
    }
}
