package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.matching;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.gostop.rules.TwoCardBomb;
import java.util.List;

/** What a legal move does. A referee serves one move, and changes a fresh copy of the state. */
final class Referee {
    static final int PPEOKS_TO_WIN = 3;

    private final State state;
    private final int seat;
    private final Observer observer;

    private Referee(State state, int seat, Observer observer) {
        this.state = state;
        this.seat = seat;
        this.observer = observer;
    }

    static State after(State before, int seat, GoStopMove move, Observer observer) {
        return new Referee(new State(before), seat, observer).make(move);
    }

    /** The switch is an expression, so it compiles only with a case for every kind of move. */
    private State make(GoStopMove move) {
        return switch (move.kind()) {
            case CHONGTONG -> winByChongtong();
            case PLAYON -> playOn();
            case JOKER -> playJoker(move.cards);
            case PLAY -> takeTurn(move.cards, move.named);
            case SHAKE -> shake(move.cards, move.named);
            case BOMB -> bomb(common(state.hand(seat), move.cards));
            case FLIP -> flipOnly();
            case TAKE -> take(move.cards);
            case GO -> go();
            case STOP -> stop();
            case JOIN, FOLD -> throw new IllegalStateException("only 광팔기 has the move " + move);
        };
    }

    private State winByChongtong() {
        show(Legal.chongtong(state, seat));
        return end(GoStopResultKind.CHONGTONG);
    }

    private State playOn() {
        show(Legal.chongtong(state, seat));
        Dealer.askChongtongOrStart(state);
        return state;
    }

    /** The joker goes to the pile, the player draws for it, and the turn goes on. */
    private State playJoker(long joker) {
        long drawn = state.draw();
        state.setHand(seat, union(minus(state.hand(seat), joker), drawn));
        new Landing(state).keep(joker);
        observer.cards(GoStopEventKind.JOKER_PLAYED, seat, joker);
        observer.cards(GoStopEventKind.DREW, seat, drawn);
        return state;
    }

    private State shake(long card, long named) {
        show(matching(state.hand(seat), card));
        return takeTurn(card, named);
    }

    /** A 폭탄 spends several cards in one turn, and flip-only turns make up for them. */
    private State bomb(long cards) {
        boolean billed = count(cards) == 3 || state.rules().twoCardBomb() == TwoCardBomb.DOUBLES;
        mark(marks().withFlips(marks().flips + count(cards) - 1).withBombs(marks().bombs + (billed ? 1 : 0)));
        return takeTurn(cards, NONE);
    }

    private State flipOnly() {
        mark(marks().withFlips(marks().flips - 1));
        observer.cards(GoStopEventKind.FLIP_ONLY, seat, NONE);
        return takeTurn(NONE, NONE);
    }

    /** Plays the cards, flips until a month card turns up, and lands them all. */
    private State takeTurn(long played, long named) {
        state.setHand(seat, minus(state.hand(seat), played));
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
        List<Moment> moments = new Landing(state).resolve(played, named, jokers, flipped);
        observer.captured(seat, minus(state.pile(seat), pileBefore), jokers, moments);
        if (!moments.isEmpty()) {
            countMoments(moments);
        }
        return state.flipped != null ? ask(GoStopQuestion.TAKE) : endTurn();
    }

    private State take(long floorCard) {
        observer.captured(seat, union(state.waiting(), floorCard), NONE, List.of());
        new Landing(state).take(floorCard);
        return endTurn();
    }

    /** Counts a 뻑, and pays 첫따닥, 첫뻑 and 연뻑: a 뻑 on each of the first n turns earns n times the bonus. */
    private void countMoments(List<Moment> moments) {
        int turn = state.rules().handSize() - state.turnsLeft(seat);
        if (moments.contains(Moment.PPEOK)) {
            mark(marks().withPpeoks(marks().ppeoks + 1));
            if (marks().ppeoks == turn) {
                earnBonus(turn * state.rules().openingBonus());
            }
        } else if (turn == 1 && moments.contains(Moment.TTADAK)) {
            earnBonus(state.rules().openingBonus());
        }
    }

    private void earnBonus(int points) {
        if (points > 0) {
            mark(marks().withBonus(marks().bonus + points));
            observer.points(GoStopEventKind.OPENING_BONUS, seat, points);
        }
    }

    /** As a turn ends, in this order: 삼뻑 wins, the 피 is paid, and the player may be asked 고 or 스톱. */
    private State endTurn() {
        if (marks().ppeoks == PPEOKS_TO_WIN) {
            state.piOwed = 0;
            return end(GoStopResultKind.SAMPPEOK);
        }
        if (state.piOwed > 0) {
            collectPi();
        }
        return mustAnswerGoOrStop(state, seat) ? ask(GoStopQuestion.GO_OR_STOP) : passTurn();
    }

    private void collectPi() {
        for (int payer = 0; payer < state.players(); payer++) {
            if (payer != seat) {
                long paid = PiDebt.payment(state.pile(payer), state.piOwed);
                state.setPile(payer, minus(state.pile(payer), paid));
                state.addToPile(seat, paid);
                observer.paid(payer, seat, paid);
            }
        }
        state.piOwed = 0;
    }

    /** A player is asked at or above the line, and after a 고 only with more points than they had then. */
    static boolean mustAnswerGoOrStop(State state, int seat) {
        int points = state.points(seat);
        return points >= state.rules().line() && points > state.marks(seat).pointsAtGo;
    }

    private State go() {
        int points = state.points(seat);
        mark(marks().withPointsAtGo(points));
        state.goCalls = state.goCalls.plus(seat);
        observer.points(GoStopEventKind.GO, seat, points);
        return passTurn();
    }

    private State stop() {
        observer.points(GoStopEventKind.STOP, seat, state.points(seat));
        return end(GoStopResultKind.STOP);
    }

    /** The next seat plays. When it has no turn left, nobody has, and the round is 나가리. */
    private State passTurn() {
        int next = state.after(seat);
        if (state.turnsLeft(next) == 0) {
            return end(GoStopResultKind.NAGARI);
        }
        state.ask(next, GoStopQuestion.TURN);
        return state;
    }

    private void show(long cards) {
        mark(marks().withShown(union(marks().shown, cards)));
        observer.cards(GoStopEventKind.SHOWN, seat, cards);
    }

    private State ask(GoStopQuestion question) {
        state.ask(seat, question);
        return state;
    }

    private State end(GoStopResultKind kind) {
        state.end(kind, seat);
        return state;
    }

    private Marks marks() {
        return state.marks(seat);
    }

    private void mark(Marks changed) {
        state.setMarks(seat, changed);
    }
}
