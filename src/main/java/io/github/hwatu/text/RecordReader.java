package io.github.hwatu.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.game.Match;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.BlockReader;
import io.github.hwatu.text.lines.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads any number of records from a stream, one at a time and in bounded memory. A stored match gives its rounds, each
 * checked against the one before. The checksum of a sealed match comes with its last round, so trust none of its rounds
 * before that one is read.
 *
 * <p>Unlike the rest of the library it has state, and is for one thread. The caller closes the stream.
 */
public final class RecordReader {
    private final BlockReader blocks;
    private @Nullable Block ahead;
    private @Nullable MatchText heading;
    private int roundsToCome;
    private boolean sawMatch;
    private boolean first = true;

    /** What the match's next round must follow; null after a round that could not be read. */
    private @Nullable Match<?> soFar;

    RecordReader(LineReader lines) {
        this.blocks = new BlockReader(lines, Titles::changesTheRound);
    }

    /** Returns a reader of a stream in UTF-8, with or without a byte order mark. */
    public static RecordReader of(InputStream in) {
        return of(in, UTF_8);
    }

    /**
     * Returns a reader of a stream in this encoding. Java's name for the Korean code page of Windows is {@code MS949}.
     */
    public static RecordReader of(InputStream in, Charset encoding) {
        return new RecordReader(LineReader.of(in, encoding));
    }

    /**
     * Makes this reader leave out every tag from here on, and returns it. A record can hold 80 MB of tags, and without
     * them reading needs a few megabytes whatever the stream has.
     */
    public RecordReader skippingTags() {
        blocks.dropTags();
        return this;
    }

    /**
     * Returns the warnings about the stream so far. The first record has them too, but a match without rounds has no
     * record to carry them.
     */
    public List<Warning> warnings() {
        return Titles.warnings(blocks);
    }

    /** Returns whether the stream so far has had the heading of a match, which may have no rounds yet. */
    public boolean hasReadMatch() {
        return sawMatch;
    }

    /**
     * Returns the next record; empty at the end. After a bad record, the next call goes on with the one after it.
     *
     * @throws HwatuFormatException if the record can't be read, or as a {@link ReplayException} if it has an illegal
     *     move
     * @throws IOException if the stream fails
     */
    public Optional<RoundRecord> next() throws IOException {
        while (true) {
            Match<?> before = soFar;
            Block block = nextBlock();
            if (block != null && !isHeading(block)) {
                return Optional.of(readRound(block, before));
            }
            if (roundsToCome > 0) {
                ahead = block;
                int lacking = roundsToCome;
                roundsToCome = 0;
                throw requireNonNull(heading).cutShort(lacking);
            }
            if (block == null) {
                return Optional.empty();
            }
            heading = new MatchText(block);
            sawMatch = true;
            roundsToCome = heading.rounds;
            soFar = heading.start();
        }
    }

    private @Nullable Block nextBlock() throws IOException {
        Block block = ahead;
        ahead = null;
        soFar = null;
        try {
            return block != null ? block : blocks.next();
        } catch (HwatuFormatException unreadable) {
            roundsToCome = Math.max(0, roundsToCome - 1);
            throw unreadable;
        }
    }

    static boolean isHeading(Block block) {
        return !block.all("match").isEmpty();
    }

    private RoundRecord readRound(Block block, @Nullable Match<?> before) {
        boolean inMatch = roundsToCome > 0;
        roundsToCome -= inMatch ? 1 : 0;
        RoundRecord record = RecordText.read(block, first ? warnings() : List.of());
        first = false;
        if (inMatch) {
            MatchText match = requireNonNull(heading);
            soFar = block.start.read(() -> match.from(record.round()));
            if (before != null) {
                block.start.read(() -> match.append(before, record.round()));
            }
        }
        return record;
    }
}
