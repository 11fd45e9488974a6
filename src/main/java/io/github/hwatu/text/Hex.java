package io.github.hwatu.text;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Text;

/** Reads hex digits as people copy them. */
final class Hex {
    private Hex() {}

    /** The digits as the library writes them. The text is not quoted in the refusal, since it may be a secret. */
    static String parse(Fault misshapen, String text, int fewestBytes, int mostBytes) {
        String hex = Text.isTooLong(text) ? "" : Text.normalize(text).trim();
        // TeaVM's regular expressions miscount a group that is repeated so many times.
        int bytes = hex.length() / 2;
        if (!hex.matches("[0-9a-f]*") || hex.length() % 2 != 0 || bytes < fewestBytes || bytes > mostBytes) {
            throw Checks.unreadable(misshapen.of());
        }
        return hex;
    }
}
