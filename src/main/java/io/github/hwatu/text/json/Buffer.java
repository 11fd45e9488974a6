package io.github.hwatu.text.json;

import java.util.Arrays;

/**
 * The text that is being written. It was measured to be faster than a StringBuilder, which checks its coding at each
 * append.
 */
final class Buffer {

    private static final int FIRST_SIZE = 512;

    private char[] chars;
    private int length;

    Buffer() {
        this(new char[FIRST_SIZE]);
    }

    /** Writes over an array that its owner has finished with. */
    Buffer(char[] chars) {
        this.chars = chars;
    }

    int length() {
        return length;
    }

    char last() {
        return chars[length - 1];
    }

    void append(char c) {
        makeRoom(1);
        chars[length++] = c;
    }

    void append(String text) {
        makeRoom(text.length());
        text.getChars(0, text.length(), chars, length);
        length += text.length();
    }

    void append(long number) {
        if (number >= 0 && number < 100) {
            if (number >= 10) {
                append((char) ('0' + number / 10));
            }
            append((char) ('0' + number % 10));
        } else {
            append(Long.toString(number));
        }
    }

    void appendQuoted(String text) {
        makeRoom(text.length() + 2);
        chars[length] = '"';
        text.getChars(0, text.length(), chars, length + 1);
        length += text.length() + 2;
        chars[length - 1] = '"';
    }

    /** A key with its colon, and with a comma unless it is the first of its object. */
    void appendKey(String key) {
        makeRoom(key.length() + 4);
        int at = length;
        if (chars[at - 1] != '{') {
            chars[at++] = ',';
        }
        chars[at++] = '"';
        key.getChars(0, key.length(), chars, at);
        at += key.length();
        chars[at++] = '"';
        chars[at++] = ':';
        length = at;
    }

    String takeAllButTheLast() {
        String taken = new String(chars, 0, length - 1);
        chars[0] = last();
        length = 1;
        return taken;
    }

    String finish() {
        return new String(chars, 0, length);
    }

    private void makeRoom(int more) {
        if (length + more > chars.length) {
            chars = Arrays.copyOf(chars, Math.max(length + more, 2 * chars.length));
        }
    }
}
