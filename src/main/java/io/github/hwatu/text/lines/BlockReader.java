package io.github.hwatu.text.lines;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.internal.Text;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts lines into records, each of which starts with {@code hwatu 1}. After a fault it goes on at the next one. */
public final class BlockReader {
    private static final String KEY = "hwatu";

    private final LineReader lines;
    private @Nullable Line ahead;
    private boolean started;
    private boolean recovering;

    public BlockReader(LineReader lines) {
        this.lines = lines;
    }

    /** The next record, or null at the end. */
    @Nullable
    public Block next() throws IOException {
        Line start = findStart();
        if (start == null) {
            return null;
        }
        recovering = true;
        Block.requireKnownVersion(start);
        Block block = new Block(start);
        for (ahead = lines.next(); ahead != null && !ahead.key().equals(KEY); ahead = lines.next()) {
            Line line = ahead;
            line.requireReadable();
            if (line.number() - start.number() >= LineReader.MAX_LINES) {
                throw line.fault(LineFaults.RECORD_TOO_LONG.of(start.number()));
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
            if (line.key().equals(KEY) && (started || line.hasOneNumber())) {
                started = true;
                return line;
            }
            if (!recovering && !line.isComment()) {
                if (title != null || line.isTooLong() || changesTheRound(line)) {
                    throw noStart(line.isFlawed() || title == null ? line : title);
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
        return List.of("leader", "nagari", "step", "stake", "limit").contains(line.key()) && line.hasOneNumber();
    }

    private HwatuFormatException noStart(Line line) {
        recovering = true;
        line.requireReadable();
        return line.fault(LineFaults.OUTSIDE_RECORD.of(Text.quote(line.content().trim())));
    }
}
