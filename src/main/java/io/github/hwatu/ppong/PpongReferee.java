package io.github.hwatu.ppong;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What the deal and each legal move of 뽕 do. */
final class PpongReferee {
    /** Hears what happens: a round passes {@link #NOBODY}, and runs the move again when asked for its events. */
    interface Listener {
        Listener NOBODY = (kind, seat, cards) -> {};

        void heard(PpongEventKind kind, int seat, List<Card> cards);
    }

    private final PpongState state;
    private final Listener listener;

    private PpongReferee(PpongState state, Listener listener) {
        this.state = state;
        this.listener = listener;
    }

    static PpongState deal(PpongRules rules, Deck deck, int leader, int step, Listener listener) {
        PpongState state = new PpongState(rules);
        state.deck = deck;
        state.leader = leader;
        state.mover = leader;
        state.step = step;
        for (int seat = 0; seat < rules.players(); seat++) {
            state.set(seat, Player.EMPTY.withHand(Lists.tabulate(rules.handSize(), i -> state.draw())));
            listener.heard(PpongEventKind.DEALT, seat, state.player(seat).hand());
        }
        state.discards = state.discards.plus(state.draw());
        listener.heard(PpongEventKind.UPTURNED, Round.NO_SEAT, state.discards.toList());
        return state;
    }

    static PpongState after(PpongState before, int seat, PpongMove move, Listener listener) {
        PpongReferee referee = new PpongReferee(new PpongState(before), listener);
        // A withdrawal keeps the step, or one player could void another's claim.
        referee.state.step += move.kind() == PpongMoveKind.WITHDRAW ? 0 : 1;
        switch (move.kind()) {
            case DRAW -> referee.draw(seat);
            case DISCARD -> referee.discard(seat, requireNonNull(move.card), move.declaresBagaji());
            case PPONG -> referee.claim(seat);
            case WITHDRAW -> referee.endBagaji(seat, PpongEventKind.BAGAJI_WITHDRAWN);
            case SHOW -> referee.end(PpongEventKind.SHOWN, before.player(seat).hand(), PpongEnding.combination(seat));
            case STOP -> referee.end(PpongEventKind.STOP, List.of(), PpongEnding.stop(seat));
        }
        return referee.state;
    }

    private void draw(int seat) {
        if (state.stockSize() == 0) {
            state.end(PpongEnding.exhausted());
            return;
        }
        Card card = state.draw();
        state.set(seat, state.player(seat).holding(card));
        state.question = PpongQuestion.DISCARD;
        listener.heard(PpongEventKind.DREW, seat, List.of(card));
    }

    private void discard(int seat, Card card, boolean declares) {
        Player player = state.player(seat).without(card);
        int awaited = player.months().awaitedMonth().orElse(Player.NO_BAGAJI);
        state.set(seat, declares ? player.withBagaji(awaited) : player);
        state.discards = state.discards.plus(card);
        listener.heard(PpongEventKind.DISCARDED, seat, List.of(card));
        if (declares) {
            // No lapse is reported here even if the month changed: that would tell which month is awaited.
            listener.heard(PpongEventKind.BAGAJI_DECLARED, seat, List.of());
        } else if (player.hasBagaji() && player.bagaji() != awaited) {
            endBagaji(seat, PpongEventKind.BAGAJI_LAPSED);
        }
        state.mover = state.after(seat);
        state.question = PpongQuestion.DRAW;
    }

    private void claim(int seat) {
        Card discard = state.openDiscard().get();
        int discarder = state.discarder();
        Player player = state.player(seat);
        List<Card> pair = player.hand().stream()
                .filter(card -> card.month() == discard.month())
                .limit(2)
                .collect(Collectors.toList());
        List<Card> pile = new ArrayList<>(player.pile());
        pile.add(discard);
        pile.addAll(pair);
        state.set(seat, player.without(pair.get(0)).without(pair.get(1)).withPile(pile));
        state.discards = state.discards.withoutLast();
        listener.heard(PpongEventKind.CLAIMED, seat, List.of(discard));
        listener.heard(PpongEventKind.LAID, seat, pair);
        if (state.player(seat).months().isOutAfterClaim()) {
            boolean costs = player.hasBagaji() || state.rules.bagaji() == BagajiRule.AUTOMATIC;
            state.end(costs ? PpongEnding.bagaji(seat, discarder) : PpongEnding.ppong(seat));
            return;
        }
        if (player.hasBagaji()) {
            endBagaji(seat, PpongEventKind.BAGAJI_LAPSED);
        }
        state.mover = seat;
        state.question = PpongQuestion.DISCARD_AFTER_CLAIM;
    }

    private void endBagaji(int seat, PpongEventKind how) {
        state.set(seat, state.player(seat).withBagaji(Player.NO_BAGAJI));
        listener.heard(how, seat, List.of());
    }

    private void end(PpongEventKind call, List<Card> shown, PpongEnding ending) {
        listener.heard(call, ending.seat, shown);
        state.end(ending);
    }
}
