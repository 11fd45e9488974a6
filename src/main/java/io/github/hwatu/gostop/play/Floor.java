package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.month;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.JokerInPpeok;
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
     * @throws IllegalArgumentException if a card is a joker, a 뻑 does not have three cards on the floor, or two 뻑 share
     *     a month or a joker
     */
    public static Floor of(CardSet cards, List<PpeokStack> stacks) {
        Checks.require(!hasAny(Masks.of(cards), JOKERS), () -> PlayFaults.JOKER_ON_FLOOR.of());
        long seen = NONE;
        for (PpeokStack stack : stacks) {
            long month = Masks.ofMonth(stack.month());
            long held = union(month, Masks.of(stack.buried()));
            Checks.require(count(Masks.of(cards), month) == 3, () -> PlayFaults.PPEOK_NEEDS_THREE.of(stack.month()));
            Checks.require(!hasAny(seen, held), () -> PlayFaults.PPEOK_SHARED.of(stack.month()));
            seen = union(seen, held);
        }
        return new Floor(cards, inOrder(stacks));
    }

    static List<PpeokStack> inOrder(List<PpeokStack> stacks) {
        if (stacks.size() < 2) {
            return List.copyOf(stacks);
        }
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
        long jokers = NONE;
        for (PpeokStack stack : stacks) {
            jokers = union(jokers, Masks.of(stack.buried()));
        }
        return jokers;
    }

    /** Refuses a 뻑 that these rules could not have made. */
    void requireFits(GoStopRules rules) {
        stacks.forEach(stack -> Checks.within(PlayFaults.THE_PPEOKS_OWNER, stack.owner(), 0, rules.players() - 1));
        Checks.require(
                buried() == NONE || rules.jokerInPpeok() == JokerInPpeok.BURIED,
                () -> PlayFaults.BURIED_AGAINST_RULE.of());
    }

    /** Refuses four of a month, which end a round at the deal. */
    void requirePlayable() {
        long fours = Masks.monthsWithAtLeast(Masks.of(cards), 4);
        Checks.require(fours == NONE, () -> PlayFaults.FLOOR_HAS_FOUR.of(month(fours)));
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
