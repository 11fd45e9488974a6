package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.Rounds;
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
        Checks.require(state.discards.size() > 0, () -> PpongFaults.POSITION_NO_DISCARDS.of());
        for (int seat = 0; seat < state.players.size(); seat++) {
            seatFits(seat);
        }
        if (state.ending != null) {
            // Scoring refuses a hand that could not have ended the round in this way.
            state.result();
            endingFits(state.ending, state.stockSize());
        }
    }

    void seatFits(int seat) {
        Player player = state.player(seat);
        int size = handSizeFor(seat);
        Checks.require(
                player.hand().size() == size,
                () -> PpongFaults.POSITION_HAND_SIZE.of(seat, player.hand().size(), size));
        Checks.require(
                !isClaiming(seat) || !player.months().isOutAfterClaim(),
                () -> PpongFaults.POSITION_ALREADY_OUT.of(seat));
        bagajiFits(seat);
    }

    boolean isClaiming(int seat) {
        return state.ending == null && seat == state.mover && state.question == PpongQuestion.DISCARD_AFTER_CLAIM;
    }

    /** Checks a seat's pile, and returns the size of the hand that goes with it. */
    int handSizeFor(int seat) {
        Player player = state.player(seat);
        PpongEnding ending = state.ending;
        PpongResultKind endedBy = ending != null && ending.seat == seat ? ending.kind : null;
        boolean out = endedBy == PpongResultKind.PPONG || endedBy == PpongResultKind.BAGAJI;
        boolean claiming = isClaiming(seat);
        boolean drew = ending == null
                ? seat == state.mover && state.question == PpongQuestion.DISCARD
                : endedBy == PpongResultKind.COMBINATION;
        int claims = player.pile().size() / 3;
        Checks.require(
                !player.hasClaimed()
                        || (claims <= (out ? 2 : 1)
                                && player.pile().size() % 3 == 0
                                && PpongHand.of(player.pile()).sum() == 0),
                () -> PpongFaults.POSITION_WRONG_PILE.of(seat));
        Checks.require(claims > 0 || !(out || claiming), () -> PpongFaults.POSITION_CLAIM_WITHOUT_PILE.of(seat));
        return state.rules.handSize() - 3 * claims + (out || claiming || drew ? 1 : 0);
    }

    private void bagajiFits(int seat) {
        Player player = state.player(seat);
        if (!player.hasBagaji()) {
            return;
        }
        Checks.require(
                state.rules.bagaji() == BagajiRule.DECLARED, () -> PpongFaults.POSITION_BAGAJI_AUTOMATIC.of(seat));
        Checks.require(player.bagaji() != Player.HIDDEN_BAGAJI, () -> PpongFaults.POSITION_BAGAJI_MONTH.of(seat));
        Predicate<Player> waits = before -> before.months().awaitedMonth().equals(OptionalInt.of(player.bagaji()));
        boolean drew = seat == state.mover && state.question == PpongQuestion.DISCARD;
        boolean waiting = drew ? player.hand().stream().map(player::without).anyMatch(waits) : waits.test(player);
        Checks.require(
                state.ending == null && waiting,
                () -> PpongFaults.POSITION_BAGAJI_NOT_WAITING.of(seat, player.bagaji()));
    }

    void endingFits(PpongEnding ending, int stockSize) {
        Checks.require(
                ending.kind != PpongResultKind.EXHAUSTED || stockSize == 0,
                () -> PpongFaults.POSITION_NOT_EXHAUSTED.of());
        Checks.require(
                ending.kind != PpongResultKind.STOP || PpongLegal.stopRefusal(state, ending.seat) == null,
                () -> PpongFaults.POSITION_STOP_NOT_ALLOWED.of(ending.seat));
    }
}
