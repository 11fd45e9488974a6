package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.TwoCardBomb;

/** What a legal move does. Each method changes the fresh copy that {@link #after} makes. */
final class Referee {
    static final int PPEOKS_TO_WIN = 3;

    private Referee() {}

    static State after(State before, GoStopMove move, Observer observer) {
        State state = new State(before);
        long played = state.hand(state.seat) & move.cards;
        if (move.kind() == GoStopMoveKind.PLAY || prepare(state, move, played, observer)) {
            takeTurn(state, played, move.named, observer);
        }
        return state;
    }

    /** Does what is special to a move that is no plain play. Returns whether a flip follows. */
    private static boolean prepare(State state, GoStopMove move, long played, Observer observer) {
        int seat = state.seat;
        switch (move.kind()) {
            case SHAKE -> show(state, state.hand(seat) & Masks.sameMonth(played), observer);
            case BOMB -> earnFlips(state, bitCount(played));
            case FLIP -> {
                state.setMarks(
                        seat, state.marks(seat).withFlips(state.marks(seat).flips() - 1));
                observer.cards(GoStopEventKind.FLIP_ONLY, seat, 0);
            }
            default -> {
                answer(state, move, observer);
                return false;
            }
        }
        return true;
    }

    private static void answer(State state, GoStopMove move, Observer observer) {
        switch (move.kind()) {
            case JOKER -> playJoker(state, move.cards, observer);
            case TAKE -> take(state, move.cards, observer);
            case GO -> callGo(state, observer);
            case STOP -> {
                observer.points(GoStopEventKind.STOP, state.seat, state.points(state.seat));
                state.end(GoStopResultKind.STOP, state.seat);
            }
            default -> {
                show(state, Legal.chongtong(state, state.seat), observer);
                if (move.kind() == GoStopMoveKind.CHONGTONG) {
                    state.end(GoStopResultKind.CHONGTONG, state.seat);
                } else {
                    Dealer.askChongtongOrStart(state);
                }
            }
        }
    }

    private static void show(State state, long cards, Observer observer) {
        Marks marks = state.marks(state.seat);
        state.setMarks(state.seat, marks.withShown(marks.shown() | cards));
        observer.cards(GoStopEventKind.SHOWN, state.seat, cards);
    }

    /** A 폭탄 spends several cards in one turn, and flip-only turns make up for them. */
    private static void earnFlips(State state, int cards) {
        Marks marks = state.marks(state.seat);
        boolean billed = cards == 3 || state.rules().twoCardBomb() == TwoCardBomb.DOUBLES;
        state.setMarks(
                state.seat, marks.withFlips(marks.flips() + cards - 1).withBombs(marks.bombs() + (billed ? 1 : 0)));
    }

    private static void playJoker(State state, long joker, Observer observer) {
        int seat = state.seat;
        long drawn = state.draw();
        state.setHand(seat, (state.hand(seat) & ~joker) | drawn);
        Landing.keep(state, joker);
        observer.cards(GoStopEventKind.JOKER_PLAYED, seat, joker);
        observer.cards(GoStopEventKind.DREW, seat, drawn);
    }

    private static void takeTurn(State state, long played, long named, Observer observer) {
        int seat = state.seat;
        state.setHand(seat, state.hand(seat) & ~played);
        observer.landed(GoStopEventKind.PLAYED, seat, played, state.floor, named);
        long jokers = 0;
        long flipped = state.draw();
        while ((flipped & Masks.JOKERS) != 0) {
            observer.cards(GoStopEventKind.FLIPPED, seat, flipped);
            jokers |= flipped;
            flipped = state.draw();
        }
        observer.landed(GoStopEventKind.FLIPPED, seat, flipped, state.floor | played, 0);
        long pile = state.pile(seat);
        int moments = Landing.resolve(state, played, named, jokers, flipped);
        observer.captured(seat, state.pile(seat) & ~pile, jokers, moments);
        if (moments != Moments.NONE) {
            countMoments(state, moments, observer);
        }
        if (state.flipped != null) {
            state.question = GoStopQuestion.TAKE;
        } else {
            endTurn(state, observer);
        }
    }

    private static void take(State state, long floorCard, Observer observer) {
        long pile = state.pile(state.seat);
        Landing.take(state, floorCard);
        observer.captured(state.seat, state.pile(state.seat) & ~pile, 0, Moments.NONE);
        endTurn(state, observer);
    }

    /** Counts a 뻑, and pays 첫따닥, 첫뻑 and 연뻑: the nth 뻑 on the nth turn earns n times the bonus. */
    private static void countMoments(State state, int moments, Observer observer) {
        int seat = state.seat;
        int turn = state.rules().handSize() - state.turnsLeft(seat);
        boolean opens = turn == 1 && Moments.has(moments, Moment.TTADAK);
        if (Moments.has(moments, Moment.PPEOK)) {
            state.setMarks(seat, state.marks(seat).withPpeoks(state.marks(seat).ppeoks() + 1));
            opens = state.marks(seat).ppeoks() == turn;
        }
        int bonus = opens ? turn * state.rules().openingBonus() : 0;
        if (bonus > 0) {
            state.setMarks(seat, state.marks(seat).withBonus(state.marks(seat).bonus() + bonus));
            observer.points(GoStopEventKind.OPENING_BONUS, seat, bonus);
        }
    }

    private static void endTurn(State state, Observer observer) {
        if (state.marks(state.seat).ppeoks() == PPEOKS_TO_WIN) {
            state.piOwed = 0;
            state.end(GoStopResultKind.SAMPPEOK, state.seat);
            return;
        }
        if (state.piOwed > 0) {
            collectPi(state, observer);
        }
        if (mustAnswerGoOrStop(state)) {
            state.question = GoStopQuestion.GO_OR_STOP;
        } else {
            passTurn(state);
        }
    }

    private static void collectPi(State state, Observer observer) {
        for (int index = 0; index < state.players() - 1; index++) {
            int payer = State.opponent(state.seat, index);
            long paid = PiDebt.payment(state.pile(payer), state.piOwed);
            state.setPile(payer, state.pile(payer) & ~paid);
            state.addToPile(state.seat, paid);
            observer.paid(payer, state.seat, paid);
        }
        state.piOwed = 0;
    }

    static boolean mustAnswerGoOrStop(State state) {
        int points = state.points(state.seat);
        return points >= state.rules().line()
                && points > state.marks(state.seat).pointsAtGo();
    }

    private static void callGo(State state, Observer observer) {
        int seat = state.seat;
        int points = state.points(seat);
        state.setMarks(seat, state.marks(seat).withPointsAtGo(points));
        state.goCalls = state.goCalls.plus(seat);
        observer.points(GoStopEventKind.GO, seat, points);
        passTurn(state);
    }

    private static void passTurn(State state) {
        state.seat = state.after(state.seat);
        if (state.question != GoStopQuestion.TURN) {
            state.question = GoStopQuestion.TURN;
        }
        if (state.turnsLeft(state.seat) == 0) {
            state.end(GoStopResultKind.NAGARI, state.seat);
        }
    }
}
