package io.github.hwatu.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.zip.CRC32;

/** Every line of a journal but the first ends with a check of its own words and of the check before it. */
final class CheckedLines {
    /** What the first check goes on from. */
    static final String NO_CHECK = "00000000";

    private static final int DIGITS = NO_CHECK.length();

    private CheckedLines() {}

    /** The words, a space and their check, without a line end. */
    static String line(String checkBefore, String words) {
        CRC32 crc = new CRC32();
        crc.update((checkBefore + " " + words).getBytes(UTF_8));
        return words + " "
                + Long.toHexString(crc.getValue() + (1L << Integer.SIZE)).substring(1);
    }

    static boolean isWhole(String checkBefore, String line) {
        return line.length() > DIGITS + 1 && line.equals(line(checkBefore, words(line)));
    }

    static String words(String line) {
        return line.substring(0, line.length() - DIGITS - 1);
    }

    static String check(String line) {
        return line.substring(line.length() - DIGITS);
    }
}
