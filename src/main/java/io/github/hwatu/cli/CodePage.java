package io.github.hwatu.cli;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Locale;
import java.util.Map;

/** Writes for one of the code pages of Windows. What the page lacks comes out in plain letters, and never as a question mark. */
final class CodePage extends FilterWriter {
    private static final Map<Character, String> SIGNS =
            Map.of('×', "x", '→', "->", '±', "+/-", '…', "...", '−', "-", '·', ".");

    // The letters of a Hangul syllable's three parts, by the Revised Romanization, in Unicode's order.
    private static final String[] INITIALS = "g,kk,n,d,tt,r,m,b,pp,s,ss,,j,jj,ch,k,t,p,h".split(",", -1);
    private static final String[] VOWELS =
            "a,ae,ya,yae,eo,e,yeo,ye,o,wa,wae,oe,yo,u,wo,we,wi,yu,eu,ui,i".split(",", -1);
    private static final String[] FINALS = ",k,k,k,n,n,n,t,l,k,m,l,l,l,p,l,m,p,p,t,t,ng,t,t,k,t,p,t".split(",", -1);

    private final CharsetEncoder page;
    private final boolean isJson;

    /** JSON is written in ASCII, which means the same to its reader whatever encoding that expects. */
    CodePage(Writer out, Charset page, boolean isJson) {
        super(out);
        this.page = page.newEncoder();
        this.isJson = isJson;
    }

    static boolean isOne(Charset charset) {
        return charset.name().matches("(?i)(x-)?(windows-|IBM).*");
    }

    @Override
    public void write(int character) throws IOException {
        char c = (char) character;
        if (c < 0x80 || (!isJson && page.canEncode(c))) {
            out.write(c);
        } else if (!isJson && c >= '가' && c <= '힣') {
            int syllable = c - '가';
            out.write(INITIALS[syllable / FINALS.length / VOWELS.length]
                    + VOWELS[syllable / FINALS.length % VOWELS.length]
                    + FINALS[syllable % FINALS.length]);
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
