package io.github.hwatu.bot.network;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.onlyFirst;
import static io.github.hwatu.card.mask.Masks.sameMonth;
import static io.github.hwatu.card.mask.Masks.union;
import static io.github.hwatu.card.mask.Masks.withoutFirst;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.MissionKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A feature for each card that is still in play: what it is good for now, and how it can be won. Cards that are good
 * for the same thing share their rows. So what is learned of 홍단 holds for 청단, and a ribbon whose set can no longer be
 * completed counts as a plain ribbon.
 */
final class CardFeatures {
    private static final int MONTH_CARDS = 48;
    static final long[] DANS = {Masks.HONGDAN, Masks.CHEONGDAN, Masks.CHODAN};

    private static final int PLAIN_PI = 0;
    private static final int SSANGPI = 1;
    private static final int CUP = 2;
    private static final int PLAIN_YEOLKKEUT = 3;
    private static final int PLAIN_TTI = 4;
    private static final int RAIN = 5;
    private static final int BRIGHT = RAIN + 4;
    private static final int OF_A_SET = BRIGHT + 15;

    /**
     * The number of each way in which a card can stand. It is looked up by where the card is, and how many of its month
     * are in play, in the hand and on the floor.
     */
    private static final byte[] STANDINGS = new byte[4 * 125];

    private static final int STANDING_COUNT = numberTheStandings();

    private CardFeatures() {}

    /** The place is 0 for the hand, 1 for the floor, 2 for an unseen card and 3 for one that was just discarded. */
    private static int index(int place, int inPlay, int inHand, int onFloor) {
        return ((place * 5 + inPlay) * 5 + inHand) * 5 + onFloor;
    }

    private static int numberTheStandings() {
        Map<List<Integer>, Integer> numbers = new HashMap<>();
        for (int place = 0; place < 4; place++) {
            for (int inPlay = 1; inPlay <= 4; inPlay++) {
                for (int inHand = 0; inHand <= inPlay; inHand++) {
                    for (int onFloor = 0; inHand + onFloor <= inPlay; onFloor++) {
                        int there = place == 0 ? inHand : place == 2 ? inPlay - inHand - onFloor : onFloor;
                        if (there > 0 && onFloor < 4 && (place < 3 || onFloor == 1)) {
                            // An odd number is left only as a round ends.
                            List<Integer> alike = inPlay % 2 == 1
                                    ? List.of(2, 2, 0, 0)
                                    : List.of(place, inPlay, Math.min(inHand, 2), onFloor);
                            numbers.putIfAbsent(alike, numbers.size());
                            STANDINGS[index(place, inPlay, inHand, onFloor)] =
                                    numbers.get(alike).byteValue();
                        }
                    }
                }
            }
        }
        return numbers.size();
    }

    static void add(Sight sight, Rows rows) {
        int setStates = 1 + 2 * sight.rules.players();
        long inPlay = union(union(sight.hand, sight.floor), sight.unseen);
        for (int ordinal = 0; ordinal < MONTH_CARDS; ordinal++) {
            long card = 1L << ordinal;
            rows.share(
                    hasAny(inPlay, card)
                            ? use(sight, card, setStates) * STANDING_COUNT + standing(sight, card)
                            : Rows.OFF);
        }
        rows.skip((OF_A_SET + 2 * setStates) * STANDING_COUNT);
        addMission(sight, inPlay, rows);
    }

    /** A mission that needs all of its cards counts as far as somebody can still meet it. */
    private static void addMission(Sight sight, long inPlay, Rows rows) {
        Mission mission = sight.mission;
        long cards = mission == null ? NONE : Masks.of(mission.cards());
        boolean needsAll = mission != null && mission.kind() == MissionKind.ALL;
        int holder = needsAll ? soleHolder(sight, cards) : 0;
        long rest = holder < 0 ? NONE : common(cards, inPlay);
        int lacking = count(rest);
        for (int i = 0; i < 4; i++, rest = withoutFirst(rest)) {
            rows.share(rest == NONE ? Rows.OFF : (needsAll ? STANDING_COUNT : 0) + standing(sight, onlyFirst(rest)));
        }
        rows.skip(2 * STANDING_COUNT);
        boolean isOpen = needsAll && lacking > 0;
        rows.choice(isOpen ? 3 * holder + Math.min(lacking, 3) - 1 : Rows.OFF, 12);
        rows.count(isOpen && mission != null ? Integer.SIZE - Integer.numberOfLeadingZeros(mission.times() / 2) : 0, 4);
    }

    private static int standing(Sight sight, long card) {
        long month = sameMonth(card);
        int inHand = count(sight.hand, month);
        int onFloor = count(sight.floor, month);
        int place = hasAny(sight.hand, card) ? 0 : hasAny(sight.unseen, card) ? 2 : sight.played == card ? 3 : 1;
        return STANDINGS[index(place, inHand + onFloor + count(sight.unseen, month), inHand, onFloor)];
    }

    private static int use(Sight sight, long card, int setStates) {
        if (hasAny(Masks.PI, card)) {
            return hasAny(Masks.WORTH_ONE, card) ? PLAIN_PI : SSANGPI;
        }
        if (hasAny(Masks.GWANG, card)) {
            int own = Math.min(count(sight.piles[0], Masks.GWANG), 3);
            int others = Math.min(Math.max(count(sight.piles[1], Masks.GWANG), count(sight.piles[2], Masks.GWANG)), 3);
            return card == Masks.BI_GWANG ? RAIN + 2 * (own / 2) + others / 2 : BRIGHT + 4 * own + others;
        }
        if (hasAny(Masks.GODORI, card)) {
            return inSet(sight, Masks.GODORI, OF_A_SET, PLAIN_YEOLKKEUT);
        }
        for (long dan : DANS) {
            if (hasAny(dan, card)) {
                return inSet(sight, dan, OF_A_SET + setStates, PLAIN_TTI);
            }
        }
        return card == Masks.GUKJIN ? CUP : hasAny(Masks.TTI, card) ? PLAIN_TTI : PLAIN_YEOLKKEUT;
    }

    private static int inSet(Sight sight, long set, int first, int ifDead) {
        int holder = soleHolder(sight, set);
        if (holder <= 0) {
            return holder == 0 ? first : ifDead;
        }
        return first + 2 * (holder - 1) + count(sight.piles[holder - 1], set);
    }

    /** 0 if no pile has any of these cards, one more than the seat if just its pile has, and otherwise -1. */
    static int soleHolder(Sight sight, long cards) {
        int holder = 0;
        for (int seat = 0; seat < sight.piles.length; seat++) {
            if (hasAny(sight.piles[seat], cards)) {
                holder = holder == 0 ? seat + 1 : -1;
            }
        }
        return holder;
    }
}
