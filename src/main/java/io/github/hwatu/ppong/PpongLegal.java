package io.github.hwatu.ppong;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.ViolationCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which moves a seat of 뽕 may make. The answer depends only on that seat's hand and on what everybody sees. */
final class PpongLegal {
    private static final List<PpongMove> CALLS =
            List.of(PpongMove.ppong(), PpongMove.withdraw(), PpongMove.show(), PpongMove.stop());

    private PpongLegal() {}

    static List<PpongMove> moves(PpongState state, int seat) {
        if (seat < 0 || seat >= state.players.size()) {
            return List.of();
        }
        List<PpongMove> moves = new ArrayList<>();
        addIfLegal(state, seat, PpongMove.draw(), moves);
        for (Card card :
                isToDiscard(state, seat) ? CardSet.copyOf(state.player(seat).hand()) : CardSet.empty()) {
            addIfLegal(state, seat, PpongMove.discard(card), moves);
            addIfLegal(state, seat, PpongMove.discardWithBagaji(card), moves);
        }
        for (PpongMove call : CALLS) {
            addIfLegal(state, seat, call, moves);
        }
        return Collections.unmodifiableList(moves);
    }

    private static void addIfLegal(PpongState state, int seat, PpongMove move, List<PpongMove> moves) {
        if (refusal(state, seat, move) == null) {
            moves.add(move);
        }
    }

    static @Nullable ViolationCode refusal(PpongState state, int seat, PpongMove move) {
        if (seat < 0 || seat >= state.players.size()) {
            return ViolationCode.NO_SUCH_SEAT;
        }
        if (state.ending != null) {
            return ViolationCode.ROUND_OVER;
        }
        boolean isToDraw = seat == state.mover && state.question == PpongQuestion.DRAW;
        boolean isToDiscard = isToDiscard(state, seat);
        ViolationCode notAsked = seat == state.mover ? ViolationCode.WRONG_QUESTION : ViolationCode.NOT_YOUR_TURN;
        return switch (move.kind()) {
            case DRAW -> isToDraw ? null : notAsked;
            case STOP -> isToDraw ? stopRefusal(state, seat) : notAsked;
            case DISCARD -> isToDiscard ? discardRefusal(state, move) : notAsked;
            case SHOW -> isToDiscard ? showRefusal(state) : notAsked;
            case PPONG -> claimRefusal(state, seat);
            case WITHDRAW -> state.player(seat).hasBagaji() ? null : ViolationCode.NO_BAGAJI;
        };
    }

    private static boolean isToDiscard(PpongState state, int seat) {
        return seat == state.mover && state.question != PpongQuestion.DRAW;
    }

    private static @Nullable ViolationCode claimRefusal(PpongState state, int seat) {
        Optional<Card> open = state.openDiscard();
        if (!open.isPresent() || seat == state.discarder()) {
            return ViolationCode.NOTHING_TO_CLAIM;
        }
        return state.player(seat).months().count(open.get().month()) >= 2 ? null : ViolationCode.CANNOT_CLAIM;
    }

    private static @Nullable ViolationCode discardRefusal(PpongState state, PpongMove move) {
        Player player = state.player(state.mover);
        Card card = requireNonNull(move.card);
        if (!player.hand().contains(card)) {
            return ViolationCode.CARD_NOT_IN_HAND;
        }
        if (!move.declaresBagaji()) {
            return null;
        }
        if (state.rules.bagaji() == BagajiRule.AUTOMATIC) {
            return ViolationCode.BAGAJI_IS_AUTOMATIC;
        }
        return player.without(card).months().awaitedMonth().isPresent() ? null : ViolationCode.NOT_WAITING;
    }

    private static @Nullable ViolationCode showRefusal(PpongState state) {
        boolean isCombination = state.question == PpongQuestion.DISCARD
                && PpongCalculator.of(state.rules)
                        .combination(state.player(state.mover).months())
                        .isPresent();
        return isCombination ? null : ViolationCode.NO_COMBINATION;
    }

    static @Nullable ViolationCode stopRefusal(PpongState state, int seat) {
        int needed = switch (state.rules.stopQuorum()) {
            case MAJORITY -> state.players.size() / 2 + 1;
            case TWO -> 2;
            case NONE -> 0;
        };
        if (state.players.stream().filter(Player::hasClaimed).count() < needed) {
            return ViolationCode.TOO_FEW_CLAIMS;
        }
        if (state.rules.stopNeedsClaim() && !state.player(seat).hasClaimed()) {
            return ViolationCode.STOP_NEEDS_CLAIM;
        }
        return PpongCalculator.of(state.rules).mayStop(state.player(seat).months())
                ? null
                : ViolationCode.HAND_SUM_TOO_HIGH;
    }
}
