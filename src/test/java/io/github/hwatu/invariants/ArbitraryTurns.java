package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.ArbitraryCards.between;
import static io.github.hwatu.invariants.ArbitraryCards.someOf;
import static io.github.hwatu.invariants.Families.MONTH_CARDS;
import static io.github.hwatu.invariants.Families.ofMonth;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.JokerInPpeok;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;

/**
 * Floors, and turns that can be played on them. The floor is laid around the played and the flipped card, so that
 * matches are common and the other months can shrink away without changing the turn.
 */
interface ArbitraryTurns extends ArbitraryRules {
    /** So many cards of one month. Three are a 뻑 if the table has their owner's seat, and otherwise they were dealt. */
    record Heap(int month, int count, int owner) {
        Heap of(Card card) {
            return new Heap(card.month(), count, owner);
        }
    }

    /** The two cards of a turn, with what lies under each. */
    record Pair(Card played, Heap underPlayed, Card flipped, Heap underFlipped) {}

    /** The jokers that are wanted in each place. They are cut down to what the table has. */
    record Jokers(CardSet buried, CardSet flipped, int played) {}

    /** Under the standard rules. */
    @Provide
    default Arbitrary<Throw> turns() {
        return turnsUnder(Arbitraries.of(MATGO, GO_STOP));
    }

    @Provide
    default Arbitrary<Throw> turnsAtAnyTable() {
        return turnsUnder(tables());
    }

    private Arbitrary<Throw> turnsUnder(Arbitrary<GoStopRules> tables) {
        return Combinators.combine(
                        tables, pairs(), floors(), jokers(), between(0, 59), between(0, 5), Arbitraries.of(false, true))
                .as((rules, pair, others, jokers, choice, seat, isFinal) -> {
                    CardSet buried = rules.jokerInPpeok() == JokerInPpeok.BURIED
                            ? jokers.buried.intersection(rules.jokers())
                            : CardSet.empty();
                    CardSet flipped =
                            jokers.flipped.intersection(rules.jokers()).minus(buried);
                    Floor floor = floorAround(pair, others, rules.players(), buried);
                    List<GoStopMove> moves = moves(rules, floor, pair);
                    GoStopMove move = moves.get(choice % moves.size());
                    Turn turn = Turn.of(
                                    seat % rules.players(),
                                    move,
                                    Lists.plus(flipped.toList(), pair.flipped).toArray(Card[]::new))
                            .withJokersPlayed(Math.min(
                                    jokers.played,
                                    rules.jokers().minus(buried).minus(flipped).size()));
                    return new Throw(
                            rules, floor, isFinal && move.kind() != GoStopMoveKind.BOMB ? turn.asFinal() : turn);
                });
    }

    private Arbitrary<Heap> heaps() {
        return Combinators.combine(between(1, 12), between(0, 3), between(Round.NO_SEAT, 2))
                .as(Heap::new);
    }

    private Arbitrary<List<Heap>> floors() {
        return heaps().list().ofMaxSize(4).withSizeDistribution(RandomDistribution.uniform());
    }

    /** A third of them are of one month. */
    private Arbitrary<Pair> pairs() {
        Arbitrary<Card> cards = Arbitraries.of(MONTH_CARDS.toList());
        return Combinators.combine(cards, heaps(), cards, heaps(), Arbitraries.of(false, false, true))
                .as((played, underPlayed, any, underFlipped, meets) -> {
                    Card flipped = meets || any == played
                            ? CardSet.ofMonth(played.month()).without(played).first()
                            : any;
                    return new Pair(played, underPlayed.of(played), flipped, underFlipped.of(flipped));
                });
    }

    private Arbitrary<Jokers> jokers() {
        CardSet all = CardSet.ofKind(CardKind.JOKER);
        return Combinators.combine(someOf(all, 0, 2), someOf(all), between(0, 3))
                .as(Jokers::new);
    }

    /** The first heap of each month counts, and the first 뻑 has the buried jokers. */
    private static Floor floorAround(Pair pair, List<Heap> others, int players, CardSet buried) {
        Set<Integer> months = new HashSet<>();
        CardSet cards = CardSet.empty();
        List<PpeokStack> stacks = new ArrayList<>();
        for (Heap heap : Lists.concat(List.of(pair.underPlayed, pair.underFlipped), others)) {
            List<Card> free = CardSet.ofMonth(heap.month)
                    .without(pair.played)
                    .without(pair.flipped)
                    .toList();
            List<Card> laid = free.subList(0, months.add(heap.month) ? Math.min(heap.count, free.size()) : 0);
            cards = cards.union(CardSet.copyOf(laid));
            if (laid.size() == 3 && heap.owner >= 0 && heap.owner < players) {
                stacks.add(
                        PpeokStack.of(heap.month, heap.owner).withBuried(stacks.isEmpty() ? buried : CardSet.empty()));
            }
        }
        return Floor.of(cards, stacks);
    }

    /** A shake and a 폭탄 need the rest of the month in the hand, so none of it may be flipped. */
    private static List<GoStopMove> moves(GoStopRules rules, Floor floor, Pair pair) {
        Card card = pair.played;
        CardSet matches = ofMonth(floor.cards(), card.month());
        boolean holdsTheRest = pair.flipped.month() != card.month();
        List<GoStopMove> moves = new ArrayList<>(List.of(GoStopMove.flip()));
        if (matches.size() != 2) {
            moves.add(GoStopMove.play(card));
        }
        matches.forEach(match -> moves.add(GoStopMove.play(card, match)));
        if (holdsTheRest && matches.size() < 2) {
            moves.add(GoStopMove.shake(card));
        }
        if (holdsTheRest && (matches.size() == 1 || (matches.size() == 2 && rules.twoCardBomb() != TwoCardBomb.OFF))) {
            moves.add(GoStopMove.bomb(card.month()));
        }
        return moves;
    }
}
