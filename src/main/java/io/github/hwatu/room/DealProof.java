package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.catalog.Arrangement;
import io.github.hwatu.game.Round;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.FairDeal;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import org.jspecify.annotations.Nullable;

/** What the host has promised of a deal, and the secret that will prove it once the round is over. */
final class DealProof {
    static final DealProof NONE = new DealProof(null, null, null, false);

    final @Nullable Commitment commitment;

    /** The secret of a deal in one step. */
    private final @Nullable Salt salt;

    /** The secret and the players' texts of a deal in two steps. */
    final @Nullable FairDeal fairDeal;

    /** Whether the host gave the round its deck. */
    final boolean isArranged;

    private DealProof(
            @Nullable Commitment commitment, @Nullable Salt salt, @Nullable FairDeal fairDeal, boolean isArranged) {
        this.commitment = commitment;
        this.salt = salt;
        this.fairDeal = fairDeal;
        this.isArranged = isArranged;
    }

    static DealProof inOneStep(Round<?> round, Salt salt, Arrangement given) {
        return new DealProof(Commitment.of(round, salt), salt, null, given.deck.isPresent());
    }

    static DealProof inTwoSteps(Commitment commitment, Salt secret) {
        return new DealProof(commitment, null, FairDeal.of(secret), false);
    }

    DealProof withText(int seat, String text) {
        return new DealProof(commitment, null, requireNonNull(fairDeal).withText(seat, text), false);
    }

    /** The commitment alone, which the players need in order to check the record of a voided round. */
    DealProof promiseOnly() {
        return new DealProof(commitment, null, null, false);
    }

    /** The record with the secret that proves its deal. */
    RoundRecord revealedIn(RoundRecord record) {
        RoundRecord tagged = isArranged ? record.withTag("deal", "arranged") : record;
        return fairDeal != null ? tagged.withFairDeal(fairDeal) : tagged.withSalt(requireNonNull(salt));
    }
}
