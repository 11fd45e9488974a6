package io.github.hwatu.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.ppong.PpongEventKind;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.testing.Tables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomPlayTest {
    private static final RandomPlay<GoStopMove> GO_STOP =
            new RandomPlay<>(Tables.goStopMoves(), RandomPlayTest::namesItsFloorCardNeedlessly);
    private static final RandomPlay<PpongMove> PPONG = new RandomPlay<>(Tables.ppongMoves(), (round, move) -> false);

    private static boolean namesItsFloorCardNeedlessly(Round<GoStopMove> round, SeatMove<GoStopMove> sent) {
        GoStopMove move = sent.move();
        if (move.floorCard().isEmpty() || sent.seat() != round.seatToMove()) {
            return false;
        }
        Optional<GoStopRound> play =
                round instanceof GwangpalgiRound table ? table.play() : Optional.of((GoStopRound) round);
        Card named = move.floorCard().get();
        Card card = move.card().orElseThrow();
        return play.filter(inner -> inner.floor().contains(named)).isPresent()
                && named.month() == card.month()
                && round.legalMoves(sent.seat())
                        .contains(move.kind() == GoStopMoveKind.PLAY ? GoStopMove.play(card) : GoStopMove.shake(card));
    }

    private static void assertNetsAddUpToZero(Round<?> over) {
        assertThat(over.result().orElseThrow().figures().stream()
                        .mapToLong(net -> net)
                        .sum())
                .isZero();
    }

    @Property(seed = "1", tries = 120)
    void matgoAndGoStopUnderAnyRules(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound start = Tables.anyGoStop(random);
        Screen screen = new Screen(start.rules());

        List<Round<GoStopMove>> rounds = GO_STOP.play(start, random);

        for (Round<GoStopMove> each : rounds) {
            GoStopRound round = (GoStopRound) each;
            round.events()
                    .forEach(event -> screen.move(
                            event.from(),
                            event.seat(),
                            event.to(),
                            event.toSeat(),
                            event.cards().toList()));
            List<Card> middle = new ArrayList<>(round.floor().toList());
            round.flipped().ifPresent(middle::add);
            round.stacks().forEach(stack -> stack.buried().forEach(middle::add));
            screen.assertShows(
                    round.stock(),
                    middle,
                    seat -> round.hand(seat).toList(),
                    seat -> round.pile(seat).toList());
        }
        assertNetsAddUpToZero(rounds.get(rounds.size() - 1));
    }

    @Property(seed = "1", tries = 30)
    void gwangpalgiUnderAnyRules(@ForAll long seed) {
        Random random = new Random(seed);

        List<Round<GoStopMove>> rounds = GO_STOP.play(Tables.anyGwangpalgi(random), random);

        assertNetsAddUpToZero(rounds.get(rounds.size() - 1));
    }

    @Property(seed = "1", tries = 50)
    void ppongUnderAnyRules(@ForAll long seed) {
        Random random = new Random(seed);
        PpongRound start = Tables.anyPpong(random);
        Screen screen = new Screen(start.rules());

        for (Round<PpongMove> each : PPONG.play(start, random)) {
            PpongRound round = (PpongRound) each;
            round.events()
                    .forEach(event -> screen.move(event.from(), event.seat(), event.to(), event.seat(), event.cards()));
            screen.assertShows(round.stock(), round.discards(), round::hand, round::pile);
            if (round.events().get(0).kind() == PpongEventKind.CLAIMED) {
                assertThat(Tables.everyLegalMove(round))
                        .noneMatch(move -> move.move().equals(PpongMove.ppong()));
            }
        }
    }

    /** A client that knows no rule, and only moves cards as events say. So each card is always in just one place. */
    private static final class Screen {
        private final Map<String, List<Card>> places = new HashMap<>();
        private final int players;

        Screen(Rules rules) {
            players = rules.players();
            place(Zone.STOCK, 0).addAll(rules.deck().toList());
        }

        private List<Card> place(Zone zone, int seat) {
            return places.computeIfAbsent(
                    zone.id() + (zone == Zone.HAND || zone == Zone.PILE ? seat : 0), key -> new ArrayList<>());
        }

        void move(Optional<Zone> from, int fromSeat, Optional<Zone> to, int toSeat, List<Card> cards) {
            for (Card card : from.isPresent() ? cards : List.<Card>of()) {
                assertThat(place(from.get(), fromSeat).remove(card))
                        .as("%s is where its event says", card)
                        .isTrue();
                place(to.orElseThrow(), toSeat).add(card);
            }
        }

        void assertShows(Deck stock, List<Card> middle, IntFunction<List<Card>> hand, IntFunction<List<Card>> pile) {
            assertHas(Zone.STOCK, 0, stock.toList());
            assertHas(Zone.FLOOR, 0, middle);
            for (int seat = 0; seat < players; seat++) {
                assertHas(Zone.HAND, seat, hand.apply(seat));
                assertHas(Zone.PILE, seat, pile.apply(seat));
            }
        }

        private void assertHas(Zone zone, int seat, List<Card> cards) {
            assertThat(place(zone, seat).stream().sorted().toList())
                    .isEqualTo(cards.stream().sorted().toList());
        }
    }
}
