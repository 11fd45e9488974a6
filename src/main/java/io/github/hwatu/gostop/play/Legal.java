package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.CHEONGDAN;
import static io.github.hwatu.card.mask.Masks.CHODAN;
import static io.github.hwatu.card.mask.Masks.GODORI;
import static io.github.hwatu.card.mask.Masks.GWANG;
import static io.github.hwatu.card.mask.Masks.HONGDAN;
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
import static java.util.Objects.requireNonNull;

import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.internal.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which moves a seat may make. {@link LegalMoves} lists the moves that {@link #refusal} accepts, and uses the same
 * tests. Only a forfeit is accepted without being listed.
 */
final class Legal {
    private static final GoStopMove[] CHONGTONG = {GoStopMove.chongtong(), GoStopMove.playOn()};
    private static final GoStopMove[] GO_OR_STOP = {GoStopMove.go(), GoStopMove.stop()};
    private static final GoStopMove[] ONLY_STOP = {GoStopMove.stop()};
    private static final GoStopMove[] FLIP = {GoStopMove.flip()};
    private static final GoStopMove[] GO_PUSH_OR_STOP = {GoStopMove.go(), GoStopMove.push(), GoStopMove.stop()};
    private static final GoStopMove[] PUSH_OR_STOP = {GoStopMove.push(), GoStopMove.stop()};
    private static final GoStopMove[] SHODANG = {GoStopMove.shodang()};
    private static final GoStopMove[] FLIP_OR_SHODANG = {GoStopMove.flip(), GoStopMove.shodang()};
    private static final GoStopMove[] ACCEPT_OR_REFUSE = {GoStopMove.accept(), GoStopMove.refuse()};
    private static final GoStopMove[] PLACEMENTS = {
        GoStopMove.gukjin(GukjinPlacement.YEOLKKEUT), GoStopMove.gukjin(GukjinPlacement.SSANGPI)
    };
    private static final GoStopMove[] NO_CALL = {};

    private Legal() {}

    static List<GoStopMove> moves(State state, int seat) {
        return state.question != null && seat == state.mover ? new LegalMoves(state, state.question) : List.of();
    }

    /** The legal answers that name no card. */
    static GoStopMove[] calls(State state, GoStopQuestion question) {
        return switch (question) {
            case CHONGTONG -> CHONGTONG;
            case TURN -> mayChongtongInPlay(state, state.mover) ? withChongtong(turnCalls(state)) : turnCalls(state);
            case TAKE -> NO_CALL;
            case GO_OR_STOP -> stopCalls(state);
            case GUKJIN -> PLACEMENTS;
            case SHODANG -> ACCEPT_OR_REFUSE;
        };
    }

    private static GoStopMove[] turnCalls(State state) {
        if (mayCallShodang(state)) {
            return mayFlip(state) ? FLIP_OR_SHODANG : SHODANG;
        }
        return mayFlip(state) ? FLIP : NO_CALL;
    }

    private static GoStopMove[] withChongtong(GoStopMove[] calls) {
        return Lists.plus(List.of(calls), GoStopMove.chongtong()).toArray(NO_CALL);
    }

    private static GoStopMove[] stopCalls(State state) {
        if (mayPush(state)) {
            return mayGo(state) ? GO_PUSH_OR_STOP : PUSH_OR_STOP;
        }
        return mayGo(state) ? GO_OR_STOP : ONLY_STOP;
    }

    /**
     * Why the seat may not make the move; null if it may. It checks whose turn it is first, so a refusal never tells of
     * another seat's hand.
     */
    static @Nullable ViolationCode refusal(State state, int seat, GoStopMove move) {
        boolean needsTheTurn = move.kind() != GoStopMoveKind.FORFEIT;
        if (seat < 0 || seat >= state.players()) {
            return ViolationCode.NO_SUCH_SEAT;
        }
        if (state.ending != null) {
            return ViolationCode.ROUND_OVER;
        }
        if (needsTheTurn && seat != state.mover) {
            return ViolationCode.NOT_YOUR_TURN;
        }
        if (needsTheTurn && move.kind().answers != state.question && !isChongtongInPlay(state, move)) {
            return ViolationCode.WRONG_QUESTION;
        }
        return ruleRefusal(state, seat, move);
    }

    private static @Nullable ViolationCode ruleRefusal(State state, int seat, GoStopMove move) {
        return switch (move.kind()) {
            case CHONGTONG, PLAYON, STOP, GUKJIN, ACCEPT, REFUSE -> null;
            case JOKER -> jokerRefusal(state, move.cards);
            case PLAY -> playRefusal(state, move);
            case SHAKE -> shakeRefusal(state, move);
            case BOMB -> bombRefusal(state.rules(), state.floor, common(state.hand(), move.cards));
            case FLIP -> unless(mayFlip(state), ViolationCode.NO_FLIP_LEFT);
            case TAKE -> unless(hasAny(choices(state), move.cards), ViolationCode.FLOOR_CARD_MISMATCH);
            case GO -> unless(mayGo(state), ViolationCode.GO_NOT_ALLOWED);
            case PUSH -> unless(mayPush(state), ViolationCode.CANNOT_PUSH);
            case SHODANG -> unless(mayCallShodang(state), ViolationCode.CANNOT_SHODANG);
            case FORFEIT -> forfeitRefusal(state, seat);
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

    /** The cards of a hand that meet two on the floor, and so must choose one. */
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
        return enough == NONE ? NONE : minus(enough, monthsOf(state.counts(seat).shown));
    }

    /** 폭탄: the months with three in the hand and one on the floor, or by a house rule two and two. */
    static long bombable(GoStopRules rules, long hand, long floor) {
        long threes = monthsWithAtLeast(hand, 3);
        long threeOnOne = threes == NONE ? NONE : common(threes, monthsOf(floor));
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
        return state.counts(state.mover).flips > 0;
    }

    private static boolean mayGo(State state) {
        return state.rules().finalTurnGo() || state.turnsLeft(state.mover) > 0;
    }

    private static boolean mayPush(State state) {
        return state.start().pushes() < state.rules().pushLimit();
    }

    private static boolean isChongtongInPlay(State state, GoStopMove move) {
        return move.kind() == GoStopMoveKind.CHONGTONG
                && state.question == GoStopQuestion.TURN
                && mayChongtongInPlay(state, state.mover);
    }

    /** 총통 by a joker: a seat that is to play holds four of a month that it has not shown. */
    static boolean mayChongtongInPlay(State state, int seat) {
        return state.constants.hasJokerChongtong
                && allowsChongtongInPlay(state, seat)
                && chongtong(state, seat) != NONE;
    }

    static boolean allowsChongtongInPlay(State state, int seat) {
        return switch (state.rules().jokerChongtong()) {
            case OFF -> false;
            case FIRST_TURN -> state.turnsLeft(seat) == state.rules().handSize();
            case ALWAYS -> true;
        };
    }

    /** 쇼당: once in a round, by a player who has not called 고 and holds two cards, one dangerous for each opponent. */
    private static boolean mayCallShodang(State state) {
        return state.constants.hasShodang
                && state.houseState.shodang == null
                && holdsACardForEach(state, state.mover)
                && state.goes(state.mover) == 0;
    }

    static boolean holdsACardForEach(State state, int seat) {
        long forOne = common(state.hand(seat), dangerousFor(state.pile(State.opponent(seat, 0))));
        long forTheOther = common(state.hand(seat), dangerousFor(state.pile(State.opponent(seat, 1))));
        return forOne != NONE && forTheOther != NONE && count(union(forOne, forTheOther)) >= 2;
    }

    /** What a 쇼당 shows: every card of the hand that is dangerous for either opponent. */
    static long shownByShodang(State state, int seat) {
        return common(state.hand(seat), dangerousForOpponents(state, seat));
    }

    static long dangerousForOpponents(State state, int seat) {
        return union(
                dangerousFor(state.pile(State.opponent(seat, 0))), dangerousFor(state.pile(State.opponent(seat, 1))));
    }

    /** The cards that would complete 고도리, 홍단, 청단 or 초단 in a pile, or would be its third 광. */
    static long dangerousFor(long pile) {
        return union(
                union(
                        union(third(pile, GODORI), third(pile, HONGDAN)),
                        union(third(pile, CHEONGDAN), third(pile, CHODAN))),
                third(pile, GWANG));
    }

    private static long third(long pile, long family) {
        return count(pile, family) == 2 ? minus(family, pile) : NONE;
    }

    /** 기권 is for any seat at any time, but not while an opponent's answer may win the round. */
    private static @Nullable ViolationCode forfeitRefusal(State state, int seat) {
        if (!state.rules().forfeits()) {
            return ViolationCode.CANNOT_FORFEIT;
        }
        boolean mayWin = switch (requireNonNull(state.question)) {
            case CHONGTONG, GUKJIN, GO_OR_STOP -> true;
            case TURN, TAKE, SHODANG -> false;
        };
        return unless(seat == state.mover || !mayWin, ViolationCode.FORFEIT_MUST_WAIT);
    }

    private static @Nullable ViolationCode unless(boolean allowed, ViolationCode code) {
        return allowed ? null : code;
    }
}
