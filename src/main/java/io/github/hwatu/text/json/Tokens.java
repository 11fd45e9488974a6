package io.github.hwatu.text.json;

import java.util.Arrays;

/**
 * A text of JSON with the place of each of its keys and values, in the order in which they start. A token is known by
 * its index. The members of an object are a key and then a value each, and follow the object's own token.
 */
final class Tokens {
    /**
     * Each token is kept as four numbers: where it starts, where it ends, the index of the next token that is not
     * inside it, and for a string its hash.
     */
    static final int SIZE = 4;

    /** A little less than the mean in a view, so that the array of numbers seldom has to grow. */
    private static final int CHARACTERS_TO_A_TOKEN = 6;

    final String text;

    /** The text as an array, which is faster to walk, with {@link JsonParser#END} after it. */
    final char[] chars;

    private int[] numbers;
    private int length;

    Tokens(String text) {
        this.text = text;
        this.chars = new char[text.length() + 1];
        this.numbers = new int[SIZE * (1 + Math.min(text.length() / CHARACTERS_TO_A_TOKEN, 1_024))];
        text.getChars(0, text.length(), chars, 0);
        chars[text.length()] = JsonParser.END;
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
