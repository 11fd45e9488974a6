package io.github.hwatu.bot;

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
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopTable;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Shodang;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import org.jspecify.annotations.Nullable;

/**
 * What one seat can see, as bare sets and counts, and as a move would leave it before any hidden card is turned up. Seats
 * are counted in order of play from that one. It is an outlook for the network to judge, and no rule of the game: the flip
 * may yet undo a capture that it shows.
 */
final class Sight {
    final long[] piles = new long[3];
    final int[] turns = new int[3];
    final int[] flips = new int[3];
    final int[] goes = new int[3];
    final int[] pointsAtGo = new int[3];
    final int[] ppeoks = new int[3];
    final int[] runs = new int[3];

    /** The 흔들기 and 폭탄 that double each seat's bill. */
    final int[] doublings = new int[3];

    /** The most that this round's bill can win from each other seat, and lose to each, before its carry multiplies it. */
    final float[] canWin = new float[3];

    final float[] canLose = new float[3];

    final GoStopRules rules;
    Phase phase = Phase.BEFORE_FLOOR;
    long hand;
    long floor;

    /** The cards in the stock or in another hand. */
    long unseen;

    /** Those of them that another seat has shown. */
    long shown;

    /** The months of the seat's own 뻑, and of the others'. */
    long ownStacks;

    long otherStacks;

    /** The card that has just been played, or the cards of a 폭탄. */
    long played;

    int piOwed;
    int seatsAfterLeader;

    /** 0 without a 쇼당, and otherwise a code for who called it and how each of the others has answered. */
    int shodang;

    @Nullable
    GukjinPlacement gukjin;

    @Nullable
    Mission mission;

    Sight(GoStopRules rules) {
        this.rules = rules;
    }

    /** Reads only what the seat may see, whichever kind of table it is given. */
    void look(GoStopTable table, int seat, CardSet ownHand) {
        int players = rules.players();
        hand = Masks.of(ownHand);
        floor = Masks.of(table.floor());
        unseen = minus(Masks.of(rules.deck().toSet()), union(hand, floor));
        shown = NONE;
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
        ownStacks = NONE;
        otherStacks = NONE;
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
    static int doublingsOf(GoStopTable table, int seat) {
        return table.shakes(seat) + (table.rules().bombDoubles() ? table.bombs(seat) : 0);
    }

    /** Sees a hand alone, as a seat of 광팔기 does when it is asked to join. */
    void lookAtHand(CardSet ownHand, int place, @Nullable Mission known) {
        phase = Phase.BEFORE_FLOOR;
        hand = Masks.of(ownHand);
        unseen = Masks.of(rules.deck().toSet().minus(ownHand));
        seatsAfterLeader = place;
        mission = known;
    }

    private static int code(Shodang called, int seat) {
        int caller = (called.caller() - seat + 3) % 3;
        return 1 + 9 * caller + answer(called, called.caller() + 1) + 3 * answer(called, called.caller() + 2);
    }

    private static int answer(Shodang called, int seat) {
        return called.accepted().contains(seat % 3) ? 1 : called.refused().contains(seat % 3) ? 2 : 0;
    }

    /** Becomes what another sight would be after a move that does not end the round. */
    void follow(Sight before, GoStopMove move, int points) {
        copy(before);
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
                piOwed += rules.jokerSteals() ? rules.jokerTakes() : 0;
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
                pointsAtGo[0] = points;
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
            piOwed += hasAny(ownStacks, card)
                    ? rules.jappeokSteals()
                    : (hasAny(otherStacks, card) || rules.floorThreeSteals()) ? 1 : 0;
            return Phase.FLIP;
        }
        return count(matches) == 1 ? Phase.FLIP_AFTER_PAIR : Phase.FLIP_AFTER_CHOICE;
    }

    private Phase bomb(long cards) {
        boolean doubles = rules.bombDoubles() && (count(cards) == 3 || rules.twoCardBomb() == TwoCardBomb.DOUBLES);
        take(sameMonth(cards));
        turns[0]--;
        flips[0] += count(cards) - 1;
        doublings[0] += doubles ? 1 : 0;
        piOwed++;
        return Phase.FLIP;
    }

    private void take(long cards) {
        hand = minus(hand, cards);
        floor = minus(floor, cards);
        piles[0] = union(piles[0], cards);
    }

    private void copy(Sight other) {
        for (int i = 0; i < piles.length; i++) {
            piles[i] = other.piles[i];
            turns[i] = other.turns[i];
            flips[i] = other.flips[i];
            goes[i] = other.goes[i];
            pointsAtGo[i] = other.pointsAtGo[i];
            ppeoks[i] = other.ppeoks[i];
            runs[i] = other.runs[i];
            doublings[i] = other.doublings[i];
            canWin[i] = other.canWin[i];
            canLose[i] = other.canLose[i];
        }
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

    /** What a seat's 흔들기, 폭탄, 고, mission cards and own sets already multiply its win by. The network judges the rest. */
    float stake(int seat) {
        float times = mission == null ? 1 : mission.factorFor(toSet(piles[seat]));
        for (OwnSet set : rules.sets()) {
            times *= set.isIn(toSet(piles[seat])) ? set.factor() : 1;
        }
        return times * (float) (rules.goDoubling().factorFor(goes[seat]) << doublings[seat]);
    }
}
