package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.rules.GoStopRules;

/** The deal, and what is settled before the first turn. */
final class Dealer {
    private Dealer() {}

    static State deal(Terms terms, Observer observer) {
        State state = new State(terms);
        GoStopRules rules = state.rules();
        for (int seat = 0; seat < rules.players(); seat++) {
            state.setHand(seat, draw(state, rules.handSize()));
            observer.cards(GoStopEventKind.DEALT, seat, state.hand(seat));
        }
        int lacking = rules.floorSize();
        while (lacking > 0) {
            long dealt = draw(state, lacking);
            long jokers = dealt & Masks.JOKERS;
            state.floor |= dealt & ~jokers;
            state.addToPile(terms.leader(), jokers);
            observer.cards(GoStopEventKind.FLOOR_DEALT, Round.NO_SEAT, dealt);
            observer.captured(terms.leader(), jokers, 0, 0);
            lacking = bitCount(jokers);
        }
        if (Masks.monthsWithAtLeast(state.floor, 4) != 0) {
            state.end(floorFourEnding(rules), terms.leader());
        } else {
            askChongtongOrStart(state);
        }
        return state;
    }

    static GoStopResultKind floorFourEnding(GoStopRules rules) {
        return switch (rules.floorFour()) {
            case REDEAL -> GoStopResultKind.REDEAL;
            case NAGARI -> GoStopResultKind.NAGARI;
            case LEADER_WINS -> GoStopResultKind.CHONGTONG;
        };
    }

    /** Asks the first holder of a 총통 from the leader on who has not answered; with none, the leader starts. */
    static void askChongtongOrStart(State state) {
        state.seat = state.terms.leader();
        for (int asked = 0; asked < state.players(); asked++) {
            if (Legal.chongtong(state, state.seat) != 0) {
                state.question = GoStopQuestion.CHONGTONG;
                return;
            }
            state.seat = state.after(state.seat);
        }
        state.question = GoStopQuestion.TURN;
    }

    private static long draw(State state, int count) {
        long cards = 0;
        for (int i = 0; i < count; i++) {
            cards |= state.draw();
        }
        return cards;
    }
}
