package io.github.hwatu.text.json;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The text that is being written. Its array is handed on to the next writer, since a new one would be two thirds of all
 * that a view allocates. A writer has the array to itself, and gives out only what it has written there.
 */
final class Buffer {
    private static final int USUAL_SIZE = 4_096;
    private static final int LARGEST_KEPT = 4 * USUAL_SIZE;
    private static final AtomicReference<char @Nullable []> SPARE = new AtomicReference<>();

    private char[] chars;
    private int length;

    Buffer() {
        char[] spare = SPARE.getAndSet(null);
        chars = spare != null ? spare : new char[USUAL_SIZE];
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

    /** Returns the text. Nothing may be appended after this. */
    String finish() {
        String text = new String(chars, 0, length);
        if (chars.length <= LARGEST_KEPT) {
            SPARE.set(chars);
        }
        return text;
    }

    private void makeRoom(int more) {
        if (length + more > chars.length) {
            chars = Arrays.copyOf(chars, Math.max(length + more, 2 * chars.length));
        }
    }
}
