package io.github.hwatu.room;

import io.github.hwatu.text.lines.Line;
import org.jspecify.annotations.Nullable;

/** Cuts a journal at each line end, and before each input that was appended to a line without one. */
final class JournalPieces {
    private static final char MARK = JournalVersion.MARK;

    private final String text;
    private int at;
    private long line = 1;
    private boolean hasLineEnd;

    JournalPieces(String text) {
        this.text = text;
        this.at = text.startsWith("\uFEFF") ? 1 : 0;
    }

    /** The next piece, trimmed; null at the end. It is empty only where a crash has left zeros. */
    @Nullable
    String next() {
        while (true) {
            line += hasLineEnd ? 1 : 0;
            hasLineEnd = false;
            if (at == text.length()) {
                return null;
            }
            int end = Line.skip(text, text.charAt(at) == MARK ? at + 1 : at, c -> c != '\n' && c != '\r' && c != MARK);
            String piece = text.substring(at, end);
            hasLineEnd = end < text.length() && text.charAt(end) != MARK;
            at = hasLineEnd ? end + (text.startsWith("\r\n", end) ? 2 : 1) : end;
            if (!piece.trim().isEmpty() || (!hasLineEnd && piece.contains("\0"))) {
                return piece.trim();
            }
        }
    }

    /** The line of the last piece, counted from 1. */
    long line() {
        return line;
    }

    /** Whether a line end followed the last piece. A write that was torn has none. */
    boolean hasLineEnd() {
        return hasLineEnd;
    }

    /** Whether the text ends with the last piece, and without a line end. */
    boolean isCutHere() {
        return !hasLineEnd && at == text.length();
    }
}
