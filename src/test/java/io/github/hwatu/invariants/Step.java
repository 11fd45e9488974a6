package io.github.hwatu.invariants;

import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import java.util.List;

/** One move of a round, with the round on either side of it. */
record Step<R extends Round<M>, M extends Move>(R before, int seat, M move, R after) {
    static List<Step<GoStopRound, GoStopMove>> steps(GoStopRound over) {
        return between(moments(over), over.history());
    }

    static List<Step<PpongRound, PpongMove>> steps(PpongRound over) {
        return between(moments(over), over.history());
    }

    static <M extends Move> List<Step<Round<M>, M>> steps(Round<M> over) {
        return between(moments(over), over.history());
    }

    /** The round as it was dealt, and after each move. */
    static List<GoStopRound> moments(GoStopRound over) {
        return Lists.tabulate(over.moveCount() + 1, over::at);
    }

    static List<PpongRound> moments(PpongRound over) {
        return Lists.tabulate(over.moveCount() + 1, over::at);
    }

    static <M extends Move> List<Round<M>> moments(Round<M> over) {
        return Lists.tabulate(over.moveCount() + 1, over::at);
    }

    static List<Integer> seats(Round<?> round) {
        return Lists.tabulate(round.rules().players(), seat -> seat);
    }

    private static <R extends Round<M>, M extends Move> List<Step<R, M>> between(
            List<R> moments, List<SeatMove<M>> moves) {
        return Lists.tabulate(
                moves.size(),
                i -> new Step<>(
                        moments.get(i), moves.get(i).seat(), moves.get(i).move(), moments.get(i + 1)));
    }

    boolean is(Kind... kinds) {
        return List.of(kinds).contains(move.kind());
    }

    @Override
    public String toString() {
        return "move " + after.moveCount() + ", \"" + seat + " " + move + "\"";
    }
}
