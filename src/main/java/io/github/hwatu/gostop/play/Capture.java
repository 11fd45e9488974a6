package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.first;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.earnings.Earnings;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.NotInEquals;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one turn does to the floor. It answers that single question, by the referee's own code. To play whole rounds
 * with cards of your own, use {@link GoStopRound#dealt}. Immutable.
 *
 * <p>Where the flip meets two cards, the capture is not {@link #isFinished() finished}: ask the player for one of the
 * {@link #choices()}, and give the answer to {@link #take}. Then {@link #paidBy} tells what each opponent pays.
 */
public final class Capture {
    private final Turn turn;
    private final Floor before;

    @NotInEquals
    private final Floor after;

    /** A table with nothing on it but this floor, after the turn. */
    @NotInEquals
    private final State state;

    @NotInEquals
    private final List<Moment> moments;

    /** The floor card that the player chose for the flipped card, or none. */
    @NotInEquals
    private final long answer;

    private Capture(GoStopRules rules, Floor before, Turn turn, long answer) {
        this.turn = turn;
        this.before = before;
        this.answer = answer;
        state = new State(
                new RoundConstants(rules, GoStopStart.standard().withLeader(turn.seat()), RoundConstants.NO_CARDS));
        state.floor = Masks.of(before.cards());
        state.stacks = before.stacks();
        state.piOwed = Earnings.piForJokers(rules, turn.jokersPlayed());
        // A turn is final unless the seat has another.
        state.setCounts(turn.seat(), SeatCounts.NONE.withFlips(turn.isFinal() ? 0 : 1));
        moments = Landing.resolve(
                state, played(turn, state.floor), turn.move().named, turn.flippedJokers(), turn.flipped());
        if (answer != NONE) {
            Landing.take(state, answer);
        }
        after = before.after(toSet(state.floor), state.stacks);
    }

    /**
     * Returns what the turn does to the floor. A 폭탄 plays the cards of its month that are not on the floor.
     *
     * @throws IllegalArgumentException with the cause, if the turn can't be played on this floor under these rules: a
     *     card is in two places or not in the deck, a floor card must be named or does not match, a 폭탄 does not fit,
     *     the table has no such seat, or the turn takes three of a month from a {@link Floor#of(CardSet)}, which
     *     doesn't say whether they are a 뻑
     */
    public static Capture resolve(GoStopRules rules, Floor floor, Turn turn) {
        Checks.seat(turn.seat(), rules.players());
        floor.requireFits(rules);
        floor.requirePlayable();
        long cards = Masks.of(floor.cards());
        long played = played(turn, cards);
        long flips = union(turn.flipped(), turn.flippedJokers());
        long twice = union(common(union(cards, floor.buried()), union(played, flips)), common(played, flips));
        Checks.require(twice == NONE, () -> GameFaults.CARD_IN_TWO_PLACES.of(first(twice)));
        long jokers = union(turn.flippedJokers(), floor.buried());
        Checks.require(
                rules.jokers().containsAll(Masks.toSet(jokers))
                        && count(jokers) + turn.jokersPlayed() <= rules.jokers().size(),
                () -> PlayFaults.TURN_FOREIGN_JOKER.of());
        Checks.require(
                !turn.isFinal() || turn.move().kind() != GoStopMoveKind.BOMB, () -> PlayFaults.TURN_FINAL_BOMB.of());
        ViolationCode refusal = turn.move().kind() == GoStopMoveKind.BOMB
                ? Legal.bombRefusal(rules, cards, played)
                : Legal.landingRefusal(cards, played, turn.move().named);
        Rounds.requireLegal(Rounds.refusal(refusal, turn.seat(), turn.move()));
        return new Capture(rules, floor, turn, NONE);
    }

    private static long played(Turn turn, long floor) {
        return turn.move().kind() == GoStopMoveKind.BOMB ? minus(turn.move().cards, floor) : turn.move().cards;
    }

    /**
     * Returns the cards that a pile gives up for a debt: those of the smallest total worth that covers it, or all its 피
     * if none does. 국진 is not among them. It knows no house rule, where {@link #paidBy} follows them all.
     *
     * @throws IllegalArgumentException if the debt is negative
     */
    public static CardSet payment(CardSet pile, int debt) {
        return Masks.toSet(PiDebt.payment(Masks.of(pile), Checks.notNegative(PlayFaults.THE_DEBT, debt), false, NONE));
    }

    /**
     * Returns the cards to pay as {@link #payment} does, for a pile whose gukjin (국진) lies as pi (피) under the rule
     * {@code gukjin-paid}. Gukjin is then worth two, and is paid after every other card that is worth two.
     */
    public static CardSet paymentWithGukjin(CardSet pile, int debt) {
        return toSet(PiDebt.payment(Masks.of(pile), Checks.notNegative(PlayFaults.THE_DEBT, debt), true, NONE));
    }

    /** Returns the rules by which the turn was resolved. */
    public GoStopRules rules() {
        return state.rules();
    }

    /** Returns the floor as it was before the turn. */
    public Floor floorBefore() {
        return before;
    }

    /** Returns the turn that was resolved. */
    public Turn turn() {
        return turn;
    }

    /** Returns the floor card that was given to {@link #take}, if one was. */
    public Optional<Card> chosen() {
        return answer == NONE ? Optional.empty() : Optional.of(first(answer));
    }

    /** Returns whether every card has landed. */
    public boolean isFinished() {
        return state.flipped == null;
    }

    /** Returns the two floor cards that the flipped card may take; none once the capture is finished. */
    public CardSet choices() {
        return Masks.toSet(Legal.choices(state));
    }

    /**
     * Returns the whole turn's capture, with the flipped card taking this floor card.
     *
     * @throws IllegalArgumentException unless the card is one of the {@link #choices()}
     */
    public Capture take(Card floorCard) {
        Checks.require(
                choices().contains(floorCard),
                () -> isFinished()
                        ? PlayFaults.TAKE_WITHOUT_CHOICE.of(floorCard)
                        : PlayFaults.TAKE_NOT_A_CHOICE.of(floorCard, choices()));
        return new Capture(state.rules(), before, turn, Masks.of(floorCard));
    }

    /**
     * Returns the new floor. A flipped card that waits for a choice is not on it. Three of a month that
     * {@link Floor#of(CardSet)} left unsaid stay so.
     */
    public Floor floor() {
        return after;
    }

    /** Returns the cards that go to the player's pile, flipped and unearthed jokers included. */
    public CardSet taken() {
        return Masks.toSet(state.pile(turn.seat()));
    }

    /** Returns the moments, in the order in which they came about. */
    public List<Moment> moments() {
        return moments;
    }

    /** Returns the 피 that each opponent owes. */
    public int piOwed() {
        return state.piOwed;
    }

    /**
     * Returns the cards that an opponent with this pile pays for the turn.
     *
     * @throws IllegalStateException if the capture is not finished, or the rules need more facts: under
     *     {@code spare-wanted-pi}, or where a player places a 국진 that can be paid
     */
    public CardSet paidBy(CardSet pile) {
        if (rules().spareWantedPi() || (rules().gukjinPaid() && state.constants.playerPlacesGukjin)) {
            throw new IllegalStateException("under these rules, give paidBy the mission and where gukjin lies");
        }
        return paidBy(pile, Optional.empty(), GukjinPlacement.YEOLKKEUT);
    }

    /**
     * As {@link #paidBy(CardSet)}, under any rules.
     *
     * @param mission the round's mission, if it has one
     * @param gukjin where its holder has put 국진, and {@code YEOLKKEUT} until then. It matters only under {@code gukjin
     *     asked} and {@code movable}
     * @throws IllegalStateException if the capture is not finished
     */
    public CardSet paidBy(CardSet pile, Optional<Mission> mission, GukjinPlacement gukjin) {
        if (!isFinished()) {
            throw new IllegalStateException("the player has yet to take one of " + choices());
        }
        State placed = new State(state);
        placed.houseState = placed.houseState.withGukjin(requireNonNull(gukjin));
        return toSet(
                PiDebt.payment(Masks.of(pile), piOwed(), Gukjin.isPayable(placed), PiDebt.spared(rules(), mission)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Capture that
                && state.rules().equals(that.state.rules())
                && before.equals(that.before)
                && turn.equals(that.turn)
                && taken().equals(that.taken());
    }

    @Override
    public int hashCode() {
        return Objects.hash(before, turn, taken());
    }

    @Override
    public String toString() {
        return "Capture[" + rules() + ", " + before + ", " + turn + ", takes " + taken() + ", " + moments() + ", "
                + piOwed() + " owed" + (isFinished() ? "]" : ", asks " + choices() + "]");
    }
}
