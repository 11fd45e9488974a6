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
 * <p>The bytes hashed are these lines in UTF-8, each ended by LF: {@code hwatu commitment} and the lowest version of
 * the format that holds the round's start; the {@code salt} line; the {@code game} line; and the record's lines from
 * the first {@code rule} or {@code leader} up to the first move, all as {@link Records#write} gives them. For a
 * {@link FairDeal} the hash is of the secret in place of the cards, as the manual gives it.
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

    /**
     * Returns whether the record is the deal that was promised: by its salt, or by its secret for a deal in two steps.
     * A record whose cards don't follow from its own secret and texts matches nothing.
     */
    public boolean matches(RoundRecord record) {
        Round<?> round = record.round();
        boolean bySalt = record.salt().filter(salt -> equals(of(round, salt))).isPresent();
        return record.fairDeal()
                .map(deal -> (bySalt || isOf(deal, round)) && deal.gives(round))
                .orElse(bySalt);
    }

    /**
     * Returns whether the record is a deal in two steps that was made from the promised secret, and from texts that
     * include the player's own. If the player made that text up after getting this hash, the host could not have chosen
     * the cards alone.
     */
    public boolean matches(RoundRecord record, String ownText) {
        return record.fairDeal()
                .filter(deal ->
                        deal.texts().containsValue(ownText) && isOf(deal, record.round()) && deal.gives(record.round()))
                .isPresent();
    }

    private boolean isOf(FairDeal deal, Round<?> round) {
        return hex.equals(deal.method(round).commitment());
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
