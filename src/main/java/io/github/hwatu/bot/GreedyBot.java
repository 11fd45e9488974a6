package io.github.hwatu.bot;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopTable;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.ScoreCalculator;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Looks no further than the cards that a move takes. */
final class GreedyBot implements GoStopBot {
    private static final int AT_ONCE = 10_000;
    private static final int FOR_A_POINT = 10;

    @Override
    public GoStopMove choose(GoStopView view) {
        return Collections.max(Views.legalMoves(view), Comparator.comparingInt(move -> gain(view, move)));
    }

    private static int gain(GoStopView view, GoStopMove move) {
        return switch (move.kind()) {
            case CHONGTONG, STOP, JOKER, BOMB -> AT_ONCE;
            case PLAY -> landing(view, move, move.card().get());
            case SHAKE -> landing(view, move, move.card().get()) + 1;
            case TAKE -> landing(view, move, view.flipped().get());
            case GUKJIN ->
                2
                                * ScoreCalculator.of(view.rules())
                                        .points(
                                                view.pile(view.seatToMove()),
                                                move.placement().get())
                        + (move.placement().get() == GukjinPlacement.SSANGPI ? 1 : 0);
            case ACCEPT -> refusesShodang(view, view.seatToMove()) ? -1 : 1;
            case SHODANG -> -AT_ONCE;
            case PLAYON, FLIP, GO, PUSH, REFUSE, JOIN, FOLD, FORFEIT -> 0;
        };
    }

    private static int landing(GoStopView view, GoStopMove move, Card card) {
        CardSet taken = GoStopHints.of(view).takes(move);
        if (taken.isEmpty()) {
            return -faceValue(Masks.of(card));
        }
        CardSet won = taken.with(card);
        int points = ScoreCalculator.of(view.rules())
                .points(view.pile(view.seatToMove()).union(won));
        return faceValue(Masks.of(won)) + FOR_A_POINT * (points - view.points(view.seatToMove()));
    }

    /** To refuse risks paying for two, which only a player who is ahead of both others does. */
    static boolean refusesShodang(GoStopTable table, int seat) {
        return IntStream.range(0, table.rules().players())
                .allMatch(other -> other == seat || table.points(other) < table.points(seat));
    }

    /** A rough worth of cards, where a plain 피 is 10. It is a matter of judgement, and no rule. */
    static int faceValue(long cards) {
        return 10 * Masks.piWorth(cards)
                + 14 * Masks.count(cards, Masks.GUKJIN)
                + 16 * Masks.count(cards, Masks.GWANG)
                - 4 * Masks.count(cards, Masks.BI_GWANG)
                + 5 * Masks.count(cards, Masks.YEOLKKEUT)
                + 6 * Masks.count(cards, Masks.TTI);
    }
}
