package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.RoundRecord;
import org.jspecify.annotations.Nullable;

/**
 * A table's latest round, from the host's commitment until the next round begins. It may wait for texts, is then in
 * play, and ends settled or voided.
 */
final class Deal {
    final DealProof proof;

    /** Null until the cards are dealt, and again once the round is voided or the table is {@link #cleared}. */
    final @Nullable Round<Move> round;

    /** Null until the round is over or voided. */
    final @Nullable RoundRecord record;

    /** Null unless a round for coins is over, and the table has not been cleared since. */
    final @Nullable Settlement settlement;

    /** A round is paid as the version that dealt it would have paid it. */
    final JournalVersion dealtUnder;

    private Deal(
            DealProof proof,
            @Nullable Round<Move> round,
            @Nullable RoundRecord record,
            @Nullable Settlement settlement,
            JournalVersion dealtUnder) {
        this.proof = proof;
        this.round = round;
        this.record = record;
        this.settlement = settlement;
        this.dealtUnder = dealtUnder;
    }

    static Deal none(JournalVersion version) {
        return promised(DealProof.NONE, version);
    }

    static Deal promised(DealProof proof, JournalVersion version) {
        return new Deal(proof, null, null, null, version);
    }

    @SuppressWarnings("unchecked") // A round gets only moves that its own game has read or chosen.
    static Deal of(Round<?> round, DealProof proof, JournalVersion version) {
        return new Deal(proof, (Round<Move>) round, null, null, version);
    }

    Deal withText(int seat, String text) {
        return promised(proof.withText(seat, text), dealtUnder);
    }

    Deal after(int seat, Move move) {
        return new Deal(proof, dealt().apply(seat, move), null, null, dealtUnder);
    }

    Deal settled(RoundRecord whole, @Nullable Settlement paid) {
        return new Deal(proof, round, whole, paid, dealtUnder);
    }

    Deal voided(RoundRecord whole, JournalVersion version) {
        return new Deal(proof.promiseOnly(), null, whole.withTag("round", "voided"), null, version);
    }

    /** The round and its settlement are taken off the table. Only the record stays, for the host's archive. */
    Deal cleared(JournalVersion version) {
        return new Deal(DealProof.NONE, null, record, null, version);
    }

    /** The round, where one must have been dealt. */
    Round<Move> dealt() {
        return requireNonNull(round);
    }

    boolean isPlaying() {
        return round != null && !round.isOver();
    }

    boolean isWaitingForTexts() {
        return proof.fairDeal != null && round == null;
    }

    /**
     * The wait for texts counts as part of its round, since a host that could drop a commitment could choose among
     * deals.
     */
    boolean isUnderWay() {
        return isPlaying() || isWaitingForTexts();
    }
}
