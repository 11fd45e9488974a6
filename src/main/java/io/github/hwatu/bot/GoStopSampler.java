package io.github.hwatu.bot;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.monthsWithAtLeast;
import static io.github.hwatu.card.mask.Masks.toSet;
import static java.lang.Long.bitCount;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopSetup;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.Shodang;
import io.github.hwatu.gostop.rules.TwoChongtong;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Deals the unseen cards of a view of 맞고 or 고스톱. */
final class GoStopSampler {
    /** Only a position that a host made up can need more: its hands may have a four that nobody was asked about. */
    private static final int MOST_TRIES = 1_000;

    private static final int GRAIN = 1 << 20;

    private final GoStopView view;

    private final int players;
    private final int asked;
    private final boolean askingChongtong;

    /** Each seat's {@link Tells#odds}, or none if every deal is as likely as any other. */
    private final List<float[]> odds;

    private GoStopSampler(GoStopView view, List<float[]> odds) {
        this.view = view;
        this.odds = odds;
        this.players = view.rules().players();
        this.askingChongtong = view.question().equals(Optional.of(GoStopQuestion.CHONGTONG))
                || view.legalMoves().contains(GoStopMove.playOn());
        // During the opening nobody is to move, and the round goes on as the view's setup does.
        this.asked = view.question().isPresent()
                ? view.seatToMove()
                : askingChongtong ? view.viewer().getAsInt() : view.leader();
    }

    static GoStopSampler even(GoStopView view) {
        return new GoStopSampler(view, List.of());
    }

    /** It deals each seat more often the cards that the seat is likelier to hold. */
    static GoStopSampler byTells(GoStopView view) {
        return new GoStopSampler(view, Lists.tabulate(view.rules().players(), seat -> Tells.odds(view, seat)));
    }

    GoStopRound sample(long seed) {
        SplitMix chance = new SplitMix(seed);
        for (int tries = 1; ; tries++) {
            long[] hands = new long[players];
            long unseen = Masks.of(view.unseen());
            Arrays.setAll(hands, seat -> Masks.of(view.knownInHand(seat)));
            if (askingChongtong && !isViewer(asked)) {
                long four = anyMonth(Masks.monthsWithAtLeast(unseen, 4), chance);
                hands[asked] |= four;
                unseen &= ~four;
            }
            for (int seat = 0; seat < odds.size(); seat++) {
                while (bitCount(hands[seat]) < view.handSize(seat)) {
                    long card = draw(unseen, odds.get(seat), chance);
                    hands[seat] |= card;
                    unseen &= ~card;
                }
            }
            List<Card> cards = Deck.of(Masks.toSet(unseen).toList())
                    .shuffled(chance.nextLong())
                    .toList();
            int dealt = 0;
            for (int seat = 0; seat < players; seat++) {
                while (bitCount(hands[seat]) < view.handSize(seat)) {
                    hands[seat] |= Masks.of(cards.get(dealt++));
                }
            }
            if (agreesAboutShodang(hands)
                    && (agreesAboutChongtong(hands, chance) || (tries >= MOST_TRIES && !askingChongtong))) {
                return round(hands, Deck.of(cards.subList(dealt, cards.size())));
            }
        }
    }

    /** One of the cards, each as often as its odds say. */
    private static long draw(long cards, float[] odds, SplitMix chance) {
        float total = 0;
        for (long rest = cards; rest != NONE; rest = Masks.withoutFirst(rest)) {
            total += odds[Masks.first(rest).ordinal()];
        }
        float left = total * chance.nextInt(GRAIN) / GRAIN;
        long rest = cards;
        for (; Masks.withoutFirst(rest) != NONE; rest = Masks.withoutFirst(rest)) {
            left -= odds[Masks.first(rest).ordinal()];
            if (left < 0) {
                break;
            }
        }
        return Masks.onlyFirst(rest);
    }

    private static long anyMonth(long months, SplitMix chance) {
        long skipped = Masks.firstOf(months, 4 * chance.nextInt(bitCount(months) / 4));
        return Masks.sameMonth(months & ~skipped);
    }

    /** A 쇼당 shows every dangerous card, so while it is being answered its caller holds no other. */
    private boolean agreesAboutShodang(long[] hands) {
        if (!view.question().equals(Optional.of(GoStopQuestion.SHODANG))) {
            return true;
        }
        Shodang shodang = view.shodang().get();
        CardSet unshown = toSet(hands[shodang.caller()]).minus(shodang.cards());
        return IntStream.range(0, players)
                .noneMatch(seat -> seat != shodang.caller() && unshown.intersects(view.dangerousFor(seat)));
    }

    private boolean agreesAboutChongtong(long[] hands, SplitMix chance) {
        if (askingChongtong
                && view.rules().twoChongtong() == TwoChongtong.NAGARI
                && Arrays.stream(hands)
                                .filter(hand -> monthsWithAtLeast(hand, 4) != NONE)
                                .count()
                        > 1) {
            return false;
        }
        for (int i = 0; i < players; i++) {
            int seat = (view.leader() + i) % players;
            int fours = bitCount(Masks.monthsWithAtLeast(hands[seat] & ~Masks.of(view.shown(seat)), 4)) / 4;
            if (askingChongtong && seat == asked) {
                // A hand with two fours could have come from either month, and would be twice as likely.
                return isViewer(seat) || chance.nextInt(fours) == 0;
            }
            if (fours > 0 && !isViewer(seat) && isAsDealt(seat)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the seat can't have drawn a card for a joker yet. */
    private boolean isAsDealt(int seat) {
        return askingChongtong
                || (view.turnsLeft(seat) == view.rules().handSize()
                        && (seat != asked || (Masks.of(view.pile(seat)) & Masks.JOKERS) == 0));
    }

    private boolean isViewer(int seat) {
        return view.viewer().equals(OptionalInt.of(seat));
    }

    private GoStopRound round(long[] hands, Deck stock) {
        GoStopSetup setup = view.toSetup().withStock(stock);
        for (int seat = 0; seat < players; seat++) {
            setup = setup.withHand(seat, Masks.toSet(hands[seat]));
        }
        return GoStopRound.from(setup.toPosition());
    }
}
