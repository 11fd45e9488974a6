package io.github.hwatu.text;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopPosition;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiMatch;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongPosition;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.BlockReader;
import io.github.hwatu.text.lines.LineReader;
import io.github.hwatu.text.lines.Seal;
import java.io.IOException;
import java.util.List;

/**
 * Writes rounds, positions and matches as text, and reads them back. What one release writes, every later one opens,
 * and a text that has been cut short is refused. A record holds every hidden card: it is for the host and for after the
 * round, never for a player during it.
 *
 * <p>Reading takes the loose forms that people type, replays every move, and is safe on untrusted text. Each method
 * that reads throws {@link HwatuFormatException} with the line and the cause, as a {@link ReplayException} where a move
 * is illegal. For a file of several records, or one in another encoding, see {@link RecordReader}.
 */
public final class Records {
    private Records() {}

    /** Returns the record of a round of any game, at any point in it. */
    public static String write(Round<?> round) {
        return write(RoundRecord.of(round));
    }

    /**
     * Returns the record of a round, with its tags, stakes and salt.
     *
     * @throws IllegalArgumentException if a tag would pass the limit of a line, or the tags that of a record
     */
    public static String write(RoundRecord record) {
        return RecordText.write(record).needing(Block.FIRST_WITH_END).asBlock();
    }

    /**
     * Returns the record as a room's message has it, in the oldest format that holds it, so that older clients can read
     * it. That format may have no closing line, and a copy that was cut short would go unnoticed. So use it inside
     * JSON, and not for a file.
     */
    public static String writeEmbedded(RoundRecord record) {
        return RecordText.write(record).asBlock();
    }

    /** Returns a position as the record of a round that starts there. */
    public static String write(GoStopPosition position) {
        return write(GoStopRound.from(position));
    }

    /** Returns a position as the record of a round that starts there. */
    public static String write(PpongPosition position) {
        return write(PpongRound.from(position));
    }

    /** Returns a whole match: a heading, then the record of each round. */
    public static String write(Match<?> match) {
        return MatchText.write(match, Block.FIRST_WITH_END, Block.FIRST_WITH_END);
    }

    /** As {@link #writeSealed(RoundRecord)}, for a round with nothing beside it. */
    public static String writeSealed(Round<?> round) {
        return writeSealed(RoundRecord.of(round));
    }

    /**
     * Returns the record in its sealed form, which ends with a checksum. Every reader refuses it if it has been cut
     * short or a character has changed. Other line ends, or another encoding, don't break the seal. It guards against
     * accidents, and not against a person who writes a new checksum.
     */
    public static String writeSealed(RoundRecord record) {
        return Seal.around(RecordText.write(record).needing(Seal.VERSION).asBlock());
    }

    /** Returns a whole match in its sealed form, as {@link #writeSealed(RoundRecord)} does for one round. */
    public static String writeSealed(Match<?> match) {
        return Seal.around(MatchText.write(match, Seal.VERSION, 1));
    }

    /**
     * Reads one record of any game. The record opens even if its {@code result} line differs from the replay, and
     * {@link RoundRecord#warnings()} and {@link RoundRecord#wrongResult()} then tell of that.
     */
    public static RoundRecord read(String text) {
        return LineReader.read(text, lines -> {
            BlockReader blocks = new BlockReader(lines, Titles::changesTheRound);
            Block block = first(blocks);
            if (RecordReader.isHeading(block)) {
                throw block.start.fault(RecordFaults.RECORD_IS_MATCH.of());
            }
            RoundRecord record = RecordText.read(block, Titles.warnings(blocks));
            requireEnd(blocks, RecordFaults.RECORD_NOT_ALONE.of());
            return record;
        });
    }

    /** Reads one record of 맞고 or 고스톱. */
    public static GoStopRound readGoStop(String text) {
        return readRound(text, GoStopRound.class, RecordFaults.MATGO_OR_GOSTOP);
    }

    /** Reads one record of 광팔기. */
    public static GwangpalgiRound readGwangpalgi(String text) {
        return readRound(text, GwangpalgiRound.class, GameNames.of("gwangpalgi"));
    }

    /** Reads one record of 뽕. */
    public static PpongRound readPpong(String text) {
        return readRound(text, PpongRound.class, GameNames.of("ppong"));
    }

    /** Reads a position of 맞고 or 고스톱: of a record with moves, the one after them. */
    public static GoStopPosition readGoStopPosition(String text) {
        return readGoStop(text).position();
    }

    /** Reads a position of 뽕: of a record with moves, the one after them. */
    public static PpongPosition readPpongPosition(String text) {
        return readPpong(text).position();
    }

    /**
     * Reads a match of any game. A match keeps no tags, stakes, salts or warnings; a {@link RecordReader} gives those.
     */
    public static Match<?> readMatch(String text) {
        return LineReader.read(text, lines -> {
            BlockReader blocks = new BlockReader(lines, Titles::changesTheRound);
            blocks.dropTags();
            MatchText heading = new MatchText(first(blocks));
            Match<?> match = heading.start();
            for (int read = 0; read < heading.rounds; read++) {
                Block block = blocks.next();
                if (block == null) {
                    throw heading.cutShort(heading.rounds - read);
                }
                Match<?> before = match;
                match = block.start.read(() ->
                        heading.append(before, RecordText.read(block, List.of()).round()));
            }
            requireEnd(blocks, RecordFaults.MATCH_TOO_LONG.of(heading.rounds));
            return match;
        });
    }

    /** Reads a match of 맞고 or 고스톱. */
    public static GoStopMatch readGoStopMatch(String text) {
        return readMatch(text, GoStopMatch.class, RecordFaults.MATGO_OR_GOSTOP);
    }

    /** Reads a match of 광팔기. */
    public static GwangpalgiMatch readGwangpalgiMatch(String text) {
        return readMatch(text, GwangpalgiMatch.class, GameNames.of("gwangpalgi"));
    }

    /** Reads a match of 뽕. */
    public static PpongMatch readPpongMatch(String text) {
        return readMatch(text, PpongMatch.class, GameNames.of("ppong"));
    }

    private static <R extends Round<?>> R readRound(String text, Class<R> type, Phrase game) {
        RoundRecord record = read(text);
        if (!type.isInstance(record.round())) {
            throw Checks.unreadable(
                    record.line(),
                    RecordFaults.RECORD_OF_OTHER_GAME.of(
                            GameNames.of(record.round().rules()), game));
        }
        return type.cast(record.round());
    }

    private static <T extends Match<?>> T readMatch(String text, Class<T> type, Phrase game) {
        Match<?> match = readMatch(text);
        if (!type.isInstance(match)) {
            throw Checks.unreadable(RecordFaults.MATCH_OF_OTHER_GAME.of(GameNames.of(match.rules()), game));
        }
        return type.cast(match);
    }

    private static Block first(BlockReader blocks) throws IOException {
        Block block = blocks.next();
        if (block == null) {
            throw Checks.unreadable(1, RecordFaults.RECORD_MISSING.of());
        }
        return block;
    }

    private static void requireEnd(BlockReader blocks, FaultMessage reason) throws IOException {
        Block more = blocks.next();
        if (more != null) {
            throw more.start.fault(reason);
        }
    }
}
