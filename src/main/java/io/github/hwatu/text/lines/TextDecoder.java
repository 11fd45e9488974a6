package io.github.hwatu.text.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.charset.UnsupportedCharsetException;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a stream in UTF-8, UTF-16 with a BOM, or CP949. ASCII reads the same in all but UTF-16, so the choice waits
 * for the first other byte, and then looks a bounded way ahead.
 */
final class TextDecoder extends Reader {
    /** Stands for bytes that can't be decoded. It is half of a pair, which no valid input gives by itself. */
    static final char INVALID = '\uDFFF';

    private static final int LOOK_AHEAD = 65_536;
    private static final String CP949 = "x-windows-949";

    private final BufferedInputStream in;
    private final byte[] bytes = new byte[LOOK_AHEAD];
    private boolean atStart = true;
    private @Nullable Reader decoded;

    TextDecoder(InputStream in) {
        this.in = new BufferedInputStream(in, LOOK_AHEAD);
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        if (decoded != null) {
            return decoded.read(chars, offset, length);
        }
        in.mark(LOOK_AHEAD);
        int read = in.read(bytes, 0, Math.min(length, LOOK_AHEAD));
        int ascii = 0;
        while (ascii < read && bytes[ascii] >= 0) {
            chars[offset + ascii] = (char) bytes[ascii];
            ascii++;
        }
        if (ascii < read) {
            in.reset();
            in.read(bytes, 0, ascii);
            atStart &= ascii == 0;
            decoded = new InputStreamReader(
                    in,
                    sniff().newDecoder()
                            .onMalformedInput(CodingErrorAction.REPLACE)
                            .onUnmappableCharacter(CodingErrorAction.REPLACE)
                            .replaceWith(String.valueOf(INVALID)));
            return ascii > 0 ? ascii : decoded.read(chars, offset, length);
        }
        atStart = false;
        return read;
    }

    private Charset sniff() throws IOException {
        in.mark(LOOK_AHEAD);
        int size = 0;
        for (int read = 0; read >= 0 && size < LOOK_AHEAD; size += Math.max(0, read)) {
            read = in.read(bytes, size, LOOK_AHEAD - size);
        }
        in.reset();
        int mark = atStart && size >= 2 ? ((bytes[0] & 0xff) << 8) | (bytes[1] & 0xff) : 0;
        if (mark == 0xFEFF || mark == 0xFFFE) {
            return StandardCharsets.UTF_16;
        }
        return mark == 0xEFBB || decodes(UTF_8, size) ? UTF_8 : cp949IfItFits(size);
    }

    /** TeaVM has neither CP949 nor {@code Charset.isSupported}. */
    private Charset cp949IfItFits(int size) {
        try {
            Charset korean = Charset.forName(CP949);
            return decodes(korean, size) ? korean : UTF_8;
        } catch (UnsupportedCharsetException notOnThisPlatform) {
            return UTF_8;
        }
    }

    private boolean decodes(Charset charset, int size) {
        return !charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes, 0, size), CharBuffer.allocate(size), size < LOOK_AHEAD)
                .isError();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
