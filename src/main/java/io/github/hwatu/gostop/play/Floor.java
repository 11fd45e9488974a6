package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.JokerInPpeok;
import io.github.hwatu.internal.Checks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The cards that lie face up, and the owners of the 뻑 among them. Immutable. */
public final class Floor {
    private final CardSet cards;
    private final List<PpeokStack> stacks;

    Floor(CardSet cards, List<PpeokStack> stacks) {
        this.cards = cards;
        this.stacks = stacks;
    }

    /**
     * Returns a floor with no 뻑. Three of a month on it count as dealt there.
     *
     * @throws IllegalArgumentException if a card is a joker
     */
    public static Floor of(CardSet cards) {
        return of(cards, List.of());
    }

    /**
     * Returns a floor with these 뻑.
     *
     * @throws IllegalArgumentException if a card is a joker, a 뻑 does not have three cards on the floor, or two 뻑
     *     share a month or a joker
     */
    public static Floor of(CardSet cards, List<PpeokStack> stacks) {
        Checks.require((Masks.of(cards) & Masks.JOKERS) == 0, () -> "a joker can't lie on the floor");
        long seen = 0;
        for (PpeokStack stack : stacks) {
            long month = Masks.ofMonth(stack.month());
            long held = month | Masks.of(stack.buried());
            Checks.require(
                    bitCount(Masks.of(cards) & month) == 3,
                    () -> "the 뻑 of month " + stack.month() + " needs three of its cards on the floor");
            Checks.require(
                    (seen & held) == 0,
                    () -> "the 뻑 of month " + stack.month() + " shares its month or a joker with another");
            seen |= held;
        }
        return new Floor(cards, inOrder(stacks));
    }

    static List<PpeokStack> inOrder(List<PpeokStack> stacks) {
        List<PpeokStack> sorted = new ArrayList<>(stacks);
        sorted.sort(Comparator.comparingInt(PpeokStack::month));
        return List.copyOf(sorted);
    }

    /** Returns the cards, those of each 뻑 included and buried jokers left out. */
    public CardSet cards() {
        return cards;
    }

    /** Returns the 뻑, by month. */
    public List<PpeokStack> stacks() {
        return stacks;
    }

    long buried() {
        long jokers = 0;
        for (PpeokStack stack : stacks) {
            jokers |= Masks.of(stack.buried());
        }
        return jokers;
    }

    /** Refuses a 뻑 that these rules could not have made. */
    void requireFits(GoStopRules rules) {
        stacks.forEach(stack -> Checks.within("the owner of a 뻑", stack.owner(), 0, rules.players() - 1));
        Checks.require(
                buried() == 0 || rules.jokerInPpeok() == JokerInPpeok.BURIED,
                () -> "a joker is buried in a 뻑, but the rule joker-in-ppeok is kept");
    }

    /** Refuses four of a month, which end a round at the deal. */
    void requirePlayable() {
        long fours = Masks.monthsWithAtLeast(Masks.of(cards), 4);
        Checks.require(fours == 0, () -> "all four cards of month " + Masks.month(fours) + " are on the floor");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Floor that && cards.equals(that.cards) && stacks.equals(that.stacks);
    }

    @Override
    public int hashCode() {
        return Objects.hash(cards, stacks);
    }

    @Override
    public String toString() {
        return "Floor[" + cards + (stacks.isEmpty() ? "" : ", " + stacks) + "]";
    }
}
