package io.github.hwatu.bot;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Plays as somebody who has just been taught. It overlooks some matches, prizes pictures above 피, and sees no use in a
 * 흔들기, a 폭탄 or a 고.
 */
final class BeginnerBot implements GoStopBot {
    /** It overlooks one month on the floor in this many. */
    private static final int MONTHS_TO_AN_OVERSIGHT = 3;

    private final long seed;

    BeginnerBot(long seed) {
        this.seed = seed;
    }

    @Override
    public GoStopMove choose(GoStopView view) {
        List<GoStopMove> plays = Lists.filter(Views.legalMoves(view), move -> move.kind() == GoStopMoveKind.PLAY);
        Optional<Card> joker = view.hand().stream().filter(Card::isJoker).findFirst();
        if (plays.isEmpty()) {
            return GoStopBots.greedy().choose(view);
        }
        if (joker.isPresent() && !view.check(GoStopMove.joker(joker.get())).isPresent()) {
            return GoStopMove.joker(joker.get());
        }
        SplitMix chance = GoStopBotPart.chance(seed, view);
        List<Boolean> noticed = Lists.tabulate(12, month -> chance.nextInt(MONTHS_TO_AN_OVERSIGHT) > 0);
        return Collections.max(plays, Comparator.comparingInt(move -> {
            long card = Masks.of(move.card().get());
            long taken = noticed.get(move.month() - 1)
                    ? Masks.of(GoStopHints.of(view).takes(move))
                    : Masks.NONE;
            return taken == Masks.NONE ? -looks(card) : looks(Masks.union(card, taken));
        }));
    }

    private static int looks(long cards) {
        return Masks.count(cards)
                + 4 * Masks.count(cards, Masks.GWANG)
                + 2 * Masks.count(cards, Masks.YEOLKKEUT)
                + Masks.count(cards, Masks.TTI);
    }
}
