package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.first;
import static io.github.hwatu.card.mask.Masks.hasAll;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.monthsWithAtLeast;
import static io.github.hwatu.card.mask.Masks.union;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.earnings.Earnings;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import java.util.Collections;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Refuses a setup from which the referee could not play on, or whose counts contradict each other. */
final class PositionCheck {

    /** More than all the 열끗, 띠 and 피 score by their counts. */
    private static final int MOST_FOR_COUNTS = 57;

    private final State state;
    private final GoStopRules rules;
    private final Floor floor;
    private long placed;

    PositionCheck(State state) {
        this.state = state;
        this.rules = state.rules();
        this.floor = new Floor(Masks.toSet(state.floor), state.stacks);
    }

    /** A bound on what a turn can be owed: for 자뻑, and for three jokers. */
    static int mostPiOwed(GoStopRules rules) {
        return 2 + 3 * rules.jokerTakes();
    }

    /** A bound on a pile's points. Fewer 광 may score more than all five do. */
    static int mostPoints(GoStopRules rules) {
        int sets = rules.godoriPoints() + rules.hongdanPoints() + rules.cheongdanPoints() + rules.chodanPoints();
        int gwang = rules.threeGwangPoints()
                + rules.threeGwangRainPoints()
                + rules.fourGwangPoints()
                + rules.fourGwangRainPoints()
                + rules.fiveGwangPoints();
        for (OwnSet set : rules.sets()) {
            sets += set.points();
        }
        return MOST_FOR_COUNTS + sets + gwang;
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
        new HouseRuleCheck(state).run();
        if (endsAtTheDeal()) {
            GoStopResultKind kind = Dealer.floorFourEnding(rules);
            Checks.require(
                    new Ending(kind, state.leader()).equals(state.ending),
                    () -> PositionFaults.POSITION_FLOOR_FOUR.of(kind.id()));
        } else {
            floor.requirePlayable();
            if (state.ending != null) {
                theEndingFits(state.ending);
            } else {
                theQuestionFits(requireNonNull(state.question));
            }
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
        place(state.waiting());
        Deck stock = state.stock();
        for (int i = 0; i < stock.size(); i++) {
            place(Masks.of(stock.get(i)));
        }
        if (placed != Masks.of(rules.deck().toSet())) {
            Rounds.requireWholeDeck(Masks.toSet(placed).toList(), rules.deck());
        }
    }

    private void place(long cards) {
        if (hasAny(placed, cards)) {
            throw Checks.refused(GameFaults.CARD_IN_TWO_PLACES.of(first(common(placed, cards))));
        }
        placed = union(placed, cards);
    }

    private boolean endsAtTheDeal() {
        return state.ending != null && nobodyHasPlayed() && Masks.monthsWithAtLeast(state.floor, 4) != 0;
    }

    private boolean nobodyHasPlayed() {
        return turnsTaken(state.leader()) == 0;
    }

    private int turnsTaken(int seat) {
        return rules.handSize() - state.turnsLeft(seat);
    }

    /** Those from the leader up to the seat that plays next have taken one turn more than the rest. */
    private void turnsFollowTheOrderOfPlay() {
        int leader = state.leader();
        int next = seatThatPlaysNext();
        int expected = state.turnsLeft(next) - (next == leader ? 0 : 1);
        Checks.require(
                state.turnsLeft(next) <= rules.handSize(),
                () -> PositionFaults.POSITION_TOO_MANY_TURNS.of(next, rules.handSize()));
        for (int i = 0; i < rules.players(); i++) {
            int seat = (leader + i) % rules.players();
            expected = seat == next ? state.turnsLeft(next) : expected;
            if (state.turnsLeft(seat) != expected) {
                throw Checks.refused(PositionFaults.POSITION_OUT_OF_ORDER.of(
                        seat, state.turnsLeft(seat), next, state.turnsLeft(next), leader));
            }
        }
    }

    private int seatThatPlaysNext() {
        if (state.ending != null) {
            return switch (state.ending.kind) {
                case CHONGTONG -> nobodyHasPlayed() ? state.leader() : state.ending.by;
                case REDEAL -> state.leader();
                case NAGARI, FORFEIT -> firstWithTheMostTurns();
                case STOP, SAMPPEOK, HEODANG, PUSH -> state.after(state.ending.by);
            };
        }
        return switch (requireNonNull(state.question)) {
            case CHONGTONG -> state.leader();
            case TURN -> state.mover;
            case SHODANG -> state.houseState.shodang == null ? state.mover : state.houseState.shodang.caller();
            case TAKE, GUKJIN, GO_OR_STOP -> state.after(state.mover);
        };
    }

    /** Where a round may end in the middle of anybody's turn, the turns that are left tell whose it would be. */
    private int firstWithTheMostTurns() {
        return Collections.max(
                Lists.tabulate(rules.players(), i -> (state.leader() + i) % rules.players()),
                Comparator.comparingInt(state::turnsLeft));
    }

    private void theStockLasts() {
        int needed = count(Masks.of(state.stock().toSet()), JOKERS);
        for (int seat = 0; seat < rules.players(); seat++) {
            needed += state.turnsLeft(seat) + count(state.hand(seat), JOKERS);
        }
        if (needed != state.stockSize()) {
            throw Checks.refused(PositionFaults.POSITION_STOCK_SIZE.of(state.stockSize(), needed));
        }
    }

    private void countsFit(int seat) {
        SeatCounts counts = state.counts(seat);
        int taken = turnsTaken(seat);
        int goes = state.goes(seat);
        int stacks = 0;
        for (PpeokStack stack : state.stacks) {
            stacks += stack.owner() == seat ? 1 : 0;
        }
        boolean samppeok = state.endedAs(GoStopResultKind.SAMPPEOK) && seat == state.winner();
        requireCount(seat, PositionFaults.GOES, goes, 0, taken);
        requireCount(seat, PositionFaults.BOMBS, counts.bombs, 0, taken);
        requireCount(
                seat,
                PositionFaults.PPEOKS,
                counts.ppeoks,
                samppeok ? Referee.PPEOKS_TO_WIN : stacks,
                Math.min(taken, Referee.PPEOKS_TO_WIN - (samppeok ? 0 : 1)));
        requireCount(
                seat,
                PositionFaults.FLIPS,
                counts.flips,
                0,
                2 * counts.bombs + (rules.twoCardBomb() == TwoCardBomb.PLAIN ? taken : 0));
        requireCount(
                seat,
                PositionFaults.POINTS_AT_GO,
                counts.pointsAtGo,
                goes == 0 ? 0 : rules.line() + goes - 1,
                goes == 0 ? 0 : mostPoints(rules));
        int opening = Math.min(taken, Math.max(1, counts.ppeoks));
        requireCount(seat, PositionFaults.BONUS, counts.bonus, 0, rules.openingBonus() * opening * (opening + 1) / 2);
    }

    static void requireCount(int seat, Phrase what, int count, int min, int max) {
        Checks.require(count >= min, () -> PositionFaults.POSITION_COUNT_TOO_LOW.of(seat, count, what, min));
        Checks.require(count <= max, () -> PositionFaults.POSITION_COUNT_TOO_HIGH.of(seat, count, what, max));
    }

    private void shownCardsFit(int seat) {
        long shaken = state.counts(seat).shown;
        long elsewhere = Masks.of(state.stock().toSet());
        for (int other = state.after(seat); other != seat; other = state.after(other)) {
            elsewhere = union(elsewhere, union(state.hand(other), state.shownBy(other)));
        }
        long misplaced = common(state.shownBy(seat), elsewhere);
        Checks.require(
                hasAll(monthsWithAtLeast(shaken, 3), shaken), () -> PositionFaults.POSITION_SHOWN_TOO_FEW.of(seat));
        Checks.require(misplaced == NONE, () -> PositionFaults.POSITION_SHOWN_ELSEWHERE.of(seat, first(misplaced)));
        requireCount(seat, PositionFaults.MONTHS_SHOWN, state.counts(seat).shownMonths(), 0, rules.handSize());
    }

    private void theQuestionFits(GoStopQuestion question) {
        Phrase lacking = switch (question) {
            case CHONGTONG ->
                unless(
                        nobodyHasPlayed() && isFirstToBeAskedChongtong() && !Dealer.hasTwoChongtong(state),
                        PositionFaults.FOR_CHONGTONG);
            case TURN -> unless(state.turnsLeft(state.mover) > 0, PositionFaults.FOR_A_TURN);
            case TAKE -> unless(count(Legal.choices(state)) == 2, PositionFaults.FOR_A_TAKE);
            case GO_OR_STOP -> unless(Referee.mustAnswerGoOrStop(state, state.mover), PositionFaults.FOR_GO_OR_STOP);
            case GUKJIN -> unless(Gukjin.mustBeAsked(state, state.mover), PositionFaults.FOR_GUKJIN);
            case SHODANG ->
                unless(
                        state.houseState.shodang != null
                                && !state.houseState.shodang.isAnswered()
                                && state.houseState.shodang.nextSeat() == state.mover,
                        PositionFaults.FOR_SHODANG);
        };
        if (lacking != null) {
            throw Checks.refused(PositionFaults.POSITION_WRONG_QUESTION.of(state.mover, question.id(), lacking));
        }
    }

    private static @Nullable Phrase unless(boolean fits, Phrase needed) {
        return fits ? null : needed;
    }

    private boolean isFirstToBeAskedChongtong() {
        State dealt = new State(state);
        Dealer.askChongtongOrStart(dealt);
        return dealt.question == GoStopQuestion.CHONGTONG && dealt.mover == state.mover;
    }

    private void theEndingFits(Ending ending) {
        boolean fits = switch (ending.kind) {
            case STOP -> Referee.mustAnswerGoOrStop(state, ending.by);
            case CHONGTONG ->
                (nobodyHasPlayed() || Legal.allowsChongtongInPlay(state, ending.by))
                        && monthsWithAtLeast(state.hand(ending.by), 4) != NONE;
            case SAMPPEOK -> true; // The count of 뻑 has been checked.
            case NAGARI ->
                state.turnsLeft(firstWithTheMostTurns()) == 0
                        || (nobodyHasPlayed() && Dealer.hasTwoChongtong(state))
                        || (state.houseState.shodang != null && state.houseState.shodang.isAcceptedByBoth());
            case PUSH ->
                Referee.mustAnswerGoOrStop(state, ending.by) && state.start().pushes() < rules.pushLimit();
            case HEODANG -> true; // So has the run of turns.
            case FORFEIT -> rules.forfeits();
            case REDEAL -> false;
        };
        Checks.require(fits, () -> PositionFaults.POSITION_WRONG_ENDING.of(ending.kind.id()));
    }

    private void theTurnInProgressFits() {
        boolean taking = state.question == GoStopQuestion.TAKE;
        boolean leftWhileTaking = state.endedAs(GoStopResultKind.FORFEIT) && count(Legal.choices(state)) == 2;
        Checks.require(
                taking || leftWhileTaking || state.flipped == null, () -> PositionFaults.POSITION_STRAY_FLIP.of());
        boolean starting = state.question == GoStopQuestion.TURN || state.question == GoStopQuestion.SHODANG;
        int seat = taking ? state.mover : seatThatPlaysNext();
        int forJokers = starting ? Earnings.piForJokers(rules, count(state.pile(seat), JOKERS)) : 0;
        requireCount(seat, PositionFaults.PI_OWED, state.piOwed, 0, taking ? mostPiOwed(rules) : forJokers);
    }
}
