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
import io.github.hwatu.internal.NotInEquals;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cards and counts of a round at one moment. A move changes a fresh copy, and nothing changes it once it is in a
 * final field. Hands and piles are fields and not arrays, so that a copy is one allocation.
 */
final class State {
    private static final SeatCounts[] NO_COUNTS = {SeatCounts.NONE, SeatCounts.NONE, SeatCounts.NONE};

    RoundConstants constants;
    private long hand0;
    private long hand1;
    private long hand2;
    private long pile0;
    private long pile1;
    private long pile2;
    long floor;
    private SeatCounts[] counts;
    List<PpeokStack> stacks;
    Chain<Integer> goCalls;
    HouseRuleState houseState;

    /** The index in the deck of the top of the stock. */
    @NotInEquals("Only a round has drawn from its deck, and rounds are compared by their moves")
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

    State(RoundConstants constants) {
        this.constants = constants;
        this.mover = constants.start.leader();
        this.counts = NO_COUNTS;
        this.stacks = List.of();
        this.goCalls = Chain.empty();
        this.houseState = HouseRuleState.EMPTY;
        this.question = GoStopQuestion.TURN;
    }

    State(State other) {
        constants = other.constants;
        hand0 = other.hand0;
        hand1 = other.hand1;
        hand2 = other.hand2;
        pile0 = other.pile0;
        pile1 = other.pile1;
        pile2 = other.pile2;
        floor = other.floor;
        counts = other.counts;
        stacks = other.stacks;
        goCalls = other.goCalls;
        houseState = other.houseState;
        top = other.top;
        mover = other.mover;
        piOwed = other.piOwed;
        question = other.question;
        flipped = other.flipped;
        ending = other.ending;
    }

    GoStopRules rules() {
        return constants.rules;
    }

    GoStopStart start() {
        return constants.start;
    }

    int leader() {
        return constants.start.leader();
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

    /** The mover's counts. */
    SeatCounts counts() {
        return counts[mover];
    }

    /** Changes the mover's counts. */
    void setCounts(SeatCounts changed) {
        setCounts(mover, changed);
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

    SeatCounts counts(int player) {
        return counts[player];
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

    void setCounts(int player, SeatCounts changed) {
        counts = new SeatCounts[] {counts[0], counts[1], counts[2]};
        counts[player] = changed;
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
        Shodang shodang = houseState.shodang;
        return union(
                counts[player].shown, shodang != null && shodang.caller() == player ? Masks.of(shodang.cards()) : NONE);
    }

    /** Takes the top of the stock. */
    long draw() {
        return Masks.of(constants.deck.get(top++));
    }

    /** Takes so many cards off the top of the stock. */
    long draw(int count) {
        long cards = NONE;
        for (int i = 0; i < count; i++) {
            cards = union(cards, Masks.of(constants.deck.get(top + i)));
        }
        top += count;
        return cards;
    }

    int stockSize() {
        return constants.deck.size() - top;
    }

    Deck stock() {
        return top == 0 ? constants.deck : Deck.of(constants.deck.toList().subList(top, constants.deck.size()));
    }

    /** A joker in hand stands for the card that it will draw, so every card is a turn. */
    int turnsLeft(int player) {
        return count(hand(player)) + counts[player].flips;
    }

    int points(int player) {
        return constants.playerPlacesGukjin
                ? Gukjin.points(this, player, Gukjin.asAnswered(this))
                : constants.calculator.points(toSet(pile(player)));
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
        copy.constants = constants.with(start().at(step), stock);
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
                        houseState.gukjin != null,
                        "gukjin as " + Gukjin.asAnswered(this).id())
                .addIf(houseState.shodang != null, String.valueOf(houseState.shodang))
                .addIf(goCalls.size() > 0, "go calls " + goCalls.toList());
        for (int player = 0; player < players(); player++) {
            text.add(counts[player]
                    .describe(player)
                    .count(houseState.runs.get(player), "without a capture")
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
                Arrays.asList(counts),
                stacks,
                goCalls.toList(),
                houseState,
                mover,
                piOwed,
                question,
                flipped,
                ending);
    }
}
