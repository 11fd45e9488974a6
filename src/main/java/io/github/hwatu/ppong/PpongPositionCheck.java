package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** Refuses a setup of 뽕 that no round could be in. */
final class PpongPositionCheck {
    private final PpongState state;

    PpongPositionCheck(PpongState state) {
        this.state = state;
    }

    void run() {
        List<Card> cards = new ArrayList<>(state.stock().toList());
        cards.addAll(state.discards.toList());
        for (Player player : state.players) {
            cards.addAll(player.hand());
            cards.addAll(player.pile());
        }
        Rounds.requireWholeDeck(cards, state.rules.deck());
        Checks.require(state.discards.size() > 0, () -> "the discards must start with the turned-up card");
        for (int seat = 0; seat < state.players.size(); seat++) {
            handAndPileFit(seat);
            bagajiFits(seat);
        }
        if (state.ending != null) {
            endingFits(state.ending);
        }
    }

    private void handAndPileFit(int seat) {
        Player player = state.player(seat);
        PpongEnding ending = state.ending;
        PpongResultKind endedBy = ending != null && ending.seat == seat ? ending.kind : null;
        boolean out = endedBy == PpongResultKind.PPONG || endedBy == PpongResultKind.BAGAJI;
        boolean claiming = ending == null && seat == state.seat && state.question == PpongQuestion.DISCARD_AFTER_CLAIM;
        boolean drew = ending == null
                ? seat == state.seat && state.question == PpongQuestion.DISCARD
                : endedBy == PpongResultKind.COMBINATION;
        int claims = player.pile().size() / 3;
        Checks.require(
                claims <= (out ? 2 : 1)
                        && PpongHand.of(player.pile()
                                                .subList(
                                                        0,
                                                        Math.min(
                                                                6, player.pile().size())))
                                        .sum()
                                == 0
                        && player.pile().size() % 3 == 0,
                () -> "seat " + seat + "'s pile must be three cards of one month, or none");
        Checks.require(
                claims > 0 || !(out || claiming),
                () -> "seat " + seat + " has just claimed, but has laid down no cards");
        int size = state.rules.handSize() - 3 * claims + (out || claiming || drew ? 1 : 0);
        Checks.require(
                player.hand().size() == size,
                () -> "seat " + seat + " holds " + player.hand().size()
                        + " cards, but its claims and the question give it " + size);
        Checks.require(
                !claiming || !player.months().isOutAfterClaim(),
                () -> "seat " + seat + "'s claim left only a triple, so the round is over");
    }

    private void bagajiFits(int seat) {
        Player player = state.player(seat);
        if (!player.hasBagaji()) {
            return;
        }
        Checks.require(
                state.rules.bagaji() == BagajiRule.DECLARED,
                () -> "seat " + seat + " has declared 바가지, but the rule bagaji is automatic");
        Checks.require(
                player.bagaji() != Player.HIDDEN_BAGAJI, () -> "the month of seat " + seat + "'s 바가지 is missing");
        Predicate<Player> waits = before -> before.months().awaitedMonth().equals(OptionalInt.of(player.bagaji()));
        boolean drew = seat == state.seat && state.question == PpongQuestion.DISCARD;
        boolean waiting = drew ? player.hand().stream().map(player::without).anyMatch(waits) : waits.test(player);
        Checks.require(
                state.ending == null && waiting,
                () -> "seat " + seat + " has declared 바가지, but is not waiting on month " + player.bagaji());
    }

    private void endingFits(PpongEnding ending) {
        // Scoring refuses a hand that could not have ended the round in this way.
        PpongResultKind kind = state.result().get().kind();
        Checks.require(
                kind != PpongResultKind.EXHAUSTED || state.stockSize() == 0,
                () -> "the round ended as exhausted, but the stock has cards");
        Checks.require(
                ending.kind != PpongResultKind.STOP || PpongLegal.stopRefusal(state, ending.seat) == null,
                () -> "the claims so far don't let seat " + ending.seat + " call 스톱");
    }
}
