package io.github.hwatu.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.ppong.PpongEventKind;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.testing.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomPlayTest {
    private static final RandomPlay<GoStopMove> GO_STOP = new RandomPlay<>(
            Tables.goStopMoves(),
            (round, sent) -> namesItsFloorCardNeedlessly(round, sent) || forfeitsInTime(round, sent));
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

    private static boolean forfeitsInTime(Round<GoStopMove> round, SeatMove<GoStopMove> sent) {
        if (!sent.move().equals(GoStopMove.forfeit()) || round.isOver()) {
            return false;
        }
        Optional<GoStopRound> play =
                round instanceof GwangpalgiRound table ? table.play() : Optional.of((GoStopRound) round);
        int seat = round instanceof GwangpalgiRound table ? table.playing().indexOf(sent.seat()) : sent.seat();
        Set<GoStopQuestion> mayWin = Set.of(GoStopQuestion.CHONGTONG, GoStopQuestion.GUKJIN, GoStopQuestion.GO_OR_STOP);
        return play.filter(inner -> inner.rules().forfeits()
                        && seat >= 0
                        && seat < inner.rules().players())
                .filter(inner -> seat == inner.seatToMove()
                        || !mayWin.contains(inner.question().orElseThrow()))
                .isPresent();
    }

    private static void assertNetsAddUpToZero(Round<?> over) {
        assertThat(over.result().orElseThrow().figures().stream()
                        .mapToLong(net -> net)
                        .sum())
                .isZero();
    }

    private static void assertViewCounts(GoStopRound round) {
        GoStopView view = round.viewFor(0);
        CardSet hidden = round.stock().toSet();
        for (int seat = 0; seat < round.rules().players(); seat++) {
            assertThat(view.turnsLeft(seat)).isEqualTo(round.hand(seat).size() + round.flipsLeft(seat));
            assertThat(view.goes(seat))
                    .isEqualTo(Collections.frequency(round.history(), SeatMove.of(seat, GoStopMove.go())));
            hidden = seat == 0 ? hidden : hidden.union(round.hand(seat).minus(round.shown(seat)));
        }
        assertThat(view.unseen()).isEqualTo(hidden);
        assertThat(view.stockSize()).isEqualTo(round.stock().size());
        assertThat(round.position().step()).isEqualTo(round.step());
    }

    private static void assertViewCounts(PpongRound round) {
        PpongView view = round.viewFor(0);
        List<Card> hidden = new ArrayList<>(round.stock().toList());
        for (int seat = 1; seat < round.rules().players(); seat++) {
            assertThat(view.handSize(seat)).isEqualTo(round.hand(seat).size());
            hidden.addAll(round.hand(seat));
        }
        assertThat(view.unseen()).isEqualTo(hidden.stream().sorted().toList());
        assertThat(view.stockSize()).isEqualTo(round.stock().size());
        assertThat(round.events().get(round.events().size() - 1).result()).isEqualTo(round.result());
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
            assertViewCounts(round);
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
            assertViewCounts(round);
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
