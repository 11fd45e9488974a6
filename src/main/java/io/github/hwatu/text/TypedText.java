package io.github.hwatu.text;

import io.github.hwatu.internal.Text;

/**
 * Treats what a person typed as the library's own readers do, for a program that reads words of its own beside them.
 */
public final class TypedText {
    private TypedText() {}

    /**
     * Returns the text as it is compared: in small letters, with Hangul composed, full-width forms made plain, every
     * kind of space a plain one, and none at either end.
     */
    public static String normalize(String text) {
        return Text.normalize(text).trim();
    }

    /** Returns a short piece of the text in quotes, escaped so that it is safe to print on a terminal or in a log. */
    public static String quote(String text) {
        return Text.quote(text);
    }
}
