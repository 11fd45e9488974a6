package io.github.hwatu.bot.network;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.countMonths;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.matching;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.monthsWithAtLeast;
import static io.github.hwatu.card.mask.Masks.sameMonth;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.earnings.Earnings;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopTable;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Shodang;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import org.jspecify.annotations.Nullable;

/**
 * What one seat can see, as bare sets and counts. Seats are counted in order of play from that one, so its own are at
 * index 0. A sight after a move shows the table before the stock's card is flipped, and that flip may yet undo a
 * capture. Nothing changes a sight once it has been returned.
 */
public final class Sight {
    public final Headroom headroom;

    final long[] piles;
    final int[] turns;
    final int[] flips;
    final int[] goes;
    final int[] pointsAtGo;
    final int[] ppeoks;
    final int[] runs;

    /** The 흔들기 and 폭탄 that double each seat's bill. */
    final int[] doublings;

    final GoStopRules rules;
    Phase phase = Phase.BEFORE_FLOOR;
    long hand;
    long floor;

    /** The cards in the stock or in another hand. */
    long unseen;

    /** The unseen cards that another seat has shown to be in its hand. */
    long shown;

    /** The months of the seat's own 뻑, and of the others'. */
    long ownStacks;

    long otherStacks;

    /** The card that has just been played, or the flipped card that waits for a choice. */
    long played;

    int piOwed;
    int seatsAfterLeader;

    /** 0 without a 쇼당, and otherwise a code for who called it and how each of the others has answered. */
    int shodang;

    @Nullable
    GukjinPlacement gukjin;

    @Nullable
    Mission mission;

    private Sight(GoStopRules rules, Headroom headroom) {
        this.rules = rules;
        this.headroom = headroom;
        piles = new long[3];
        turns = new int[3];
        flips = new int[3];
        goes = new int[3];
        pointsAtGo = new int[3];
        ppeoks = new int[3];
        runs = new int[3];
        doublings = new int[3];
    }

    private Sight(Sight other) {
        rules = other.rules;
        headroom = other.headroom;
        piles = other.piles.clone();
        turns = other.turns.clone();
        flips = other.flips.clone();
        goes = other.goes.clone();
        pointsAtGo = other.pointsAtGo.clone();
        ppeoks = other.ppeoks.clone();
        runs = other.runs.clone();
        doublings = other.doublings.clone();
        hand = other.hand;
        floor = other.floor;
        unseen = other.unseen;
        shown = other.shown;
        ownStacks = other.ownStacks;
        otherStacks = other.otherStacks;
        played = other.played;
        piOwed = other.piOwed;
        seatsAfterLeader = other.seatsAfterLeader;
        shodang = other.shodang;
        gukjin = other.gukjin;
        mission = other.mission;
    }

    /** A hand alone, as a seat of 광팔기 sees it when it is asked to join. */
    public static Sight ofHand(
            GoStopRules rules, CardSet hand, int place, @Nullable Mission mission, Headroom headroom) {
        Sight sight = new Sight(rules, headroom);
        sight.hand = Masks.of(hand);
        sight.unseen = Masks.of(rules.deck().toSet().minus(hand));
        sight.seatsAfterLeader = place;
        sight.mission = mission;
        return sight;
    }

    /** What the seat to move sees. It reads only what that seat may see, whichever kind of table it is given. */
    public static Sight ofTable(GoStopRules rules, GoStopTable table, CardSet hand, Headroom headroom) {
        Sight sight = new Sight(rules, headroom);
        sight.look(table, table.seatToMove(), hand);
        return sight;
    }

    private void look(GoStopTable table, int seat, CardSet ownHand) {
        int players = rules.players();
        hand = Masks.of(ownHand);
        floor = Masks.of(table.floor());
        unseen = minus(Masks.of(rules.deck().toSet()), union(hand, floor));
        for (int i = 0; i < players; i++) {
            int other = (seat + i) % players;
            piles[i] = Masks.of(table.pile(other));
            turns[i] = table.turnsLeft(other);
            flips[i] = table.flipsLeft(other);
            goes[i] = table.goes(other);
            pointsAtGo[i] = table.pointsAtLastGo(other);
            ppeoks[i] = table.ppeoks(other);
            runs[i] = table.heodangRun(other);
            doublings[i] = doublingsOf(table, other);
            unseen = minus(unseen, piles[i]);
            shown = union(shown, Masks.of(table.shown(other)));
        }

        for (PpeokStack stack : table.stacks()) {
            ownStacks = union(ownStacks, stack.owner() == seat ? Masks.ofMonth(stack.month()) : NONE);
            otherStacks = union(otherStacks, stack.owner() == seat ? NONE : Masks.ofMonth(stack.month()));
            unseen = minus(unseen, Masks.of(stack.buried()));
        }
        played = table.flipped().map(Masks::of).orElse(NONE);
        unseen = minus(unseen, played);
        shodang = table.shodang().map(called -> code(called, seat)).orElse(0);
        shown = common(
                unseen,
                union(
                        shown,
                        table.shodang().map(called -> Masks.of(called.cards())).orElse(NONE)));
        piOwed = table.piOwed();
        seatsAfterLeader = (seat - table.leader() + players) % players;
        gukjin = switch (rules.gukjin()) {
            case YEOLKKEUT -> GukjinPlacement.YEOLKKEUT;
            case SSANGPI -> GukjinPlacement.SSANGPI;
            case BEST, ASKED, MOVABLE -> table.gukjinForGood().orElse(null);
        };
        mission = table.mission().orElse(null);
    }

    /** The 흔들기 and 폭탄 that double a seat's bill. */
    public static int doublingsOf(GoStopTable table, int seat) {
        return table.shakes(seat) + (table.rules().bombDoubles() ? table.bombs(seat) : 0);
    }

    private static int code(Shodang called, int seat) {
        int caller = (called.caller() - seat + 3) % 3;
        return 1 + 9 * caller + answer(called, called.caller() + 1) + 3 * answer(called, called.caller() + 2);
    }

    private static int answer(Shodang called, int seat) {
        return called.accepted().contains(seat % 3) ? 1 : called.refused().contains(seat % 3) ? 2 : 0;
    }

    /** What this sight of a table would be after a move that does not end the round. */
    public Sight after(GoStopMove move, GoStopTable table) {
        Sight after = new Sight(this);
        after.make(move, table);
        return after;
    }

    private void make(GoStopMove move, GoStopTable table) {
        long card = move.card().map(Masks::of).orElse(NONE);
        phase = switch (move.kind()) {
            case PLAY -> play(card, move);
            case SHAKE -> {
                doublings[0]++;
                yield play(card, move);
            }
            case BOMB -> bomb(common(hand, Masks.ofMonth(move.month())));
            case FLIP -> {
                flips[0]--;
                turns[0]--;
                yield Phase.FLIP;
            }
            case JOKER -> {
                take(card);
                piOwed += Earnings.piForJokers(rules, 1);
                yield Phase.DRAW;
            }
            case TAKE -> {
                take(union(card, played));
                played = NONE;
                yield Phase.END_OF_TURN;
            }
            case GUKJIN -> {
                gukjin = move.placement().get();
                yield Phase.END_OF_TURN;
            }
            case GO -> {
                goes[0]++;
                pointsAtGo[0] = table.points(table.seatToMove());
                runs[0] = 0;
                yield Phase.NEXT_SEAT;
            }
            case PLAYON -> {
                doublings[0] += countMonths(monthsWithAtLeast(hand, 4));
                yield Phase.BEFORE_PLAY;
            }
            case SHODANG -> {
                shodang = 1;
                yield Phase.BEFORE_PLAY;
            }
            case ACCEPT, REFUSE -> {
                shodang += (move.kind() == GoStopMoveKind.ACCEPT ? 1 : 2) * ((shodang - 1) % 3 == 0 ? 1 : 3);
                yield Phase.BEFORE_PLAY;
            }
            case CHONGTONG, STOP, PUSH, FORFEIT, JOIN, FOLD ->
                throw new IllegalStateException("no sight follows " + move);
        };
    }

    private Phase play(long card, GoStopMove move) {
        long matches = matching(floor, card);
        turns[0]--;
        played = card;
        if (matches == NONE) {
            hand = minus(hand, card);
            floor = union(floor, card);
            return Phase.FLIP_AFTER_DISCARD;
        }
        take(union(card, move.floorCard().map(Masks::of).orElse(matches)));
        if (count(matches) == 3) {
            piOwed += hasAny(union(ownStacks, otherStacks), card)
                    ? Earnings.piForAPpeok(rules, hasAny(ownStacks, card), turns[0] == 0)
                    : Earnings.piForADealtThree(rules);
            return Phase.FLIP;
        }
        return count(matches) == 1 ? Phase.FLIP_AFTER_PAIR : Phase.FLIP_AFTER_CHOICE;
    }

    private Phase bomb(long cards) {
        boolean doubles = rules.bombDoubles() && Earnings.isBilledBomb(rules, count(cards));
        take(sameMonth(cards));
        turns[0]--;
        flips[0] += count(cards) - 1;
        doublings[0] += doubles ? 1 : 0;
        piOwed += Earnings.PI_FOR_A_BOMB;
        return Phase.FLIP;
    }

    private void take(long cards) {
        hand = minus(hand, cards);
        floor = minus(floor, cards);
        piles[0] = union(piles[0], cards);
    }

    /**
     * What a seat's 흔들기, 폭탄, 고, mission cards and own sets already multiply its win by. The network judges the rest.
     */
    float stake(int seat) {
        float times = mission == null ? 1 : mission.factorFor(toSet(piles[seat]));
        for (OwnSet set : rules.sets()) {
            times *= set.isIn(toSet(piles[seat])) ? set.factor() : 1;
        }
        return times * (float) (rules.goDoubling().factorFor(goes[seat]) << doublings[seat]);
    }

    /**
     * What the network's amount for a win is multiplied by: the seat's own stake, as far as the caps leave room for it.
     */
    float winStake() {
        float own = stake(0);
        float mean = 0;
        for (int seat = 1; seat < rules.players(); seat++) {
            mean += under(headroom.canWin[seat], own) / (float) (rules.players() - 1);
        }
        return mean;
    }

    /** What its amount for a loss is multiplied by, which is the largest of the others' stakes. */
    float lossStake() {
        float largest = 0;
        for (int seat = 1; seat < rules.players(); seat++) {
            largest = Math.max(largest, under(headroom.canLose[seat], stake(seat)));
        }
        return largest;
    }

    /** A stake counts in full while the cap is far, and for less and less as a usual bill would come up to it. */
    private float under(float cap, float stake) {
        float usualBill = rules.players() == 2 ? 25 : 8;
        return 1 / (1 / stake + usualBill / cap);
    }
}
