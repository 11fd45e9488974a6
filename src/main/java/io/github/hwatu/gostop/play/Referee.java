package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.matching;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.earnings.Earnings;
import io.github.hwatu.gostop.score.GukjinPlacement;
import java.util.List;

/** What a legal move does. Each method changes the fresh copy that {@link #after} makes, and returns it. */
final class Referee {
    static final int PPEOKS_TO_WIN = 3;
    static final int TURNS_FOR_HEODANG = 5;

    private Referee() {}

    /** The switch is an expression, so it compiles only with a case for every kind of move. */
    static State after(State before, int seat, GoStopMove move, Observer observer) {
        State state = new State(before);
        return switch (move.kind()) {
            case CHONGTONG -> winByChongtong(state, observer);
            case PLAYON -> playOn(state, observer);
            case JOKER -> playJoker(state, move.cards, observer);
            case PLAY -> takeTurn(state, move.cards, move.named, observer);
            case SHAKE -> shake(state, move.cards, move.named, observer);
            case BOMB -> bomb(state, common(state.hand(), move.cards), observer);
            case FLIP -> flipOnly(state, observer);
            case TAKE -> take(state, move.cards, observer);
            case GO -> go(state, observer);
            case STOP -> stop(state, observer);
            case GUKJIN -> placeGukjin(state, move.placement().get(), observer);
            case PUSH -> push(state, observer);
            case SHODANG -> callShodang(state, observer);
            case ACCEPT -> answerShodang(state, true, observer);
            case REFUSE -> answerShodang(state, false, observer);
            case FORFEIT -> forfeit(state, seat, observer);
            case JOIN, FOLD -> throw new IllegalStateException("only gwangpalgi has the move " + move);
        };
    }

    private static State winByChongtong(State state, Observer observer) {
        show(state, Legal.chongtong(state, state.mover), observer);
        return state.end(GoStopResultKind.CHONGTONG, state.mover);
    }

    private static State playOn(State state, Observer observer) {
        show(state, Legal.chongtong(state, state.mover), observer);
        return Dealer.askChongtongOrStart(state);
    }

    /** The joker goes to the pile, the player draws for it, and the turn goes on. */
    private static State playJoker(State state, long joker, Observer observer) {
        long drawn = state.draw();
        state.setHand(state.mover, union(minus(state.hand(), joker), drawn));
        Landing.keep(state, joker);
        observer.cards(GoStopEventKind.JOKER_PLAYED, state.mover, joker);
        observer.cards(GoStopEventKind.DREW, state.mover, drawn);
        return state;
    }

    private static State shake(State state, long card, long named, Observer observer) {
        show(state, matching(state.hand(), card), observer);
        return takeTurn(state, card, named, observer);
    }

    private static void show(State state, long cards, Observer observer) {
        state.setCounts(state.counts().withShown(union(state.counts().shown, cards)));
        observer.cards(GoStopEventKind.SHOWN, state.mover, cards);
    }

    /** A 폭탄 spends several cards in one turn, and flip-only turns make up for them. */
    private static State bomb(State state, long cards, Observer observer) {
        SeatCounts counts = state.counts();
        boolean billed = Earnings.isBilledBomb(state.rules(), count(cards));
        state.setCounts(counts.withFlips(counts.flips + count(cards) - 1).withBombs(counts.bombs + (billed ? 1 : 0)));
        return takeTurn(state, cards, NONE, observer);
    }

    private static State flipOnly(State state, Observer observer) {
        state.setCounts(state.counts().withFlips(state.counts().flips - 1));
        observer.cards(GoStopEventKind.FLIP_ONLY, state.mover, NONE);
        return takeTurn(state, NONE, NONE, observer);
    }

    /** Plays the cards, flips until a month card turns up, and lands them all. */
    private static State takeTurn(State state, long played, long named, Observer observer) {
        int seat = state.mover;
        state.setHand(seat, minus(state.hand(), played));
        observer.landed(GoStopEventKind.PLAYED, seat, played, state.floor, named);

        long jokers = NONE;
        long flipped = state.draw();
        while (hasAny(flipped, JOKERS)) {
            observer.cards(GoStopEventKind.FLIPPED, seat, flipped);
            jokers = union(jokers, flipped);
            flipped = state.draw();
        }
        observer.landed(GoStopEventKind.FLIPPED, seat, flipped, union(state.floor, played), NONE);

        long pileBefore = state.pile(seat);
        List<Moment> moments = Landing.resolve(state, played, named, jokers, flipped);
        long taken = minus(state.pile(seat), pileBefore);
        observer.captured(seat, taken, jokers, moments);
        if (!moments.isEmpty()) {
            countMoments(state, moments, observer);
        }
        return state.flipped != null ? state.ask(seat, GoStopQuestion.TAKE) : endTurn(state, taken, observer);
    }

    private static State take(State state, long floorCard, Observer observer) {
        observer.captured(state.mover, union(state.waiting(), floorCard), NONE, List.of());
        Landing.take(state, floorCard);
        return endTurn(state, floorCard, observer);
    }

    /** Counts a 뻑, and pays 첫따닥, 첫뻑 and 연뻑: a 뻑 on each of the first n turns earns n times the bonus. */
    private static void countMoments(State state, List<Moment> moments, Observer observer) {
        int turn = state.rules().handSize() - state.turnsLeft(state.mover);
        if (moments.contains(Moment.PPEOK)) {
            state.setCounts(state.counts().withPpeoks(state.counts().ppeoks + 1));
            if (state.counts().ppeoks == turn) {
                earnBonus(state, turn * state.rules().openingBonus(), observer);
            }
        } else if (turn == 1 && moments.contains(Moment.TTADAK)) {
            earnBonus(state, state.rules().openingBonus(), observer);
        }
    }

    private static void earnBonus(State state, int points, Observer observer) {
        if (points > 0) {
            state.setCounts(state.counts().withBonus(state.counts().bonus + points));
            observer.points(GoStopEventKind.OPENING_BONUS, state.mover, points);
        }
    }

    /** As a turn ends, in this order: 삼뻑; the 피 is paid; 허당; the question of 국진; the question of 고 or 스톱. */
    private static State endTurn(State state, long taken, Observer observer) {
        int seat = state.mover;
        if (state.counts().ppeoks == PPEOKS_TO_WIN) {
            return state.end(GoStopResultKind.SAMPPEOK, seat);
        }
        if (state.piOwed > 0) {
            collectPi(state, observer);
        }
        if (state.constants.hasHeodang && countRun(state, taken) == TURNS_FOR_HEODANG) {
            return state.end(GoStopResultKind.HEODANG, seat);
        }
        return Gukjin.mustBeAsked(state, seat) ? state.ask(seat, GoStopQuestion.GUKJIN) : askGoOrStopOrPass(state);
    }

    /** 허당 counts the turns in a row that took no month card, for a player who has not called 고. */
    private static int countRun(State state, long taken) {
        boolean goesOn = minus(taken, JOKERS) == NONE && state.goes(state.mover) == 0;
        int run = goesOn ? state.houseState.runs.get(state.mover) + 1 : 0;
        state.houseState = state.houseState.withRun(state.mover, run);
        return run;
    }

    private static State placeGukjin(State state, GukjinPlacement answer, Observer observer) {
        if (Gukjin.isForGood(state.rules(), answer)) {
            state.houseState = state.houseState.withGukjin(answer);
        }
        observer.placed(state.mover, answer);
        return askGoOrStopOrPass(state);
    }

    private static State askGoOrStopOrPass(State state) {
        return mustAnswerGoOrStop(state, state.mover)
                ? state.ask(state.mover, GoStopQuestion.GO_OR_STOP)
                : passTurn(state);
    }

    private static void collectPi(State state, Observer observer) {
        long spared = PiDebt.spared(state.rules(), state.start().mission());
        for (int index = 0; index < state.players() - 1; index++) {
            int payer = State.opponent(state.mover, index);
            long paid = PiDebt.payment(state.pile(payer), state.piOwed, Gukjin.isPayable(state), spared);
            state.setPile(payer, minus(state.pile(payer), paid));
            state.addToPile(state.mover, paid);
            observer.paid(payer, state.mover, paid);
        }
        state.piOwed = 0;
    }

    static boolean mustAnswerGoOrStop(State state, int seat) {
        return mayStopAt(state, seat, state.points(seat));
    }

    /** Whether a seat would be asked with these points. */
    static boolean mayStopAt(State state, int seat, int points) {
        return state.constants.calculator.asksGoOrStop(points, state.counts(seat).pointsAtGo);
    }

    private static State go(State state, Observer observer) {
        int points = state.points(state.mover);
        state.setCounts(state.counts().withPointsAtGo(points));
        state.goCalls = state.goCalls.plus(state.mover);
        state.houseState = state.houseState.withRun(state.mover, 0);
        observer.points(GoStopEventKind.GO, state.mover, points);
        return passTurn(state);
    }

    private static State stop(State state, Observer observer) {
        observer.points(GoStopEventKind.STOP, state.mover, state.points(state.mover));
        return state.end(GoStopResultKind.STOP, state.mover);
    }

    private static State push(State state, Observer observer) {
        observer.points(GoStopEventKind.PUSHED, state.mover, state.points(state.mover));
        return state.end(GoStopResultKind.PUSH, state.mover);
    }

    private static State callShodang(State state, Observer observer) {
        long shown = Legal.shownByShodang(state, state.mover);
        Shodang shodang = Shodang.of(state.mover, toSet(shown));
        state.houseState = state.houseState.withShodang(shodang);
        observer.cards(GoStopEventKind.SHODANG, state.mover, shown);
        return state.ask(shodang.nextSeat(), GoStopQuestion.SHODANG);
    }

    /** Both opponents answer. If both accept the round is 나가리, and otherwise the caller goes on with the same turn. */
    private static State answerShodang(State state, boolean accepts, Observer observer) {
        Shodang called = requireNonNull(state.houseState.shodang);
        Shodang shodang = accepts ? called.withAcceptance() : called.withRefusal();
        state.houseState = state.houseState.withShodang(shodang);
        observer.cards(accepts ? GoStopEventKind.ACCEPTED : GoStopEventKind.REFUSED, state.mover, NONE);
        if (shodang.isAcceptedByBoth()) {
            return state.end(GoStopResultKind.NAGARI, Round.NO_SEAT);
        }
        return state.ask(shodang.nextSeat(), shodang.isAnswered() ? GoStopQuestion.TURN : GoStopQuestion.SHODANG);
    }

    private static State forfeit(State state, int seat, Observer observer) {
        observer.cards(GoStopEventKind.FORFEITED, seat, NONE);
        return state.end(GoStopResultKind.FORFEIT, seat);
    }

    /** The next seat plays. When it has no turn left, nobody has, and the round is 나가리. */
    private static State passTurn(State state) {
        int next = state.after(state.mover);
        return state.turnsLeft(next) > 0
                ? state.ask(next, GoStopQuestion.TURN)
                : state.end(GoStopResultKind.NAGARI, Round.NO_SEAT);
    }
}
