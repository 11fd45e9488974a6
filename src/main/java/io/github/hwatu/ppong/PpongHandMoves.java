package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Lists;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one hand of 뽕 may do. It answers that single question, by the referee's own code. To play whole rounds with
 * cards of your own, use {@link PpongRound#dealt}. Immutable.
 *
 * <p>Each way of making one throws {@link IllegalArgumentException} if the hand has a size that it can't have at that
 * moment, or a card more often than the table's decks do.
 */
public final class PpongHandMoves {
    /** A claim takes two cards out of a hand, and its discard a third. */
    private static final int SPENT_BY_A_CLAIM = 3;

    private final PpongRules rules;
    private final List<Card> hand;
    private final @Nullable PpongQuestion question;
    private final @Nullable Card openDiscard;
    private final int claimers;
    private final int seat;
    private final boolean hasBagaji;

    private PpongHandMoves(
            PpongRules rules,
            List<Card> hand,
            @Nullable PpongQuestion question,
            @Nullable Card openDiscard,
            int claimers) {
        int resting = hand.size() - (question == null || question == PpongQuestion.DRAW ? 0 : 1);
        boolean hasClaimed = resting == rules.handSize() - SPENT_BY_A_CLAIM;
        Checks.require(
                hasClaimed || (resting == rules.handSize() && question != PpongQuestion.DISCARD_AFTER_CLAIM),
                () -> PpongFaults.HAND_OF_ANOTHER_MOMENT.of(hand.size()));
        List<Card> cards = openDiscard == null ? hand : Lists.plus(hand, openDiscard);
        for (Card card : cards) {
            Checks.require(!card.isJoker(), () -> PpongFaults.HAND_HAS_JOKER.of(card));
            Checks.require(
                    Collections.frequency(cards, card) <= rules.decks(), () -> GameFaults.CARD_TOO_OFTEN.of(card));
        }
        if (question == PpongQuestion.DRAW) {
            Checks.within(
                    PpongFaults.THE_CLAIMERS, claimers, hasClaimed ? 1 : 0, rules.players() - (hasClaimed ? 0 : 1));
        }
        this.rules = rules;
        this.hand = Lists.sorted(hand);
        this.question = question;
        this.openDiscard = openDiscard;
        this.claimers = claimers;
        this.seat = 0;
        this.hasBagaji = false;
    }

    private PpongHandMoves(PpongHandMoves moves, int seat, boolean hasBagaji) {
        this.rules = moves.rules;
        this.hand = moves.hand;
        this.question = moves.question;
        this.openDiscard = moves.openDiscard;
        this.claimers = moves.claimers;
        this.seat = seat;
        this.hasBagaji = hasBagaji;
    }

    /**
     * Returns the moves of the player whose turn begins: to draw, to call 스톱, or to claim.
     *
     * @param openDiscard the discard of the player before; empty on the round's first turn
     * @param claimers how many players have claimed in this round, this one included
     */
    public static PpongHandMoves beforeDraw(
            PpongRules rules, List<Card> hand, Optional<Card> openDiscard, int claimers) {
        return new PpongHandMoves(rules, hand, PpongQuestion.DRAW, openDiscard.orElse(null), claimers);
    }

    /** Returns the moves of a player who has drawn, and holds that card too: to discard, or to show a combination. */
    public static PpongHandMoves afterDraw(PpongRules rules, List<Card> hand) {
        return new PpongHandMoves(rules, hand, PpongQuestion.DISCARD, null, 0);
    }

    /** Returns the discards of a player who has claimed, and has laid the pair down. */
    public static PpongHandMoves afterClaim(PpongRules rules, List<Card> hand) {
        return new PpongHandMoves(rules, hand, PpongQuestion.DISCARD_AFTER_CLAIM, null, 0);
    }

    /**
     * Returns the moves of a player whose turn it is not: a claim, at most.
     *
     * @param openDiscard another player's discard, until the next player draws or stops; otherwise empty
     */
    public static PpongHandMoves outOfTurn(PpongRules rules, List<Card> hand, Optional<Card> openDiscard) {
        return new PpongHandMoves(rules, hand, null, openDiscard.orElse(null), 0);
    }

    /**
     * Returns these moves for a seat other than 0. Only a refusal tells the difference, by naming it.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public PpongHandMoves withSeat(int seat) {
        return new PpongHandMoves(this, Checks.seat(seat, rules.players()), hasBagaji);
    }

    /** Returns these moves for a player whose declared 바가지 stands, or does not. Only such a player may withdraw it. */
    public PpongHandMoves withBagaji(boolean stands) {
        return new PpongHandMoves(this, seat, stands);
    }

    /** Returns the legal moves, in the order of {@link PpongRound#legalMoves}. */
    public List<PpongMove> legalMoves() {
        return PpongLegal.moves(state(), 0);
    }

    /** Returns why the move is refused; empty if it is legal. */
    public Optional<Violation> check(PpongMove move) {
        return Rounds.refusal(PpongLegal.refusal(state(), 0, move), seat, move);
    }

    /**
     * A table that has only these facts, with this player in seat 0. Where the table needs a card that bears on
     * nothing, any card is used.
     */
    private PpongState state() {
        PpongState state = new PpongState(rules);
        List<Card> claimed = List.of(Card.JAN_GWANG);
        boolean hasClaimed = hand.size() < rules.handSize();
        state.set(
                0,
                new Player(
                        hand, hasClaimed ? claimed : List.of(), hasBagaji ? Player.HIDDEN_BAGAJI : Player.NO_BAGAJI));
        for (int other = 1; other <= claimers - (hasClaimed ? 1 : 0); other++) {
            state.set(other, Player.EMPTY.withPile(claimed));
        }
        state.mover = question == null ? rules.players() - 1 : 0;
        state.question = question == null ? PpongQuestion.DRAW : question;
        state.discards = Chain.of(openDiscard == null ? List.of() : List.of(Card.JAN_GWANG, openDiscard));
        return state;
    }

    /** Returns the table's rules. */
    public PpongRules rules() {
        return rules;
    }

    /** Returns the hand, in card order. */
    public List<Card> hand() {
        return hand;
    }

    /** Returns what the player is asked; empty out of turn. */
    public Optional<PpongQuestion> question() {
        return Optional.ofNullable(question);
    }

    /** Returns the discard that could be claimed, if one was given. */
    public Optional<Card> openDiscard() {
        return Optional.ofNullable(openDiscard);
    }

    /** Returns the number of players who have claimed, as {@link #beforeDraw} was given it; otherwise 0. */
    public int claimers() {
        return claimers;
    }

    /** Returns the player's seat. */
    public int seat() {
        return seat;
    }

    /** Returns whether the player's 바가지 was said to stand. */
    public boolean hasBagaji() {
        return hasBagaji;
    }

    private List<?> parts() {
        return Arrays.asList(rules, hand, question, openDiscard, claimers, seat, hasBagaji);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongHandMoves that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** Names no card of the hand. */
    @Override
    public String toString() {
        return "PpongHandMoves[" + rules + ", seat " + seat + ", " + hand.size() + " in hand]";
    }
}
