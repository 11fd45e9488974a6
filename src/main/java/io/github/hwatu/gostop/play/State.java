package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Lists;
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
    Extras extras;

    /** The index in the deck of the top of the stock. */
    int top;

    /** The seat that play waits for; {@link Round#NO_SEAT} once the round is over. */
    int mover;

    /** The 피 that the turn in progress has earned so far. */
    int piOwed;

    /** What the mover is asked; null once the round is over. */
    @Nullable
    GoStopQuestion question;

    /** The flipped card while it waits for a choice. */
    @Nullable
    Card flipped;

    @Nullable
    Ending ending;

    State(Terms terms) {
        this.terms = terms;
        this.mover = terms.start.leader();
        this.marks = NO_MARKS;
        this.stacks = List.of();
        this.goCalls = Chain.empty();
        this.extras = Extras.EMPTY;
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
        extras = other.extras;
        top = other.top;
        mover = other.mover;
        piOwed = other.piOwed;
        question = other.question;
        flipped = other.flipped;
        ending = other.ending;
    }

    GoStopRules rules() {
        return terms.rules;
    }

    GoStopStart start() {
        return terms.start;
    }

    int leader() {
        return terms.start.leader();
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

    static int indexAmongOpponents(int player, int opponent) {
        return opponent < player ? opponent : opponent - 1;
    }

    /** The mover's hand. */
    long hand() {
        return hand(mover);
    }

    /** The mover's marks. */
    Marks marks() {
        return marks[mover];
    }

    /** Changes the mover's marks. */
    void mark(Marks changed) {
        setMarks(mover, changed);
    }

    long hand(int player) {
        return player == 0 ? hand0 : player == 1 ? hand1 : hand2;
    }

    long pile(int player) {
        return player == 0 ? pile0 : player == 1 ? pile1 : pile2;
    }

    /** The cards of every pile. */
    long piles() {
        return union(pile0, union(pile1, pile2));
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
        setPile(player, union(pile(player), cards));
    }

    void setMarks(int player, Marks changed) {
        marks = new Marks[] {marks[0], marks[1], marks[2]};
        marks[player] = changed;
    }

    /** Cards come down on the floor, and stay. */
    void stay(long cards) {
        floor = union(floor, cards);
    }

    /** Cards go to the mover's pile, with the floor cards that they take. */
    void capture(long cards, long floorCards) {
        floor = minus(floor, floorCards);
        addToPile(mover, union(cards, floorCards));
    }

    void addStack(PpeokStack stack) {
        stacks = Floor.inOrder(Lists.plus(stacks, stack));
    }

    /** Takes the 뻑 of a month off the list; null if there is none. */
    @Nullable
    PpeokStack removeStack(int month) {
        for (PpeokStack stack : stacks) {
            if (stack.month() == month) {
                stacks = stacks.size() == 1 ? List.of() : Lists.filter(stacks, other -> other.month() != month);
                return stack;
            }
        }
        return null;
    }

    /** Every card that a seat has shown: for 흔들기, 총통 or 쇼당. */
    long shownBy(int player) {
        Shodang shodang = extras.shodang;
        return union(
                marks[player].shown, shodang != null && shodang.caller() == player ? Masks.of(shodang.cards()) : NONE);
    }

    /** Takes the top of the stock. */
    long draw() {
        return Masks.of(terms.deck.get(top++));
    }

    /** Takes so many cards off the top of the stock. */
    long draw(int count) {
        long cards = NONE;
        for (int i = 0; i < count; i++) {
            cards = union(cards, Masks.of(terms.deck.get(top + i)));
        }
        top += count;
        return cards;
    }

    int stockSize() {
        return terms.deck.size() - top;
    }

    Deck stock() {
        return top == 0 ? terms.deck : Deck.of(terms.deck.toList().subList(top, terms.deck.size()));
    }

    /** A joker in hand stands for the card that it will draw, so every card is a turn. */
    int turnsLeft(int player) {
        return count(hand(player)) + marks[player].flips;
    }

    int points(int player) {
        return terms.playerPlacesGukjin
                ? Gukjin.points(this, player, Gukjin.asAnswered(this))
                : terms.calculator.points(toSet(pile(player)));
    }

    int goes(int player) {
        return goCalls.size() == 0 ? 0 : Collections.frequency(goCalls.toList(), player);
    }

    State ask(int player, GoStopQuestion asked) {
        mover = player;
        // Most moves leave the question as it was, and to store a reference costs more than to compare it.
        if (question != asked) {
            question = asked;
            ending = null;
        }
        return this;
    }

    State end(GoStopResultKind kind, int by) {
        mover = Round.NO_SEAT;
        question = null;
        ending = new Ending(kind, by);
        piOwed = 0;
        return this;
    }

    boolean endedAs(GoStopResultKind kind) {
        return ending != null && ending.kind == kind;
    }

    /** The seat that won; {@link Round#NO_SEAT} if none has. */
    int winner() {
        return ending != null && ending.kind.hasWinner() ? ending.by : Round.NO_SEAT;
    }

    /** The flipped card that waits, as a set. */
    long waiting() {
        return flipped == null ? NONE : Masks.of(flipped);
    }

    /** A copy that starts afresh at a step, with this stock. */
    State restarted(int step, Deck stock) {
        State copy = new State(this);
        copy.terms = terms.with(start().at(step), stock);
        copy.top = 0;
        return copy;
    }

    /** All that everybody can see, for a {@code toString}. */
    String describe(String type) {
        Description text = new Description(type)
                .add(rules().toString())
                .add(start().toString())
                .add(
                        ending != null
                                ? "over as " + ending
                                : "seat " + mover + " is asked "
                                        + requireNonNull(question).id())
                .add(new Floor(toSet(floor), stacks).toString())
                .addIf(flipped != null, "flipped " + flipped)
                .count(piOwed, "pi owed")
                .addIf(
                        extras.gukjin != null,
                        "gukjin as " + Gukjin.asAnswered(this).id())
                .addIf(extras.shodang != null, String.valueOf(extras.shodang))
                .addIf(goCalls.size() > 0, "go calls " + goCalls.toList());
        for (int player = 0; player < players(); player++) {
            text.add(marks[player]
                    .describe(player)
                    .count(extras.runs.get(player), "without a capture")
                    .add("pile (" + toSet(pile(player)) + ")")
                    .toString());
        }
        return text.toString();
    }

    /** Everything that tells two states apart. */
    List<?> parts() {
        return Arrays.asList(
                rules(),
                start(),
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
                extras,
                mover,
                piOwed,
                question,
                flipped,
                ending);
    }
}
