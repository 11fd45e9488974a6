package io.github.hwatu.text;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Sha256;
import io.github.hwatu.text.games.Formats;
import io.github.hwatu.text.lines.LineWriter;
import org.jspecify.annotations.Nullable;

/**
 * A host's promise of a deal: a salted SHA-256 hash that players get before play, and check the record against
 * afterwards. A changed card, rule, leader, mission or carry no longer matches. Immutable.
 *
 * <p>The bytes hashed are these lines in UTF-8, each ended by LF: {@code hwatu commitment} and the version of the
 * round's record; the {@code salt} line;
 * the {@code game} line; and the record's lines from the first {@code rule} or {@code leader} up to the first move,
 * all as {@link Records#write} gives them.
 */
public final class Commitment {
    private final String hex;

    private Commitment(String hex) {
        this.hex = hex;
    }

    /** Returns the commitment to a round's start. It is the same at every point of the round. */
    public static Commitment of(Round<?> round, Salt salt) {
        LineWriter lines = new LineWriter()
                .line("salt", salt.toHex())
                .line("game", round.rules().game());
        Formats.of(round.rules()).writeStart(round, lines);
        return new Commitment(new Sha256().add(lines.under("hwatu commitment")).finishInHex());
    }

    /**
     * Reads the hash that a player was given.
     *
     * @throws HwatuFormatException unless it is 64 hex digits
     */
    public static Commitment parse(String hex) {
        return new Commitment(Hex.parse(RecordFaults.COMMITMENT_MISSHAPEN, hex, 32, 32));
    }

    /** Returns whether the record has a salt, and with it is the deal that was promised. */
    public boolean matches(RoundRecord record) {
        return record.salt()
                .map(salt -> of(record.round(), salt))
                .filter(this::equals)
                .isPresent();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Commitment that && hex.equals(that.hex);
    }

    @Override
    public int hashCode() {
        return hex.hashCode();
    }

    /** Returns the 64 hex digits, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return hex;
    }
}
