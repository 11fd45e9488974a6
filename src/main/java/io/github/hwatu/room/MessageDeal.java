package io.github.hwatu.room;

import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.RoundRecord;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What a message says of the latest deal: which round it is, what the host promised, and at its end every card. */
final class MessageDeal {
    final int roundNumber;
    final OptionalInt roundsLeft;
    final @Nullable Commitment commitment;
    final boolean isArranged;
    final boolean isWaitingForTexts;
    final @Nullable RoundRecord record;

    MessageDeal(
            int roundNumber,
            OptionalInt roundsLeft,
            @Nullable Commitment commitment,
            boolean isArranged,
            boolean isWaitingForTexts,
            @Nullable RoundRecord record) {
        this.roundNumber = roundNumber;
        this.roundsLeft = roundsLeft;
        this.commitment = commitment;
        this.isArranged = isArranged;
        this.isWaitingForTexts = isWaitingForTexts;
        this.record = record;
    }

    /** The record has every card and the secret, so only the message that ends the round has it. */
    static MessageDeal of(Table table, MessageKind kind) {
        Deal deal = table.deal;
        return new MessageDeal(
                table.progress.rounds,
                table.roundsLeft(),
                deal.proof.commitment,
                deal.proof.isArranged,
                deal.isWaitingForTexts(),
                kind == MessageKind.ROUND_ENDED || kind == MessageKind.VOIDED ? deal.record : null);
    }

    List<?> contents() {
        return Arrays.asList(roundNumber, roundsLeft, commitment, isArranged, isWaitingForTexts, record);
    }
}
