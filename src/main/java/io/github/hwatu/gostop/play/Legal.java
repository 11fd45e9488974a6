package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which moves the seat to move may make. {@link LegalMoves} lists what {@link #refusal} accepts, by the same tests. */
final class Legal {
    private static final GoStopMove[] CHONGTONG = {GoStopMove.chongtong(), GoStopMove.playOn()};
    private static final GoStopMove[] GO_OR_STOP = {GoStopMove.go(), GoStopMove.stop()};
    private static final GoStopMove[] ONLY_STOP = {GoStopMove.stop()};
    private static final GoStopMove[] FLIP = {GoStopMove.flip()};
    private static final GoStopMove[] NO_CALL = {};

    private Legal() {}

    static List<GoStopMove> moves(State state, int seat) {
        if (state.ending != null || seat != state.seat) {
            return List.of();
        }
        return new LegalMoves(state);
    }

    /** The legal moves that name no card. */
    static GoStopMove[] calls(State state) {
        if (state.question == GoStopQuestion.TURN) {
            return mayFlip(state) ? FLIP : NO_CALL;
        }
        if (state.question == GoStopQuestion.GO_OR_STOP) {
            return mayGo(state) ? GO_OR_STOP : ONLY_STOP;
        }
        return state.question == GoStopQuestion.CHONGTONG ? CHONGTONG : NO_CALL;
    }

    /** Whose turn it is comes first, so a refusal tells nothing of another hand. */
    static @Nullable ViolationCode refusal(State state, int seat, GoStopMove move) {
        GoStopMoveKind kind = move.kind();
        if (seat != state.seat || state.ending != null) {
            return seat < 0 || seat >= state.players()
                    ? ViolationCode.NO_SUCH_SEAT
                    : state.ending != null ? ViolationCode.ROUND_OVER : ViolationCode.NOT_YOUR_TURN;
        }
        return state.question == GoStopQuestion.TURN && kind == GoStopMoveKind.PLAY
                ? playRefusal(state, move)
                : otherRefusal(state, move);
    }

    private static @Nullable ViolationCode otherRefusal(State state, GoStopMove move) {
        if (state.question != answeredBy(move.kind())) {
            return ViolationCode.WRONG_QUESTION;
        }
        long hand = state.hand(state.seat);
        return switch (move.kind()) {
            case JOKER ->
                (move.cards & Masks.JOKERS) == 0
                        ? ViolationCode.NOT_A_JOKER
                        : unless((hand & move.cards) != 0, ViolationCode.CARD_NOT_IN_HAND);
            case SHAKE ->
                (hand & move.cards) != 0 && (shakeable(state) & move.cards) == 0
                        ? ViolationCode.CANNOT_SHAKE
                        : playRefusal(state, move);
            case BOMB -> floorRefusal(state.rules(), state.floor, hand & move.cards, move);
            case FLIP -> unless(mayFlip(state), ViolationCode.NO_FLIP_LEFT);
            case TAKE -> unless((choices(state) & move.cards) != 0, ViolationCode.FLOOR_CARD_MISMATCH);
            case GO -> unless(mayGo(state), ViolationCode.GO_NOT_ALLOWED);
            default -> null;
        };
    }

    private static @Nullable GoStopQuestion answeredBy(GoStopMoveKind kind) {
        return switch (kind) {
            case CHONGTONG, PLAYON -> GoStopQuestion.CHONGTONG;
            case JOKER, PLAY, SHAKE, BOMB, FLIP -> GoStopQuestion.TURN;
            case TAKE -> GoStopQuestion.TAKE;
            case GO, STOP -> GoStopQuestion.GO_OR_STOP;
            case JOIN, FOLD -> null;
        };
    }

    private static @Nullable ViolationCode playRefusal(State state, GoStopMove move) {
        return (state.hand(state.seat) & move.cards) == 0
                ? ViolationCode.CARD_NOT_IN_HAND
                : floorRefusal(state.rules(), state.floor, move.cards, move);
    }

    /** Why these cards can't be played on this floor, whoever holds them. */
    static @Nullable ViolationCode floorRefusal(GoStopRules rules, long floor, long played, GoStopMove move) {
        if (move.kind() == GoStopMoveKind.BOMB) {
            return unless(bombable(rules, played, floor) != 0, ViolationCode.CANNOT_BOMB);
        }
        if ((played & Masks.JOKERS) != 0) {
            return ViolationCode.NOT_A_MONTH_CARD;
        }
        if ((move.named & ~(floor & Masks.sameMonth(played))) != 0) {
            return ViolationCode.FLOOR_CARD_MISMATCH;
        }
        return unless(move.named != 0 || !hasChoice(played, floor), ViolationCode.FLOOR_CARD_NEEDED);
    }

    /** Whether a card would meet two on the floor. */
    static boolean hasChoice(long card, long floor) {
        return bitCount(floor & Masks.sameMonth(card)) == 2;
    }

    /** {@link #hasChoice} for a whole hand at once: those of its cards that have one. */
    static long withChoice(long cards, long floor) {
        return cards & Masks.monthsWithTwo(floor);
    }

    /** 흔들기: the cards of which the hand has three or more of a month that it has not shown. */
    static long shakeable(State state) {
        return unshown(state, state.seat, 3);
    }

    /** 총통: the cards of which the hand has all four of a month that it has not shown. */
    static long chongtong(State state, int seat) {
        return unshown(state, seat, 4);
    }

    private static long unshown(State state, int seat, int count) {
        long hand = state.hand(seat);
        long enough = hand & Masks.monthsWithAtLeast(hand, count);
        return enough == 0 ? 0 : enough & ~Masks.monthsOf(state.marks(seat).shown());
    }

    /** 폭탄: the months that lie whole between the hand and the floor, with enough of them in the hand. */
    static long bombable(GoStopRules rules, long hand, long floor) {
        long threeOnOne = Masks.monthsWithAtLeast(hand, 3) & Masks.monthsOf(floor);
        return rules.twoCardBomb() == TwoCardBomb.OFF
                ? threeOnOne
                : threeOnOne | (Masks.monthsWithTwo(hand) & Masks.monthsWithTwo(floor));
    }

    private static boolean mayFlip(State state) {
        return state.marks(state.seat).flips() > 0;
    }

    /** The floor cards that the waiting flip may take. */
    static long choices(State state) {
        return state.flipped == null ? 0 : state.floor & Masks.sameMonth(Masks.of(state.flipped));
    }

    private static boolean mayGo(State state) {
        return state.rules().finalTurnGo() || state.turnsLeft(state.seat) > 0;
    }

    private static @Nullable ViolationCode unless(boolean allowed, ViolationCode code) {
        return allowed ? null : code;
    }
}
