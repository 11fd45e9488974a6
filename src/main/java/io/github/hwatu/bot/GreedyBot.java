package io.github.hwatu.bot;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.ScoreCalculator;
import java.util.Collections;
import java.util.Comparator;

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
            case ACCEPT -> Instinct.refusesShodang(view, view.seatToMove()) ? -1 : 1;
            case SHODANG -> -AT_ONCE;
            case PLAYON, FLIP, GO, PUSH, REFUSE, JOIN, FOLD, FORFEIT -> 0;
        };
    }

    private static int landing(GoStopView view, GoStopMove move, Card card) {
        CardSet taken = GoStopHints.of(view).takes(move);
        if (taken.isEmpty()) {
            return -Appraisal.faceValue(Masks.of(card));
        }
        CardSet won = taken.with(card);
        int points = ScoreCalculator.of(view.rules())
                .points(view.pile(view.seatToMove()).union(won));
        return Appraisal.faceValue(Masks.of(won)) + FOR_A_POINT * (points - view.points(view.seatToMove()));
    }
}
