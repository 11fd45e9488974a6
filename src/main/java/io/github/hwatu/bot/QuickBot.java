package io.github.hwatu.bot;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.bot.network.Network;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.function.IntFunction;

/** Takes the move that the network values most. */
final class QuickBot implements GoStopBot {
    private final IntFunction<Network> networks;

    private final Caps caps;

    /** The function gives the network for each number of players. */
    QuickBot(IntFunction<Network> networks, Caps caps) {
        this.networks = networks;
        this.caps = requireNonNull(caps);
    }

    @Override
    public GoStopMove choose(GoStopView view) {
        List<GoStopMove> moves = Views.legalMoves(view);
        return moves.size() == 1
                ? moves.get(0)
                : judge(view.rules(), caps, view.nagari(), view.pushes())
                        .best(GoStopBotPart.asMover(view), view.hand(), moves)
                        .move;
    }

    /** To fold wins and loses nothing. A seat joins if its hand is worth more than it can expect to pay for 광. */
    @Override
    public GoStopMove choose(GwangpalgiView view) {
        if (view.play().isPresent()) {
            return new QuickBot(networks, GoStopBotPart.inPlay(caps, view))
                    .choose(view.play().get());
        }
        if (!Views.legalMoves(view).contains(GoStopMove.fold())) {
            return GoStopMove.join();
        }
        Judge judge = judge(
                view.rules().goStop(),
                caps.among(likelyPlayers(view), view.rules().players()),
                view.nagari(),
                view.pushes());
        float worth =
                judge.ofHand(view.hand(), view.playing().size(), view.mission().orElse(null))
                                .net()
                        * judge.carry;
        return worth > priceOfTheSale(view) ? GoStopMove.join() : GoStopMove.fold();
    }

    /**
     * What this seat can expect to pay for 광. Each likely seller is taken to hold an even share of the unseen cards
     * that sell.
     */
    private static float priceOfTheSale(GwangpalgiView view) {
        GwangpalgiRules rules = view.rules();
        CardSet unseen = rules.deck().toSet().minus(view.hand());
        int sellable = unseen.intersection(rules.sellable()).size();
        int sellers = rules.players() - 3 - view.folded().size();
        // A seat that is still to answer folds about half of the time.
        float expected = sellers - (view.playing().size() == 1 ? 0.5f : 0);
        return expected * view.hand().size() * sellable / unseen.size() * rules.gwangPrice();
    }

    /** Those who have joined, this seat, and the next if a third is needed. */
    private static List<Integer> likelyPlayers(GwangpalgiView view) {
        List<Integer> joined = Lists.plus(view.playing(), view.seatToMove());
        return joined.size() == 3
                ? joined
                : Lists.plus(joined, (view.seatToMove() + 1) % view.rules().players());
    }

    private Judge judge(GoStopRules rules, Caps among, int nagari, int pushes) {
        return new Judge(networks.apply(rules.players()), rules, among, nagari, pushes);
    }
}
