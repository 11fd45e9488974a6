package io.github.hwatu.text;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.internal.Text;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts lines into records, each of which starts with {@code hwatu 1}. After a fault it goes on at the next one. */
final class BlockReader {
    private static final String KEY = "hwatu";

    private final LineReader lines;
    private @Nullable Line ahead;
    private boolean started;
    private boolean recovering;

    BlockReader(LineReader lines) {
        this.lines = lines;
    }

    /** The next record, or null at the end. */
    @Nullable
    Block next() throws IOException {
        Line start = findStart();
        if (start == null) {
            return null;
        }
        recovering = true;
        Block.requireKnownVersion(start);
        Block block = new Block(start);
        for (ahead = lines.next(); ahead != null && !ahead.key().equals(KEY); ahead = lines.next()) {
            Line line = ahead;
            if (line.fault() != null) {
                throw line.fault(line.fault());
            }
            if (line.number() - start.number() >= LineReader.MAX_LINES) {
                throw line.fault("the record that starts on line " + start.number()
                        + " is longer than the limit of 10,000 lines");
            }
            if (!line.isComment()) {
                block.add(line);
            }
        }
        return block;
    }

    /** Passes over the rest of a bad record, or over the title above the first. */
    private @Nullable Line findStart() throws IOException {
        Line title = null;
        for (Line line = take(); line != null; line = take()) {
            if (line.key().equals(KEY) && (started || isOneNumber(line))) {
                started = true;
                return line;
            }
            if (!recovering && !line.isComment()) {
                if (title != null || Text.TOO_LONG.equals(line.fault()) || changesTheRound(line)) {
                    throw noStart(line.fault() != null || title == null ? line : title);
                }
                title = line;
            }
        }
        if (title != null && !recovering) {
            throw noStart(title);
        }
        return null;
    }

    private @Nullable Line take() throws IOException {
        Line line = ahead != null ? ahead : lines.next();
        ahead = null;
        return line;
    }

    /** A line that a record may leave out must not be taken for a title, or it would be lost without a word. */
    private static boolean changesTheRound(Line line) {
        if (line.key().equals("rule")) {
            return line.words().size() == 2;
        }
        return List.of("leader", "nagari", "step", "stake", "limit").contains(line.key()) && isOneNumber(line);
    }

    static boolean isOneNumber(Line line) {
        return line.words().size() == 1 && Text.number(line.words().get(0)).isPresent();
    }

    private HwatuFormatException noStart(Line line) {
        recovering = true;
        return line.fault(
                line.fault() != null
                        ? line.fault()
                        : Text.quote(line.content().trim()) + " is outside any record; a record starts with \""
                                + Block.VERSION + "\"");
    }
}
