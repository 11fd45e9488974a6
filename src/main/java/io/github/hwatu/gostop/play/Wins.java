package io.github.hwatu.gostop.play;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.GobakPayer;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.List;

/** Turns the state of a round into the {@link Win} that a 스톱 would be. */
final class Wins {
    private Wins() {}

    static List<Integer> losers(State state, int winner) {
        return Lists.tabulate(state.players() - 1, index -> State.opponent(winner, index));
    }

    static Win byStop(State state, int winner) {
        List<Integer> losers = losers(state, winner);
        Marks marks = state.marks(winner);
        Win win = Win.of(Masks.toSet(state.pile(winner)), Lists.map(losers, seat -> Masks.toSet(state.pile(seat))))
                .withGoes(state.goes(winner))
                .withShakes(marks.shownMonths())
                .withBombs(marks.bombs)
                .withNagari(state.start().nagari());
        List<Integer> callers = new ArrayList<>(state.goCalls.toList());
        callers.retainAll(losers);
        if (callers.isEmpty()) {
            return win;
        }
        int payer = callers.get(state.rules().gobakPayer() == GobakPayer.FIRST ? 0 : callers.size() - 1);
        return win.withGobak(losers.indexOf(payer));
    }
}
