package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.hasAll;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.matching;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.monthsOf;
import static io.github.hwatu.card.mask.Masks.monthsWithAtLeast;
import static io.github.hwatu.card.mask.Masks.monthsWithTwo;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which moves a seat may make. {@link LegalMoves} lists what {@link #refusal} accepts, by the same tests. */
final class Legal {
    private static final GoStopMove[] CHONGTONG = {GoStopMove.chongtong(), GoStopMove.playOn()};
    private static final GoStopMove[] GO_OR_STOP = {GoStopMove.go(), GoStopMove.stop()};
    private static final GoStopMove[] ONLY_STOP = {GoStopMove.stop()};
    private static final GoStopMove[] FLIP = {GoStopMove.flip()};
    private static final GoStopMove[] NO_CALL = {};

    private Legal() {}

    static List<GoStopMove> moves(State state, int seat) {
        return state.question != null && seat == state.mover ? new LegalMoves(state, state.question) : List.of();
    }

    /** The legal answers that name no card. */
    static GoStopMove[] calls(State state, GoStopQuestion question) {
        return switch (question) {
            case CHONGTONG -> CHONGTONG;
            case TURN -> mayFlip(state) ? FLIP : NO_CALL;
            case TAKE -> NO_CALL;
            case GO_OR_STOP -> mayGo(state) ? GO_OR_STOP : ONLY_STOP;
        };
    }

    /** Why the seat may not make the move; null if it may. Whose turn it is comes first, so no other hand is told of. */
    static @Nullable ViolationCode refusal(State state, int seat, GoStopMove move) {
        GoStopQuestion answered = move.kind().answers;
        if (seat < 0 || seat >= state.players()) {
            return ViolationCode.NO_SUCH_SEAT;
        }
        if (seat != state.mover) {
            return state.ending != null ? ViolationCode.ROUND_OVER : ViolationCode.NOT_YOUR_TURN;
        }
        if (answered != state.question) {
            return ViolationCode.WRONG_QUESTION;
        }
        return switch (move.kind()) {
            case CHONGTONG, PLAYON, STOP -> null;
            case JOKER -> jokerRefusal(state, move.cards);
            case PLAY -> playRefusal(state, move);
            case SHAKE -> shakeRefusal(state, move);
            case BOMB -> bombRefusal(state.rules(), state.floor, common(state.hand(), move.cards));
            case FLIP -> unless(mayFlip(state), ViolationCode.NO_FLIP_LEFT);
            case TAKE -> unless(hasAny(choices(state), move.cards), ViolationCode.FLOOR_CARD_MISMATCH);
            case GO -> unless(mayGo(state), ViolationCode.GO_NOT_ALLOWED);
            case JOIN, FOLD -> ViolationCode.WRONG_QUESTION;
        };
    }

    private static @Nullable ViolationCode jokerRefusal(State state, long card) {
        if (!hasAny(card, JOKERS)) {
            return ViolationCode.NOT_A_JOKER;
        }
        return unless(hasAny(state.hand(), card), ViolationCode.CARD_NOT_IN_HAND);
    }

    private static @Nullable ViolationCode playRefusal(State state, GoStopMove move) {
        if (!hasAny(state.hand(), move.cards)) {
            return ViolationCode.CARD_NOT_IN_HAND;
        }
        return landingRefusal(state.floor, move.cards, move.named);
    }

    private static @Nullable ViolationCode shakeRefusal(State state, GoStopMove move) {
        if (hasAny(state.hand(), move.cards) && !hasAny(shakeable(state), move.cards)) {
            return ViolationCode.CANNOT_SHAKE;
        }
        return playRefusal(state, move);
    }

    /** Why a card can't be played on this floor with this floor card named, or with none, whoever holds it. */
    static @Nullable ViolationCode landingRefusal(long floor, long card, long named) {
        if (hasAny(card, JOKERS)) {
            return ViolationCode.NOT_A_MONTH_CARD;
        }
        if (!hasAll(matching(floor, card), named)) {
            return ViolationCode.FLOOR_CARD_MISMATCH;
        }
        return unless(named != NONE || !hasChoice(card, floor), ViolationCode.FLOOR_CARD_NEEDED);
    }

    /** Why these cards of one month make no 폭탄 on this floor, whoever holds them. */
    static @Nullable ViolationCode bombRefusal(GoStopRules rules, long floor, long cards) {
        return unless(bombable(rules, cards, floor) != NONE, ViolationCode.CANNOT_BOMB);
    }

    /** Whether a card would meet two on the floor, and so must name one. */
    static boolean hasChoice(long card, long floor) {
        return count(matching(floor, card)) == 2;
    }

    /** Those of a whole hand that have a choice. */
    static long withChoice(long cards, long floor) {
        return common(cards, monthsWithTwo(floor));
    }

    /** 흔들기: the cards of which the mover holds three or more of a month that it has not shown. */
    static long shakeable(State state) {
        return unshown(state, state.mover, 3);
    }

    /** 총통: the cards of which the seat holds all four of a month that it has not shown. */
    static long chongtong(State state, int seat) {
        return unshown(state, seat, 4);
    }

    private static long unshown(State state, int seat, int ofAMonth) {
        long hand = state.hand(seat);
        long enough = common(hand, monthsWithAtLeast(hand, ofAMonth));
        return enough == NONE ? NONE : minus(enough, monthsOf(state.marks(seat).shown));
    }

    /** 폭탄: the months with three in the hand and one on the floor, or by a house rule two and two. */
    static long bombable(GoStopRules rules, long hand, long floor) {
        long threeOnOne = common(monthsWithAtLeast(hand, 3), monthsOf(floor));
        if (rules.twoCardBomb() == TwoCardBomb.OFF) {
            return threeOnOne;
        }
        return union(threeOnOne, common(monthsWithTwo(hand), monthsWithTwo(floor)));
    }

    /** The floor cards that the waiting flip may take. */
    static long choices(State state) {
        return state.flipped == null ? NONE : matching(state.floor, state.waiting());
    }

    private static boolean mayFlip(State state) {
        return state.marks(state.mover).flips > 0;
    }

    private static boolean mayGo(State state) {
        return state.rules().finalTurnGo() || state.turnsLeft(state.mover) > 0;
    }

    private static @Nullable ViolationCode unless(boolean allowed, ViolationCode code) {
        return allowed ? null : code;
    }
}
