package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Chain;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cards and counts of a round at one moment. A move changes a fresh copy, and nothing changes it once it is in a
 * final field. Hands and piles are fields and not arrays, so that a copy is one allocation.
 */
final class State {
    private static final Marks[] NO_MARKS = {Marks.NONE, Marks.NONE, Marks.NONE};

    Terms terms;
    private long hand0;
    private long hand1;
    private long hand2;
    private long pile0;
    private long pile1;
    private long pile2;
    long floor;
    private Marks[] marks;
    List<PpeokStack> stacks;
    Chain<Integer> goCalls;

    /** The index in the deck of the top of the stock. */
    int top;

    /** The seat to move; after a win, the winner. */
    int seat;

    /** The 피 that the turn in progress has earned so far. */
    int piOwed;

    GoStopQuestion question;

    /** The flipped card while it waits for a choice. */
    @Nullable
    Card flipped;

    @Nullable
    GoStopResultKind ending;

    State(Terms terms) {
        this.terms = terms;
        this.seat = terms.leader();
        this.marks = NO_MARKS;
        this.stacks = List.of();
        this.goCalls = Chain.empty();
        this.question = GoStopQuestion.TURN;
    }

    State(State other) {
        terms = other.terms;
        hand0 = other.hand0;
        hand1 = other.hand1;
        hand2 = other.hand2;
        pile0 = other.pile0;
        pile1 = other.pile1;
        pile2 = other.pile2;
        floor = other.floor;
        marks = other.marks;
        stacks = other.stacks;
        goCalls = other.goCalls;
        top = other.top;
        seat = other.seat;
        piOwed = other.piOwed;
        question = other.question;
        flipped = other.flipped;
        ending = other.ending;
    }

    GoStopRules rules() {
        return terms.calculator().rules();
    }

    int players() {
        return rules().players();
    }

    int after(int player) {
        return player + 1 == players() ? 0 : player + 1;
    }

    /** A player's opponents are indexed from the lowest seat. */
    static int opponent(int player, int index) {
        return index < player ? index : index + 1;
    }

    long hand(int player) {
        return player == 0 ? hand0 : player == 1 ? hand1 : hand2;
    }

    long pile(int player) {
        return player == 0 ? pile0 : player == 1 ? pile1 : pile2;
    }

    Marks marks(int player) {
        return marks[player];
    }

    void setHand(int player, long cards) {
        hand0 = player == 0 ? cards : hand0;
        hand1 = player == 1 ? cards : hand1;
        hand2 = player == 2 ? cards : hand2;
    }

    void setPile(int player, long cards) {
        pile0 = player == 0 ? cards : pile0;
        pile1 = player == 1 ? cards : pile1;
        pile2 = player == 2 ? cards : pile2;
    }

    void addToPile(int player, long cards) {
        setPile(player, pile(player) | cards);
    }

    void setMarks(int player, Marks changed) {
        marks = new Marks[] {marks[0], marks[1], marks[2]};
        marks[player] = changed;
    }

    /** Takes the top of the stock. */
    long draw() {
        return Masks.of(terms.deck().get(top++));
    }

    int stockSize() {
        return terms.deck().size() - top;
    }

    Deck stock() {
        return top == 0
                ? terms.deck()
                : Deck.of(terms.deck().toList().subList(top, terms.deck().size()));
    }

    /** A joker in hand stands for the card that it will draw, so every card is a turn. */
    int turnsLeft(int player) {
        return bitCount(hand(player)) + marks[player].flips();
    }

    int points(int player) {
        return terms.calculator().points(Masks.toSet(pile(player)));
    }

    int goes(int player) {
        return Collections.frequency(goCalls.toList(), player);
    }

    void end(GoStopResultKind kind, int winner) {
        ending = kind;
        seat = kind.hasWinner() ? winner : terms.leader();
        question = GoStopQuestion.TURN;
    }

    /** A copy that starts afresh at a step, with this stock. */
    State restarted(int step, Deck stock) {
        State copy = new State(this);
        copy.terms = terms.restarted(step, stock);
        copy.top = 0;
        return copy;
    }

    /** Everything that tells two states apart. */
    List<?> parts() {
        return Arrays.asList(
                rules(),
                terms.leader(),
                terms.nagari(),
                terms.firstStep(),
                stock(),
                hand0,
                hand1,
                hand2,
                pile0,
                pile1,
                pile2,
                floor,
                Arrays.asList(marks),
                stacks,
                goCalls.toList(),
                seat,
                piOwed,
                question,
                flipped,
                ending);
    }
}
