package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.hasAll;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A 뻑 on the floor: three cards of a month, marked as one player's. Immutable. */
public final class PpeokStack {
    private final int month;
    private final int owner;
    private final CardSet buried;

    private PpeokStack(int month, int owner, CardSet buried) {
        this.month = Checks.within(PlayFaults.THE_PPEOKS_MONTH, month, 1, 12);
        this.owner = Checks.within(PlayFaults.THE_PPEOKS_OWNER, owner, 0, 2);
        this.buried = buried;
    }

    /**
     * Returns a seat's 뻑 of a month.
     *
     * @throws IllegalArgumentException unless the month is from 1 to 12, and the seat from 0 to 2
     */
    public static PpeokStack of(int month, int owner) {
        return new PpeokStack(month, owner, CardSet.empty());
    }

    /**
     * Returns this 뻑 with jokers under it, as the rule {@code joker-in-ppeok buried} has them.
     *
     * @throws IllegalArgumentException if a card is no joker
     */
    public PpeokStack withBuried(CardSet jokers) {
        Checks.require(hasAll(JOKERS, Masks.of(jokers)), () -> PlayFaults.BURIED_NO_JOKER.of(jokers));
        return new PpeokStack(month, owner, jokers);
    }

    /** Returns the month. The three cards are on the floor. */
    public int month() {
        return month;
    }

    /** Returns the seat that made the 뻑. */
    public int owner() {
        return owner;
    }

    /** Returns the jokers that go to whoever takes it. They are not among the floor's cards. */
    public CardSet buried() {
        return buried;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpeokStack that
                && month == that.month
                && owner == that.owner
                && buried.equals(that.buried);
    }

    @Override
    public int hashCode() {
        return Objects.hash(month, owner, buried);
    }

    @Override
    public String toString() {
        return "PpeokStack[month " + month + ", seat " + owner + (buried.isEmpty() ? "" : ", " + buried) + "]";
    }
}
