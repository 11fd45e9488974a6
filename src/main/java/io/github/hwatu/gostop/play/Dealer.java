package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.monthsWithAtLeast;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.TwoChongtong;
import java.util.List;
import java.util.stream.IntStream;

/** The deal, and what is settled before the first turn. */
final class Dealer {
    private Dealer() {}

    static State deal(RoundConstants constants, Observer observer) {
        State state = new State(constants);
        GoStopRules rules = state.rules();
        for (int seat = 0; seat < rules.players(); seat++) {
            state.setHand(seat, state.draw(rules.handSize()));
            observer.cards(GoStopEventKind.DEALT, seat, state.hand(seat));
        }
        // A joker on the floor goes to the leader, and the top of the stock replaces it.
        int lacking = rules.floorSize();
        while (lacking > 0) {
            long dealt = state.draw(lacking);
            long jokers = common(dealt, JOKERS);
            state.floor = union(state.floor, minus(dealt, jokers));
            state.addToPile(state.leader(), jokers);
            observer.cards(GoStopEventKind.FLOOR_DEALT, Round.NO_SEAT, dealt);
            observer.captured(state.leader(), jokers, NONE, List.of());
            lacking = count(jokers);
        }
        if (monthsWithAtLeast(state.floor, 4) != NONE) {
            state.end(floorFourEnding(rules), state.leader());
        } else if (hasTwoChongtong(state)) {
            state.end(GoStopResultKind.NAGARI, Round.NO_SEAT);
        } else {
            askChongtongOrStart(state);
        }
        return state;
    }

    /** Whether the rule {@code two-chongtong} ends this deal. */
    static boolean hasTwoChongtong(State state) {
        return state.rules().twoChongtong() == TwoChongtong.NAGARI
                && IntStream.range(0, state.players())
                                .filter(seat -> Legal.chongtong(state, seat) != NONE)
                                .count()
                        >= 2;
    }

    static GoStopResultKind floorFourEnding(GoStopRules rules) {
        return switch (rules.floorFour()) {
            case REDEAL -> GoStopResultKind.REDEAL;
            case NAGARI -> GoStopResultKind.NAGARI;
            case LEADER_WINS -> GoStopResultKind.CHONGTONG;
        };
    }

    /** Asks the first holder of a 총통 from the leader on who has not answered; with none, the leader starts. */
    static State askChongtongOrStart(State state) {
        int seat = state.leader();
        do {
            if (Legal.chongtong(state, seat) != NONE) {
                return state.ask(seat, GoStopQuestion.CHONGTONG);
            }
            seat = state.after(seat);
        } while (seat != state.leader());
        return state.ask(seat, GoStopQuestion.TURN);
    }
}
