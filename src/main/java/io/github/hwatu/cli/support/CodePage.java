package io.github.hwatu.cli.support;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Locale;
import java.util.Map;

/**
 * Writes in an encoding other than UTF-8. A character that the encoding lacks becomes a plainer sign or an escape, and
 * never a question mark.
 */
final class CodePage extends FilterWriter {
    private static final Map<Character, String> SIGNS =
            Map.of('×', "x", '→', "->", '±', "+/-", '…', "...", '−', "-", '·', ".");

    private final CharsetEncoder page;
    private final boolean isJson;

    /** JSON is written in ASCII, which means the same to its reader whatever encoding that expects. */
    CodePage(Writer out, Charset page, boolean isJson) {
        super(out);
        this.page = page.newEncoder();
        this.isJson = isJson;
    }

    @Override
    public void write(int character) throws IOException {
        char c = (char) character;
        if (c < 0x80 || (!isJson && page.canEncode(c))) {
            out.write(c);
        } else {
            String escape = String.format(Locale.ROOT, "\\u%04X", (int) c);
            out.write(isJson ? escape : SIGNS.getOrDefault(c, escape));
        }
    }

    @Override
    public void write(char[] text, int from, int length) throws IOException {
        write(new String(text, from, length));
    }

    @Override
    public void write(String text, int from, int length) throws IOException {
        for (int at = from; at < from + length; at++) {
            write(text.charAt(at));
        }
    }
}
