package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.toSet;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.gostop.rules.GobakPayer;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the state of a round into the {@link Win} that a bill is made from. */
final class Wins {
    private Wins() {}

    static List<Integer> losers(State state, int winner) {
        return Lists.tabulate(state.players() - 1, index -> State.opponent(winner, index));
    }

    /** The win with the round's carry: its 나가리 count and its pushes. */
    static Win carried(GoStopStart start, Win win) {
        return win.withNagari(start.nagari()).withPushes(start.pushes());
    }

    /** The win of an ending that is billed without the cards; null for any other. */
    static @Nullable Win flat(GoStopResultKind kind, GoStopStart start) {
        return switch (kind) {
            case CHONGTONG -> carried(start, Win.ofChongtong());
            case SAMPPEOK -> carried(start, Win.ofSamppeok());
            case HEODANG -> carried(start, Win.ofHeodang());
            case STOP, NAGARI, REDEAL, PUSH, FORFEIT -> null;
        };
    }

    /** The win that a 스톱 would be now. */
    static Win byStop(State state, int winner) {
        List<Integer> losers = losers(state, winner);
        SeatCounts counts = state.counts(winner);
        Win win = carried(
                        state.start(),
                        Win.of(toSet(state.pile(winner)), Lists.map(losers, seat -> toSet(state.pile(seat)))))
                .withGoes(state.goes(winner))
                .withShakes(counts.shownMonths())
                .withBombs(counts.bombs);
        win = state.start().mission().map(win::withMission).orElse(win);
        return withShodang(
                withGoCalls(withGukjin(win, state, winner, losers), state, winner, losers), state, winner, losers);
    }

    private static Win withGukjin(Win win, State state, int winner, List<Integer> losers) {
        if (!state.constants.playerPlacesGukjin) {
            return win;
        }
        for (int loser = 0; loser < losers.size(); loser++) {
            if (hasAny(state.pile(losers.get(loser)), GUKJIN) && Gukjin.bindsALoser(state)) {
                return win.withLoserGukjin(loser, Gukjin.asAnswered(state));
            }
        }
        return hasAny(state.pile(winner), GUKJIN) ? win.withGukjin(Gukjin.asAnswered(state)) : win;
    }

    /** 고박 falls on a loser who called 고. It is 역고 if the winner called after any loser had. */
    private static Win withGoCalls(Win win, State state, int winner, List<Integer> losers) {
        List<Integer> calls = state.goCalls.toList();
        List<Integer> byLosers = Lists.filter(calls, losers::contains);
        if (byLosers.isEmpty()) {
            return win;
        }
        int payer = byLosers.get(state.rules().gobakPayer() == GobakPayer.FIRST ? 0 : byLosers.size() - 1);
        boolean isYeokgo = state.rules().yeokgo() && calls.lastIndexOf(winner) > calls.indexOf(byLosers.get(0));
        return (isYeokgo ? win.withYeokgo() : win).withGobak(losers.indexOf(payer));
    }

    /** Where the winner accepted a 쇼당, it falls on the loser who refused. */
    private static Win withShodang(Win win, State state, int winner, List<Integer> losers) {
        Shodang shodang = state.houseState.shodang;
        boolean falls = shodang != null
                && shodang.accepted().contains(winner)
                && !shodang.refused().isEmpty();
        return falls
                ? win.withShodang(
                        losers.indexOf(requireNonNull(shodang).refused().get(0)))
                : win;
    }
}
