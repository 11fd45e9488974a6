package io.github.hwatu.text.json;

/** The escapes of a JSON string. */
final class Escapes {
    private static final String LETTERS = "\"\\/bfnrt";
    private static final String MEANINGS = "\"\\/\b\f\n\r\t";
    private static final String HEX = "0123456789abcdefABCDEF";

    private Escapes() {}

    /** The character that the escape at a backslash stands for; -1 if there is no such escape. */
    static int at(String text, int backslash) {
        if (!text.startsWith("u", backslash + 1)) {
            int letter = backslash + 1 < text.length() ? LETTERS.indexOf(text.charAt(backslash + 1)) : -1;
            return letter < 0 ? -1 : MEANINGS.charAt(letter);
        }
        int code = 0;
        for (int at = backslash + 2; at < backslash + 6; at++) {
            if (at >= text.length() || HEX.indexOf(text.charAt(at)) < 0) {
                return -1;
            }
            code = 16 * code + Character.digit(text.charAt(at), 16);
        }
        return code;
    }

    static int length(String text, int backslash) {
        return text.charAt(backslash + 1) == 'u' ? 6 : 2;
    }

    /** A string whose escapes are known to be sound, without them. */
    static String resolved(String written) {
        StringBuilder resolved = new StringBuilder(written.length());
        int at = 0;
        while (at < written.length()) {
            boolean isEscape = written.charAt(at) == '\\';
            resolved.append(isEscape ? (char) at(written, at) : written.charAt(at));
            at += isEscape ? length(written, at) : 1;
        }
        return resolved.toString();
    }
}
