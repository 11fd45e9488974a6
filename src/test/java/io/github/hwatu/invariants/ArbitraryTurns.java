package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.ArbitraryCards.between;
import static io.github.hwatu.invariants.ArbitraryCards.someOf;
import static io.github.hwatu.invariants.Families.MONTH_CARDS;
import static io.github.hwatu.invariants.Families.ofMonth;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;

import io.github.hwatu.card.Card;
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
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;

/** Floors, and turns that can be played on them. They shrink to a bare floor and a flip. */
interface ArbitraryTurns extends ArbitraryRules {
    /** Up to three cards of each of a few months. Three may be a 뻑 of any seat, and have jokers under them where the rules bury those. */
    default Arbitrary<Floor> floors(GoStopRules rules) {
        record Heap(CardSet cards, int owner) {}
        Arbitrary<Heap> heaps = Combinators.combine(
                        between(1, 12).flatMap(month -> someOf(CardSet.ofMonth(month), 1, 3)),
                        between(Round.NO_SEAT, rules.players() - 1))
                .as(Heap::new);
        CardSet buriable = rules.jokerInPpeok() == JokerInPpeok.BURIED ? rules.jokers() : CardSet.empty();
        return Combinators.combine(
                        heaps.list()
                                .ofMaxSize(5)
                                .uniqueElements(heap -> heap.cards().first().month()),
                        someOf(buriable))
                .as((all, buried) -> {
                    List<PpeokStack> stacks = new ArrayList<>();
                    for (Heap heap : all) {
                        if (heap.cards().size() == 3 && heap.owner() != Round.NO_SEAT) {
                            stacks.add(PpeokStack.of(heap.cards().first().month(), heap.owner())
                                    .withBuried(stacks.isEmpty() ? buried : CardSet.empty()));
                        }
                    }
                    return Floor.of(all.stream().map(Heap::cards).reduce(CardSet.empty(), CardSet::union), stacks);
                });
    }

    /** Under the standard rules. */
    @Provide
    default Arbitrary<Throw> turns() {
        return Arbitraries.of(MATGO, GO_STOP).flatMap(this::turnsUnder);
    }

    @Provide
    default Arbitrary<Throw> turnsAtAnyTable() {
        return tables().flatMap(this::turnsUnder);
    }

    default Arbitrary<Throw> turnsUnder(GoStopRules rules) {
        return floors(rules).flatMap(floor -> moves(rules, floor).flatMap(move -> turnsOf(rules, floor, move)));
    }

    private Arbitrary<GoStopMove> moves(GoStopRules rules, Floor floor) {
        return likelyToMatch(MONTH_CARDS.minus(floor.cards()), floor.cards()).flatMap(card -> {
            CardSet matches = ofMonth(floor.cards(), card.month());
            List<GoStopMove> moves = new ArrayList<>(List.of(GoStopMove.flip()));
            matches.forEach(match -> moves.add(GoStopMove.play(card, match)));
            if (matches.size() != 2) {
                moves.add(GoStopMove.play(card));
            }
            if (matches.size() < 2) {
                moves.add(GoStopMove.shake(card));
            }
            if (matches.size() == 1 || (matches.size() == 2 && rules.twoCardBomb() != TwoCardBomb.OFF)) {
                moves.add(GoStopMove.bomb(card.month()));
            }
            return Arbitraries.of(moves);
        });
    }

    private Arbitrary<Throw> turnsOf(GoStopRules rules, Floor floor, GoStopMove move) {
        boolean isABomb = move.kind() == GoStopMoveKind.BOMB;
        CardSet played = isABomb
                ? CardSet.ofMonth(move.month())
                : CardSet.copyOf(move.card().stream().toList());
        CardSet stock = MONTH_CARDS.minus(floor.cards()).minus(played);
        CardSet jokers = floor.stacks().stream().map(PpeokStack::buried).reduce(rules.jokers(), CardSet::minus);
        return Combinators.combine(
                        Arbitraries.oneOf(likelyToMatch(stock, floor.cards()), likelyToMatch(stock, played)),
                        someOf(jokers),
                        between(0, jokers.size()),
                        between(0, rules.players() - 1),
                        Arbitraries.of(false, true))
                .as((flip, flippedJokers, jokersPlayed, seat, isFinal) -> {
                    Turn turn = Turn.of(
                                    seat,
                                    move,
                                    Lists.plus(flippedJokers.toList(), flip).toArray(Card[]::new))
                            .withJokersPlayed(Math.min(jokersPlayed, jokers.size() - flippedJokers.size()));
                    return new Throw(rules, floor, isFinal && !isABomb ? turn.asFinal() : turn);
                });
    }

    /** Any of the cards, and mostly one of a month that the others have. */
    private static Arbitrary<Card> likelyToMatch(CardSet cards, CardSet others) {
        CardSet matching = cards.filter(card -> !ofMonth(others, card.month()).isEmpty());
        return Arbitraries.frequencyOf(
                Tuple.of(1, Arbitraries.of(cards.toList())),
                Tuple.of(2, Arbitraries.of((matching.isEmpty() ? cards : matching).toList())));
    }
}
