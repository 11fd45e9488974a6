package io.github.hwatu.text.json;

import java.util.Collections;
import java.util.OptionalLong;

/**
 * Reads a JSON number that is whole, however it is written: some libraries turn 7 into 7.0, and 10000000 into 1.0E7.
 */
final class WholeNumbers {
    private static final int MOST_DIGITS = 19;

    private WholeNumbers() {}

    /** The number between two places of a text that has passed the grammar; empty unless a {@code long} holds it. */
    static OptionalLong read(String text, int start, int end) {
        long plain = 0;
        for (int at = start; at < end; at++) {
            if (!JsonParser.isDigit(text.charAt(at)) || end - start >= MOST_DIGITS) {
                return anyForm(text.substring(start, end));
            }
            plain = 10 * plain + text.charAt(at) - '0';
        }
        return OptionalLong.of(plain);
    }

    private static OptionalLong anyForm(String number) {
        String sign = number.startsWith("-") ? "-" : "";
        int e = Math.max(number.indexOf('e'), number.indexOf('E'));
        String decimal = number.substring(sign.length(), e < 0 ? number.length() : e);
        String digits = decimal.replace(".", "");
        int first = 0;
        int last = digits.length();
        while (first < last && digits.charAt(first) == '0') {
            first++;
        }
        while (first < last && digits.charAt(last - 1) == '0') {
            last--;
        }
        if (first == last) {
            return OptionalLong.of(0);
        }
        long point = (decimal.contains(".") ? decimal.indexOf('.') : decimal.length())
                + (e < 0 ? 0 : exponent(number, e + 1));
        if (point < last || point - first > MOST_DIGITS) {
            return OptionalLong.empty();
        }
        String zeros = String.join("", Collections.nCopies((int) point - last, "0"));
        try {
            return OptionalLong.of(Long.parseLong(sign + digits.substring(first, last) + zeros));
        } catch (NumberFormatException tooLarge) {
            return OptionalLong.empty();
        }
    }

    /** It stops growing where no text could have the digits to make up for it. */
    private static long exponent(String number, int start) {
        long size = 0;
        for (int at = start; at < number.length(); at++) {
            if (JsonParser.isDigit(number.charAt(at))) {
                size = Math.min(10 * size + number.charAt(at) - '0', Integer.MAX_VALUE);
            }
        }
        return number.charAt(start) == '-' ? -size : size;
    }
}
