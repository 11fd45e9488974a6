package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.hasAny;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A 쇼당: a player of 고스톱 has shown a card that each opponent needs, and offered to end the round. The opponents answer
 * in order of play from the caller. Immutable.
 */
public final class Shodang {
    private static final int SEATS = 3;

    private final int caller;
    private final CardSet cards;

    /** For each answer so far, whether it accepts. */
    private final List<Boolean> answers;

    private Shodang(int caller, CardSet cards, List<Boolean> answers) {
        Checks.require(
                cards.size() >= 2 && !hasAny(Masks.of(cards), JOKERS) && answers.size() < SEATS,
                () -> PlayFaults.SHODANG_MISSHAPEN.of());
        this.caller = Checks.seat(caller, SEATS);
        this.cards = cards;
        this.answers = answers;
    }

    /**
     * Returns a 쇼당 that nobody has answered yet.
     *
     * @throws IllegalArgumentException unless the seat is from 0 to 2, and the cards are two month cards or more
     */
    public static Shodang of(int caller, CardSet cards) {
        return new Shodang(caller, cards, List.of());
    }

    /**
     * Returns this 쇼당 after the next opponent has accepted it.
     *
     * @throws IllegalArgumentException if both have answered
     */
    public Shodang withAcceptance() {
        return new Shodang(caller, cards, Lists.plus(answers, true));
    }

    /** As {@link #withAcceptance()}, after the next opponent has refused it. */
    public Shodang withRefusal() {
        return new Shodang(caller, cards, Lists.plus(answers, false));
    }

    /** Returns the seat that called it. */
    public int caller() {
        return caller;
    }

    /** Returns the cards that the caller showed, whether or not it still holds them. */
    public CardSet cards() {
        return cards;
    }

    /** Returns the seats that have accepted, in the order of their answers. */
    public List<Integer> accepted() {
        return seatsThatSaid(true);
    }

    /** Returns the seats that have refused, in the order of their answers. */
    public List<Integer> refused() {
        return seatsThatSaid(false);
    }

    /** The seat that answers next; the caller once both have answered. */
    int nextSeat() {
        return (caller + 1 + answers.size()) % SEATS;
    }

    boolean isAnswered() {
        return nextSeat() == caller;
    }

    boolean isAcceptedByBoth() {
        return accepted().size() == SEATS - 1;
    }

    private List<Integer> seatsThatSaid(boolean accepts) {
        List<Integer> turns =
                Lists.filter(Lists.tabulate(answers.size(), turn -> turn), turn -> answers.get(turn) == accepts);
        return Lists.map(turns, turn -> (caller + 1 + turn) % SEATS);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shodang that
                && caller == that.caller
                && cards.equals(that.cards)
                && answers.equals(that.answers);
    }

    @Override
    public int hashCode() {
        return Objects.hash(caller, cards, answers);
    }

    @Override
    public String toString() {
        return "Shodang[seat " + caller + ", " + cards + ", accepted by " + accepted() + ", refused by " + refused()
                + "]";
    }
}
