package io.github.hwatu.text;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Text;

/** Bytes as small hex digits. */
final class Hex {
    private Hex() {}

    static String of(byte[] bytes) {
        StringBuilder hex = new StringBuilder();
        for (byte b : bytes) {
            hex.append(Character.forDigit((b >> 4) & 15, 16)).append(Character.forDigit(b & 15, 16));
        }
        return hex.toString();
    }

    /** The digits as the library writes them. The text is not quoted in the refusal, since it may be a secret. */
    static String parse(Fault misshapen, String text, int fewestBytes, int mostBytes) {
        String hex = Text.isTooLong(text) ? "" : Text.normalize(text).trim();
        if (!hex.matches("([0-9a-f]{2}){" + fewestBytes + "," + mostBytes + "}")) {
            throw Checks.unreadable(misshapen.of());
        }
        return hex;
    }
}
