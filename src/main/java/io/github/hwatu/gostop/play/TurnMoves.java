package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.monthsWithAtLeast;
import static io.github.hwatu.card.mask.Masks.toSet;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.JokerChongtong;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a player may do on their turn, from a hand and a floor alone. It answers that single question, by the referee's
 * own code. To play whole rounds with cards of your own, use {@link GoStopRound#dealt}. Immutable.
 *
 * <p>쇼당 and the 총통 of {@code joker-chongtong first-turn} need more facts, and are legal only once those are given.
 * After a joker, draw its card and ask again with the new hand.
 */
public final class TurnMoves {
    private final GoStopRules rules;
    private final CardSet hand;
    private final CardSet floor;
    private final CardSet shown;
    private final int flipsLeft;
    private final int seat;
    private final boolean isFirstTurn;
    private final List<CardSet> shodangAgainst;

    private TurnMoves(GoStopRules rules, CardSet hand, CardSet floor, CardSet shown, int flipsLeft) {
        this.rules = rules;
        this.hand = hand;
        this.floor = floor;
        this.shown = shown;
        this.flipsLeft = flipsLeft;
        this.seat = 0;
        this.isFirstTurn = false;
        this.shodangAgainst = List.of();
    }

    private TurnMoves(TurnMoves turn, int seat, boolean isFirstTurn, List<CardSet> shodangAgainst) {
        this.rules = turn.rules;
        this.hand = turn.hand;
        this.floor = turn.floor;
        this.shown = turn.shown;
        this.flipsLeft = turn.flipsLeft;
        this.seat = seat;
        this.isFirstTurn = isFirstTurn;
        this.shodangAgainst = shodangAgainst;
    }

    /**
     * Returns the moves of a player who is to play a card.
     *
     * @param floor the cards that lie face up, those of each 뻑 included
     * @param shown the cards that the player has shown by 흔들기 or by playing on with 총통, and not those of a 쇼당
     * @param flipsLeft the player's flip-only turns: each 폭탄 gives one less than its cards, and each is used once
     * @throws IllegalArgumentException with the cause: a card is in two places or not in the deck, the floor has a
     *     joker or four of a month, the player has more turns than a hand has cards, or only part of a month is shown
     */
    public static TurnMoves of(GoStopRules rules, CardSet hand, CardSet floor, CardSet shown, int flipsLeft) {
        Floor.of(floor).requirePlayable();
        requireApart(rules, List.of(hand, floor));
        Checks.within(PlayFaults.THE_CARDS_IN_HAND, hand.size(), 0, rules.handSize());
        Checks.within(PlayFaults.THE_FLIPS_LEFT, flipsLeft, 0, rules.handSize() - hand.size());
        // Fewer than three of a month were no 흔들기, and would forbid one.
        long partly = minus(
                common(Masks.of(shown), monthsWithAtLeast(Masks.of(hand), 3)), monthsWithAtLeast(Masks.of(shown), 3));
        Checks.require(partly == NONE, () -> PlayFaults.SHOWN_IN_PART.of(toSet(partly)));
        return new TurnMoves(rules, hand, floor, shown, flipsLeft);
    }

    private static void requireApart(GoStopRules rules, List<CardSet> places) {
        CardSet left = rules.deck().toSet();
        for (CardSet cards : places) {
            CardSet wrong = cards.minus(left);
            Checks.require(
                    wrong.isEmpty(),
                    () -> (rules.deck().toSet().contains(wrong.first())
                                    ? GameFaults.CARD_IN_TWO_PLACES
                                    : GameFaults.CARD_NOT_IN_TABLE_DECK)
                            .of(wrong.first()));
            left = left.minus(cards);
        }
    }

    /**
     * Returns these moves for a seat other than 0. Only a refusal tells the difference, by naming it.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public TurnMoves withSeat(int seat) {
        return new TurnMoves(this, Checks.seat(seat, rules.players()), isFirstTurn, shodangAgainst);
    }

    /**
     * Returns these moves for the player's first turn.
     *
     * @throws IllegalArgumentException unless the hand is whole
     */
    public TurnMoves asFirstTurn() {
        Checks.within(PlayFaults.THE_CARDS_IN_HAND, hand.size(), rules.handSize(), rules.handSize());
        return new TurnMoves(this, seat, true, shodangAgainst);
    }

    /**
     * Returns these moves with the facts that 쇼당 needs. It is legal only in 고스톱, under the rule {@code shodang}.
     *
     * @param opponentsPiles the pile of each opponent
     * @param hasCalledGo whether this player has called 고
     * @param wasCalled whether anybody has called 쇼당 in this round
     * @throws IllegalArgumentException unless there is a pile for each opponent, and no card is in two places
     */
    public TurnMoves withShodang(List<CardSet> opponentsPiles, boolean hasCalledGo, boolean wasCalled) {
        Checks.within(PlayFaults.THE_OPPONENTS_PILES, opponentsPiles.size(), rules.players() - 1, rules.players() - 1);
        requireApart(rules, Lists.concat(List.of(hand, floor), opponentsPiles));
        return new TurnMoves(
                this, seat, isFirstTurn, hasCalledGo || wasCalled ? List.of() : List.copyOf(opponentsPiles));
    }

    /** Returns the legal moves, in the order of {@link GoStopRound#legalMoves}. */
    public List<GoStopMove> legalMoves() {
        return Legal.moves(state(), seat);
    }

    /** Returns why the move is refused; empty if it is legal. */
    public Optional<Violation> check(GoStopMove move) {
        return Rounds.refusal(Legal.refusal(state(), seat, move), seat, move);
    }

    /**
     * Returns the cards of each month of which the hand has all four, and has not shown them. Straight after the deal,
     * such four are a chongtong (총통).
     */
    public CardSet chongtong() {
        return toSet(Legal.chongtong(state(), seat));
    }

    /** A table with nothing on it but these facts. */
    private State state() {
        boolean lacksTheFact = rules.jokerChongtong() == JokerChongtong.FIRST_TURN && !isFirstTurn;
        GoStopRules known = lacksTheFact ? rules.withJokerChongtong(JokerChongtong.OFF) : rules;
        State state =
                new State(new RoundConstants(known, GoStopStart.standard().withLeader(seat), RoundConstants.NO_CARDS));
        state.setHand(seat, Masks.of(hand));
        state.floor = Masks.of(floor);
        state.setCounts(SeatCounts.NONE.withShown(Masks.of(shown)).withFlips(flipsLeft));
        for (int index = 0; index < shodangAgainst.size(); index++) {
            state.setPile(State.opponent(seat, index), Masks.of(shodangAgainst.get(index)));
        }
        return state;
    }

    /** Returns the table's rules. */
    public GoStopRules rules() {
        return rules;
    }

    /** Returns the player's hand. */
    public CardSet hand() {
        return hand;
    }

    /** Returns the cards that lie face up. */
    public CardSet floor() {
        return floor;
    }

    /** Returns the cards that the player has shown. */
    public CardSet shown() {
        return shown;
    }

    /** Returns the player's flip-only turns. */
    public int flipsLeft() {
        return flipsLeft;
    }

    /** Returns the player's seat. */
    public int seat() {
        return seat;
    }

    /** Returns whether it was said to be the player's first turn. */
    public boolean isFirstTurn() {
        return isFirstTurn;
    }

    /** Returns the opponents' piles, if they were given and the player may still call 쇼당; otherwise none. */
    public List<CardSet> shodangAgainst() {
        return shodangAgainst;
    }

    private List<?> parts() {
        return List.of(rules, hand, floor, shown, flipsLeft, seat, isFirstTurn, shodangAgainst);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TurnMoves that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** Names no card of the hand. */
    @Override
    public String toString() {
        return "TurnMoves[" + rules + ", seat " + seat + ", " + hand.size() + " in hand, floor " + floor + "]";
    }
}
