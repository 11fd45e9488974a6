package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import io.github.hwatu.internal.Checks;

/** Refuses a setup from which the referee could not play on, or whose counts contradict each other. */
final class PositionCheck {
    /** Three jokers and a 자뻑, and then the flip meets two cards. */
    private static final int MOST_PI_OWED = 5;

    private final State state;
    private final GoStopRules rules;
    private final Floor floor;
    private long placed;

    PositionCheck(State state) {
        this.state = state;
        this.rules = state.rules();
        this.floor = new Floor(Masks.toSet(state.floor), state.stacks);
    }

    void run() {
        everyCardIsInOnePlace();
        floor.requireFits(rules);
        turnsFollowTheOrderOfPlay();
        theStockLasts();
        for (int seat = 0; seat < rules.players(); seat++) {
            countsFit(seat);
            shownCardsFit(seat);
        }
        if (endsAtTheDeal()) {
            Checks.require(
                    state.ending == Dealer.floorFourEnding(rules) && state.seat == state.terms.leader(),
                    () -> "four of a month on the floor end the round as "
                            + Dealer.floorFourEnding(rules).id());
        } else {
            floor.requirePlayable();
            theQuestionFits();
        }
        theTurnInProgressFits();
    }

    private void everyCardIsInOnePlace() {
        for (int seat = 0; seat < rules.players(); seat++) {
            place(state.hand(seat));
            place(state.pile(seat));
        }
        place(state.floor);
        place(floor.buried());
        place(state.flipped == null ? 0 : Masks.of(state.flipped));
        Deck stock = state.stock();
        for (int i = 0; i < stock.size(); i++) {
            place(Masks.of(stock.get(i)));
        }
        if (placed != Masks.of(rules.deck().toSet())) {
            Rounds.requireWholeDeck(Masks.toSet(placed).toList(), rules.deck());
        }
    }

    private void place(long cards) {
        if ((placed & cards) != 0) {
            throw new IllegalArgumentException(Masks.first(placed & cards) + " is in two places");
        }
        placed |= cards;
    }

    private boolean endsAtTheDeal() {
        return state.ending != null && nobodyHasPlayed() && Masks.monthsWithAtLeast(state.floor, 4) != 0;
    }

    private boolean nobodyHasPlayed() {
        return turnsTaken(state.terms.leader()) == 0;
    }

    private int turnsTaken(int seat) {
        return rules.handSize() - state.turnsLeft(seat);
    }

    /** Those from the leader up to the seat that plays next have taken one turn more than the rest. */
    private void turnsFollowTheOrderOfPlay() {
        int leader = state.terms.leader();
        int next = seatThatPlaysNext();
        int expected = state.turnsLeft(next) - (next == leader ? 0 : 1);
        Checks.require(
                state.turnsLeft(next) <= rules.handSize(),
                () -> "seat " + next + " has more than " + rules.handSize() + " cards and flip-only turns");
        for (int i = 0; i < rules.players(); i++) {
            int seat = (leader + i) % rules.players();
            expected = seat == next ? state.turnsLeft(next) : expected;
            if (state.turnsLeft(seat) != expected) {
                throw new IllegalArgumentException(
                        "seat " + seat + " has " + state.turnsLeft(seat) + " cards and flip-only turns, but seat "
                                + next + " plays next with " + state.turnsLeft(next) + " and seat " + leader + " led");
            }
        }
    }

    private int seatThatPlaysNext() {
        if (state.question == GoStopQuestion.CHONGTONG || state.ending == GoStopResultKind.CHONGTONG) {
            return state.terms.leader();
        }
        boolean hasPlayed = state.ending != null ? state.ending.hasWinner() : state.question != GoStopQuestion.TURN;
        return hasPlayed ? state.after(state.seat) : state.seat;
    }

    private void theStockLasts() {
        int needed = bitCount(Masks.of(state.stock().toSet()) & Masks.JOKERS);
        for (int seat = 0; seat < rules.players(); seat++) {
            needed += state.turnsLeft(seat) + bitCount(state.hand(seat) & Masks.JOKERS);
        }
        if (needed != state.stockSize()) {
            throw new IllegalArgumentException("the stock has " + state.stockSize() + " cards, but needs " + needed
                    + ": one for each turn left, and one for each joker in a hand or in the stock");
        }
    }

    private void countsFit(int seat) {
        Marks marks = state.marks(seat);
        int taken = turnsTaken(seat);
        int goes = state.goes(seat);
        int stacks = (int)
                state.stacks.stream().filter(stack -> stack.owner() == seat).count();
        boolean samppeok = state.ending == GoStopResultKind.SAMPPEOK && seat == state.seat;
        count(seat, "고", goes, 0, taken);
        count(seat, "폭탄", marks.bombs(), 0, taken);
        count(
                seat,
                "뻑",
                marks.ppeoks(),
                samppeok ? Referee.PPEOKS_TO_WIN : stacks,
                Math.min(taken, Referee.PPEOKS_TO_WIN - (samppeok ? 0 : 1)));
        count(
                seat,
                "flip-only turns",
                marks.flips(),
                0,
                2 * marks.bombs() + (rules.twoCardBomb() == TwoCardBomb.PLAIN ? taken : 0));
        count(
                seat,
                "points at its last 고",
                marks.pointsAtGo(),
                goes == 0 ? 0 : rules.line() + goes - 1,
                goes == 0 ? 0 : 99);
        int opening = Math.min(taken, Math.max(1, marks.ppeoks()));
        count(seat, "points of opening bonus", marks.bonus(), 0, rules.openingBonus() * opening * (opening + 1) / 2);
    }

    private static void count(int seat, String what, int count, int min, int max) {
        if (count < min || count > max) {
            throw new IllegalArgumentException(
                    "seat " + seat + " has " + count + " " + what + ", but the rest of the position "
                            + (count < min ? "needs at least " + min : "allows at most " + max));
        }
    }

    private void shownCardsFit(int seat) {
        long shown = state.marks(seat).shown();
        long elsewhere = Masks.of(state.stock().toSet());
        for (int other = state.after(seat); other != seat; other = state.after(other)) {
            elsewhere |= state.hand(other) | state.marks(other).shown();
        }
        long misplaced = shown & elsewhere;
        Checks.require(
                (shown & ~Masks.monthsWithAtLeast(shown, 3)) == 0,
                () -> "seat " + seat + " must have shown three or four cards of each month");
        Checks.require(
                misplaced == 0,
                () -> "seat " + seat + " has shown " + Masks.first(misplaced)
                        + ", which is in the stock or with another seat");
        count(seat, "months shown", state.marks(seat).shownMonths(), 0, rules.handSize());
    }

    private void theQuestionFits() {
        int seat = state.seat;
        if (state.ending != null) {
            Checks.require(
                    endingFits(state.ending),
                    () -> "the cards and counts don't end the round as "
                            + requireNonNull(state.ending).id());
            return;
        }
        boolean fits = switch (state.question) {
            case CHONGTONG -> nobodyHasPlayed() && isFirstToBeAskedChongtong();
            case TURN -> state.turnsLeft(seat) > 0;
            case TAKE -> bitCount(Legal.choices(state)) == 2;
            case GO_OR_STOP -> Referee.mustAnswerGoOrStop(state);
        };
        Checks.require(
                fits,
                () -> "seat " + seat + " is asked " + state.question.id() + ", which needs "
                        + switch (state.question) {
                            case CHONGTONG ->
                                "it to be the first from the leader with four of a month not yet shown, before any turn";
                            case TURN -> "a card or a flip-only turn";
                            case TAKE -> "a flipped card that matches two on the floor";
                            case GO_OR_STOP -> "points at or above the line, and above those of its last 고";
                        });
    }

    private boolean isFirstToBeAskedChongtong() {
        State dealt = new State(state);
        Dealer.askChongtongOrStart(dealt);
        return dealt.question == GoStopQuestion.CHONGTONG && dealt.seat == state.seat;
    }

    private boolean endingFits(GoStopResultKind ending) {
        return switch (ending) {
            case STOP -> Referee.mustAnswerGoOrStop(state);
            case CHONGTONG -> nobodyHasPlayed() && Masks.monthsWithAtLeast(state.hand(state.seat), 4) != 0;
            case SAMPPEOK -> true; // The count of 뻑 has been checked.
            case NAGARI -> state.turnsLeft(state.seat) == 0;
            case REDEAL -> false;
        };
    }

    private void theTurnInProgressFits() {
        boolean taking = state.ending == null && state.question == GoStopQuestion.TAKE;
        boolean starting = state.ending == null && state.question == GoStopQuestion.TURN;
        Checks.require(taking || state.flipped == null, () -> "a flipped card waits only while its seat is asked take");
        int forJokers = Landing.piForJokers(rules, bitCount(state.pile(state.seat) & Masks.JOKERS));
        count(state.seat, "피 owed to it", state.piOwed, 0, taking ? MOST_PI_OWED : starting ? forJokers : 0);
    }
}
