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

    /** The cards of each three of a month of which nobody has said whether it is a 뻑. */
    final CardSet unsaid;

    Floor(CardSet cards, List<PpeokStack> stacks) {
        this(cards, stacks, CardSet.empty());
    }

    private Floor(CardSet cards, List<PpeokStack> stacks, CardSet unsaid) {
        this.cards = cards;
        this.stacks = stacks;
        this.unsaid = unsaid;
    }

    /**
     * Returns a floor of these cards, which doesn't say whether three of a month are a 뻑 or were dealt there. The 피
     * that is paid depends on that, so {@link Capture} refuses a turn that takes such three, and a {@link GoStopSetup}
     * refuses them if any seat has made a 뻑. Use {@link #of(CardSet, List)} to say.
     *
     * @throws IllegalArgumentException if a card is a joker
     */
    public static Floor of(CardSet cards) {
        requireNoJoker(cards);
        CardSet threes = cards.filter(card -> count(Masks.of(cards), Masks.ofMonth(card.month())) == 3);
        return new Floor(cards, List.of(), threes);
    }

    /**
     * Returns a floor with these 뻑. Any other three of a month were dealt there, also where the list is empty.
     *
     * @throws IllegalArgumentException if a card is a joker, a 뻑 does not have three cards on the floor, or two 뻑 share
     *     a month or a joker
     */
    public static Floor of(CardSet cards, List<PpeokStack> stacks) {
        requireNoJoker(cards);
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

    private static void requireNoJoker(CardSet cards) {
        Checks.require(!hasAny(Masks.of(cards), JOKERS), () -> PlayFaults.JOKER_ON_FLOOR.of());
    }

    /** This floor after a turn, which must not have taken an unsaid three. */
    Floor after(CardSet left, List<PpeokStack> stacksLeft) {
        Checks.require(left.containsAll(unsaid), () -> PlayFaults.THREE_UNSAID.of(unsaid.minus(left)));
        return new Floor(left, stacksLeft, unsaid);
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
        return other instanceof Floor that
                && cards.equals(that.cards)
                && stacks.equals(that.stacks)
                && unsaid.equals(that.unsaid);
    }

    @Override
    public int hashCode() {
        return Objects.hash(cards, stacks);
    }

    @Override
    public String toString() {
        return "Floor[" + cards + (stacks.isEmpty() ? "" : ", " + stacks)
                + (unsaid.isEmpty() ? "" : ", unsaid " + unsaid) + "]";
    }
}
