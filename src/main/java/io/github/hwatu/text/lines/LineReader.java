package io.github.hwatu.text.lines;

import io.github.hwatu.internal.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.jspecify.annotations.Nullable;

/** Splits text into lines, in bounded memory. A line ends at LF, CRLF or CR. */
public final class LineReader {
    /** The most lines in one record or sheet. */
    public static final int MAX_LINES = 10_000;

    /** Stands for bytes that can't be decoded. It is half of a surrogate pair, which no valid input gives by itself. */
    static final char NOT_TEXT = '\uDFFF';

    private final Reader reader;
    private final char[] buffer = new char[8_192];
    private int at;
    private int end;
    private long number;
    private String typed = "";

    /** The characters read so far, to within a buffer. */
    private long consumed;

    /** The count of characters past which reading gives up. */
    private long patience = Long.MAX_VALUE;

    private boolean afterReturn;

    /** Whether the rest of a line that was too long is still to be passed over. */
    private boolean skipping;

    private LineReader(Reader reader) {
        this.reader = reader;
    }

    /** Reads bytes in an encoding. A line with bytes that are not text in it is refused, by its number. */
    public static LineReader of(InputStream in, Charset encoding) {
        return new LineReader(new InputStreamReader(
                in,
                encoding.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(NOT_TEXT))));
    }

    public interface Reading<T> {
        T from(LineReader lines) throws IOException;
    }

    /** Reads text in memory, which can't fail as a stream can. */
    public static <T> T read(String text, Reading<T> reading) {
        try {
            return reading.from(new LineReader(new StringReader(text)));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** The next line that is not blank, or null at the end. One that is too long is reported before its end is read. */
    @Nullable
    public Line next() throws IOException {
        StringBuilder text = new StringBuilder();
        boolean blank = true;
        int length = 0;
        for (int c = nextChar(); c >= 0 || !blank; c = nextChar()) {
            if (c < 0 || c == '\n') {
                number++;
                if (!blank) {
                    typed = text.toString();
                    return Line.of(number, typed);
                }
                skipping = false;
                text.setLength(0);
                length = 0;
            } else if (!skipping && (c != 0xfeff || length > 0)) {
                boolean secondHalf = length > 0 && Character.isSurrogatePair(text.charAt(text.length() - 1), (char) c);
                length += secondHalf ? 0 : 1;
                text.append((char) c);
                blank &= Text.isSpace((char) c);
                if (length > Text.MAX_LINE) {
                    skipping = true;
                    typed = "";
                    return Line.tooLong(number + 1);
                }
            }
        }
        return null;
    }

    /** The last line that {@link #next} gave, exactly as it was typed, with its comment. */
    public String typed() {
        return typed;
    }

    /** From now on the text ends after as much again as the longest record, unless {@link #readOn} is called before. */
    void giveUpSoon() {
        patience = consumed + (long) MAX_LINES * Text.MAX_LINE;
    }

    void readOn() {
        patience = Long.MAX_VALUE;
    }

    boolean hasGivenUp() {
        return consumed > patience;
    }

    /** The next character, with every line end as LF; -1 at the end. */
    private int nextChar() throws IOException {
        while (true) {
            if (at == end) {
                if (consumed > patience) {
                    return -1;
                }
                consumed += end;
                at = 0;
                end = Math.max(0, reader.read(buffer));
                if (end == 0) {
                    return -1;
                }
            }
            char c = buffer[at++];
            boolean secondOfTwo = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (!secondOfTwo) {
                return afterReturn ? '\n' : c;
            }
        }
    }
}
