package io.github.hwatu.bot;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopRound;
import java.util.List;

/**
 * How the expert of 1.0.0 imagines everybody to play out a sampled round: quickly, and sensibly. It looks only at the mover's
 * own hand and at the table, or the expert would plan on knowledge that nobody will have.
 */
final class Instinct {
    /** For a card that nobody else can match: it can wait, but is better than a discard. */
    private static final int SAFE = 2;

    private Instinct() {}

    static GoStopRound playOut(GoStopRound start) {
        GoStopRound round = start;
        while (!round.isOver()) {
            int seat = round.seatToMove();
            round = round.apply(seat, choose(round, seat));
        }
        return round;
    }

    private static GoStopMove choose(GoStopRound round, int seat) {
        List<GoStopMove> legal = round.legalMoves(seat);
        GoStopMove last = legal.get(legal.size() - 1);
        if (legal.size() == 1) {
            return last;
        }
        long theirs = 0;
        for (int other = 0; other < round.rules().players(); other++) {
            theirs |= other == seat ? 0 : Masks.of(round.pile(other));
        }
        Appraisal worth = new Appraisal(Masks.of(round.pile(seat)), theirs);
        return switch (last.kind()) {
            case PLAYON -> GoStopMove.chongtong();
            case STOP -> legal.contains(GoStopMove.go()) && daresToGo(round, seat) ? GoStopMove.go() : last;
            case TAKE ->
                GoStopMove.take(Masks.first(better(Masks.of(round.floor()) & Masks.ofMonth(last.month()), worth)));
            case GUKJIN -> round.defaultMove().get();
            case REFUSE -> GreedyBot.refusesShodang(round, seat) ? last : GoStopMove.accept();
            default -> turn(round, seat, legal, worth);
        };
    }

    private static boolean daresToGo(GoStopRound round, int seat) {
        for (int other = 0; other < round.rules().players(); other++) {
            if (other != seat && isClose(round, seat, other)) {
                return false;
            }
        }
        return round.turnsLeft(seat) >= 2;
    }

    /** Whether an opponent could soon reach the line. */
    private static boolean isClose(GoStopRound round, int seat, int other) {
        long pile = Masks.of(round.pile(other));
        int promise = round.points(other)
                + 2 * new Appraisal(Masks.of(round.pile(seat)), pile).threats()
                + Math.min(3, Math.max(0, Masks.piWorth(pile) - 6));
        return promise > round.rules().line() - 2;
    }

    private static GoStopMove turn(GoStopRound round, int seat, List<GoStopMove> legal, Appraisal worth) {
        long hand = Masks.of(round.hand(seat));
        if ((hand & Masks.JOKERS) != 0) {
            return GoStopMove.joker(Masks.first(hand & Masks.JOKERS));
        }
        long floor = Masks.of(round.floor());
        long unseen = ~(hand | floor | worth.mine | worth.theirs);
        long best = 0;
        int bestGain = Integer.MIN_VALUE;
        for (long rest = hand; rest != 0; rest &= rest - 1) {
            int gain = gain(rest & -rest, floor, unseen, worth);
            if (gain > bestGain) {
                best = rest & -rest;
                bestGain = gain;
            }
        }
        // Shakes, bombs and the flip come last among the legal moves.
        for (int i = legal.size() - 1; i >= 0; i--) {
            GoStopMove move = legal.get(i);
            if (move.kind() == GoStopMoveKind.PLAY) {
                break;
            }
            if (move.kind() == GoStopMoveKind.BOMB
                    || (move.kind() == GoStopMoveKind.FLIP && bestGain <= SAFE)
                    || move.equals(GoStopMove.shake(Masks.first(best)))) {
                return move;
            }
        }
        long matches = floor & Masks.sameMonth(best);
        return bitCount(matches) == 2
                ? GoStopMove.play(Masks.first(best), Masks.first(better(matches, worth)))
                : GoStopMove.play(Masks.first(best));
    }

    private static int gain(long card, long floor, long unseen, Appraisal worth) {
        long month = Masks.sameMonth(card);
        long matches = floor & month;
        if ((unseen & month) == 0) {
            return matches == 0
                    ? 0
                    : SAFE + (bitCount(matches) == 3 ? worth.of(month) / 2 : worth.of(card | matches) / 4);
        }
        if (matches == 0) {
            return -worth.of(card) - 4 * bitCount(unseen & month);
        }
        return worth.of(card) + worth.of(bitCount(matches) == 2 ? better(matches, worth) : matches);
    }

    private static long better(long two, Appraisal worth) {
        long first = two & -two;
        return worth.of(first) >= worth.of(two ^ first) ? first : two ^ first;
    }
}
