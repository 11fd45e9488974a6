package io.github.hwatu.text.lines;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Text;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Cuts lines into records, each of which starts with {@code hwatu} and a version, and checks their seals. After a fault
 * it goes on at the next record.
 */
public final class BlockReader {

    private final LineReader lines;
    private final Predicate<Line> isNoTitle;
    private boolean keepsTags = true;

    /** The start of the next record, where the end of the last one has come upon it. */
    private @Nullable Line ahead;

    private @Nullable Line title;
    private @Nullable Seal seal;
    private boolean started;
    private boolean recovering;
    private boolean ended;

    /** One line above the first record is passed over as its title, unless the test says that it is none. */
    public BlockReader(LineReader lines, Predicate<Line> isNoTitle) {
        this.lines = lines;
        this.isNoTitle = isNoTitle;
    }

    /** From now on tags are checked and let go, since they are the only lines that can make a record large. */
    public void dropTags() {
        keepsTags = false;
    }

    /** The line that was passed over above the first record, if there was one. */
    public Optional<Line> title() {
        return Optional.ofNullable(title);
    }

    /** The next record, or null at the end. */
    public @Nullable Block next() throws IOException {
        Line start = ended ? null : findStart();
        if (start == null) {
            return null;
        }
        recovering = true;
        Block block = read(start);
        recovering = false;
        return block;
    }

    private Block read(Line start) throws IOException {
        String typedStart = lines.typed();
        Seal within = seal;
        // A fault refuses what is sealed, so its seal is given up until this record is whole.
        seal = null;
        boolean needsEnd = Block.version(start) >= Block.FIRST_WITH_END;
        boolean hasEnd = false;
        long lastLine = start.number();
        if (within != null) {
            within.add(start, typedStart);
        }
        Block block = new Block(start);
        for (ahead = lines.next(); ahead != null && !ahead.key().equals(Block.KEY); ahead = lines.next()) {
            Line line = ahead;
            line.requireReadable();
            lastLine = line.number();
            // A program may append moves after the end, and they count.
            boolean isEnd = line.key().equals(Block.END) && line.words().isEmpty();
            hasEnd |= isEnd;
            int framing = (within == null ? 0 : Seal.LINES) + (hasEnd ? 1 : 0);
            if (line.number() - start.number() >= LineReader.MAX_LINES + framing) {
                throw line.fault(LineFaults.RECORD_TOO_LONG.of(start.number()));
            }
            if (within != null && line.key().equals(Seal.CLOSES)) {
                ahead = null;
                within.close(line, lines.typed());
                return block;
            }
            if (within == null && line.key().equals(Seal.OPENS)) {
                within = new Seal(start, typedStart);
            } else if (!isEnd && !line.isComment() && (keepsTags || !isWholeTag(line))) {
                block.add(line.squeezed());
            }
            if (within != null) {
                within.add(line, lines.typed());
            }
        }
        if (within != null && (ahead == null || !within.goesOnAfter(block))) {
            throw within.missing();
        }
        if (needsEnd && !hasEnd) {
            throw Checks.unreadable(lastLine, LineFaults.RECORD_CUT_SHORT.of(start.number()));
        }
        seal = within;
        return block;
    }

    private static boolean isWholeTag(Line line) {
        String rest = line.rest();
        return line.key().equals(Line.TAG) && Line.skip(rest, 0, Text::isSpace) < rest.length();
    }

    /** Passes over the rest of a bad record, or over the title above the first. */
    private @Nullable Line findStart() throws IOException {
        if (recovering) {
            lines.giveUpSoon();
        }
        long last = 0;
        for (Line line = take(); line != null; line = take()) {
            last = line.number();
            if (line.key().equals(Block.KEY) && (started || line.hasOneNumber())) {
                started = true;
                lines.readOn();
                return line;
            }
            if (!recovering && !line.isComment()) {
                if (started || title != null || line.isTooLong() || isNoTitle.test(line)) {
                    throw noStart(started || line.isFlawed() || title == null ? line : title);
                }
                title = line;
            }
        }
        ended = true;
        if (lines.hasGivenUp()) {
            throw Checks.unreadable(last, LineFaults.REST_NOT_READ.of());
        }
        if (!started && title != null && !recovering) {
            throw noStart(title);
        }
        return null;
    }

    private @Nullable Line take() throws IOException {
        Line line = ahead != null ? ahead : lines.next();
        ahead = null;
        return line;
    }

    private HwatuFormatException noStart(Line line) {
        recovering = true;
        title = null;
        line.requireReadable();
        return line.fault(LineFaults.OUTSIDE_RECORD.of(Text.quote(line.content().trim())));
    }
}
