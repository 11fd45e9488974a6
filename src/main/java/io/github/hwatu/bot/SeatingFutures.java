package io.github.hwatu.bot;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.internal.SplitMix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Plays on from the view of a seat of 광팔기 that is asked to join. The quick player takes every seat, to the end of the
 * round.
 */
final class SeatingFutures implements Futures<GoStopMove> {
    private final GwangpalgiView view;

    private final Caps caps;

    SeatingFutures(GwangpalgiView view, Caps caps) {
        this.caps = caps;
        this.view = view;
    }

    @Override
    public double[] of(List<GoStopMove> moves, long seed) {
        GwangpalgiRound sample = sample(new SplitMix(seed));
        Lineup players = GoStopBots.lineup(Collections.nCopies(view.rules().players(), GoStopBots.quick(caps)));
        int seat = view.seatToMove();
        return moves.stream()
                .map(move -> (GwangpalgiResult)
                        players.play(sample.apply(seat, move)).result().get())
                .mapToDouble(result -> (double) caps.net(seat, view.rules().players(), result::owed))
                .toArray();
    }

    /** The others are dealt any cards, though a seat that chose to join has good ones. */
    @Override
    public double doubt() {
        return 1;
    }

    private GwangpalgiRound sample(SplitMix chance) {
        GwangpalgiRules rules = view.rules();
        List<Card> cards =
                new ArrayList<>(rules.deck().shuffled(chance.nextLong()).toList());
        cards.removeIf(view.hand()::contains);
        cards.addAll(view.seatToMove() * view.hand().size(), view.hand().toList());
        GoStopStart start = GoStopStart.standard()
                .withLeader(view.leader())
                .withNagari(view.nagari())
                .withPushes(view.pushes())
                .withFolded(view.foldedBefore());
        GwangpalgiRound round = GwangpalgiRound.deal(
                rules,
                Deck.of(cards),
                rules.deck().shuffled(chance.nextLong()),
                view.mission().map(start::withMission).orElse(start.withoutMission()));
        for (int seat = round.seatToMove(); seat != view.seatToMove(); seat = round.seatToMove()) {
            round = round.apply(seat, view.folded().contains(seat) ? GoStopMove.fold() : GoStopMove.join());
        }
        return round;
    }
}
