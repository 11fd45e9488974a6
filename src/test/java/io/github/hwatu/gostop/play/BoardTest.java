package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.askedToGo;
import static io.github.hwatu.testing.Tables.endgame;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Zone;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.JokerInPpeok;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.Innards;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Json;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BoardTest {
    private static Board withPile(String pile) {
        return Board.of(endgame(MATGO, "5P", "12S", "12G", "10P 10Q", pile).toPosition());
    }

    private static List<CardSet> rows(BoardSeat seat) {
        return List.of(seat.gwang(), seat.yeolkkeut(), seat.tti(), seat.pi());
    }

    @Test
    void gukjinLiesInTheRowWhereItCounts() {
        String eightPi = "1P 1Q 2P 2Q 3P 3Q 4P 4Q";
        BoardSeat asYeolkkeut = withPile("1G 2T 9Y 1P").seats().get(1);
        BoardSeat asPi = withPile("9Y " + eightPi).seats().get(1);

        assertThat(rows(asYeolkkeut)).containsExactly(cards("1G"), cards("9Y"), cards("2T"), cards("1P"));
        assertThat(asYeolkkeut.piWorth()).isOne();
        assertThat(rows(asPi)).containsExactly(cards(""), cards(""), cards(""), cards("9Y " + eightPi));
        assertThat(asPi.piWorth()).isEqualTo(10);
        assertThat(asPi.score().points()).isOne();
    }

    @Test
    void inGwangpalgiEachPileIsAtItsSeatOfTheTable() {
        for (Round<?> round : Vectors.rounds("gwangpalgi-table")) {
            GwangpalgiView view = ((GwangpalgiRound) round).spectatorView();
            List<BoardSeat> seats = Board.of(view).seats();

            assertThat(view.playing())
                    .map(seats::get)
                    .isEqualTo(Board.of(view.play().orElseThrow()).seats());
            assertThat(view.folded()).flatMap(seat -> rows(seats.get(seat))).allMatch(CardSet::isEmpty);
        }
    }

    @Test
    void aCardMatchesTheFloorCardsOfItsMonthHoweverManyThereAre() {
        Board board = Board.of(Tables.deal(MATGO, " / / 1G 2Y 2T 3G 3T 3P").viewFor(0));

        assertThat(Deck.parse("1P 2P 3Q J1").toList())
                .map(board::matches)
                .containsExactly(cards("1G"), cards("2Y 2T"), cards("3G 3T 3P"), cards(""));
        assertThat(withPile("").matches(Card.MAY_PI_1)).isEmpty();
    }

    @Test
    void aFlippedCardThatWaitsLiesOnItsHeap() {
        GoStopRound asked = Tables.play(
                GoStopRound.from(
                        endgame(MATGO, "5P", "12S", "2Y 2T 12G", "2P 10Q", "").toPosition()),
                "play 5P");
        Board board = Board.of(asked.viewFor(0));

        assertThat(board.heaps()).containsExactly(cards("2Y 2T 2P"), cards("5P"), cards("12G"));
        assertThat(board.matches(Card.FEB_PI_1)).isEqualTo(cards("2Y 2T"));
        assertThat(Board.of(Tables.play(asked, "take 2Y")).heaps()).startsWith(cards("2T"));
    }

    @Test
    void aBuriedJokerLiesInTheHeapOfItsPpeok() {
        GoStopRules rules = MATGO.withJokerInPpeok(JokerInPpeok.BURIED);
        Board board = Board.of(Tables.play(Tables.deal(rules, "1P / / 1G / J1 1T"), "play 1P"));

        assertThat(board.heaps()).startsWith(cards("1G 1T 1P J1"));
        assertThat(board.matches(Card.JAN_PI_2)).isEqualTo(cards("1G 1T 1P"));
    }

    @Test
    void theHeapsAreWhatTheEventsLeftOnTheFloorWhateverIsAsked() {
        Random random = new Random(1);
        List<GoStopRound> rounds = new ArrayList<>(Vectors.goStopRounds("gostop-table"));
        for (int i = 0; i < 300; i++) {
            rounds.add((GoStopRound) Tables.playOut(Tables.anyGoStop(random), random));
        }
        Set<GoStopQuestion> asked = EnumSet.noneOf(GoStopQuestion.class);
        boolean sawAJoker = false;
        for (GoStopRound over : rounds) {
            int viewer = random.nextInt(over.rules().players());
            CardSet floor = CardSet.empty();
            for (int count = 0; count <= over.moveCount(); count++) {
                GoStopRound round = over.at(count);
                floor = moved(floor, round.eventsFor(viewer));

                assertHeapsAre(Board.of(round.viewFor(viewer)), floor);
                round.question().ifPresent(asked::add);
                sawAJoker |= floor.intersects(CardSet.ofKind(CardKind.JOKER));
            }
        }
        assertThat(asked).containsExactly(GoStopQuestion.values());
        assertThat(sawAJoker).isTrue();
    }

    @Property(seed = "1", tries = 60)
    void soAreTheyInGwangpalgiWhereThereAreNoneUntilThreeAreIn(@ForAll long seed) {
        Random random = new Random(seed);
        GwangpalgiRound over = (GwangpalgiRound) Tables.playOut(Tables.anyGwangpalgi(random), random);
        int viewer = random.nextInt(over.rules().players());
        CardSet floor = CardSet.empty();
        for (int count = 0; count <= over.moveCount(); count++) {
            GwangpalgiRound round = over.at(count);
            floor = moved(
                    floor,
                    round.eventsFor(viewer).stream()
                            .flatMap(event -> event.play().stream())
                            .toList());
            Board board = Board.of(round.viewFor(viewer));

            assertHeapsAre(board, floor);
            assertThat(Innards.of(board)).isEqualTo(Innards.of(Board.of(round.spectatorView())));
        }
    }

    private static CardSet moved(CardSet before, List<GoStopEvent> events) {
        CardSet floor = before;
        for (GoStopEvent event : events) {
            floor = event.from().equals(Optional.of(Zone.FLOOR)) ? floor.minus(event.cards()) : floor;
            floor = event.to().equals(Optional.of(Zone.FLOOR)) ? floor.union(event.cards()) : floor;
        }
        return floor;
    }

    private static void assertHeapsAre(Board board, CardSet floor) {
        assertThat(board.heaps().stream().flatMap(CardSet::stream).sorted().toList())
                .isEqualTo(floor.toList());
        assertThat(Lists.map(board.heaps(), heap -> heap.first().month()))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(board.heaps())
                .allMatch(heap -> heap.stream()
                        .allMatch(card ->
                                card.isJoker() || card.month() == heap.first().month()));
    }

    @Property(seed = "1", tries = 40)
    void aBoardHoldsNothingThatASpectatorCannotSeeEvenIfItIsMadeOfTheRound(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        GoStopRound round = over.at(random.nextInt(over.moveCount() + 1));
        Board spectators = Board.of((GoStopView) Json.readView(Json.of(round.spectatorView())));

        assertThat(List.of(Board.of(round), Board.of(round.viewFor(0)))).containsOnly(spectators);
        assertThat(Innards.of(Board.of(round))).isEqualTo(Innards.of(Board.of(round.spectatorView())));
    }

    @Test
    void duringTheOpeningABoardDoesNotTellWhoHoldsAChongtong() {
        String floor = "2Y 3G 4Y 5Y 6Y 7Y 8G 9Y";
        GoStopView withAHolder = Tables.deal(MATGO, " / 1G 1T 1P 1Q / " + floor).spectatorView();
        GoStopView without = Tables.deal(MATGO, " / / " + floor).spectatorView();

        assertThat(withAHolder.question()).contains(GoStopQuestion.CHONGTONG);
        assertThat(Board.of(withAHolder.duringOpening()))
                .isEqualTo(Board.of(without.duringOpening()))
                .isEqualTo(Board.of(without));
    }

    @Test
    void aBoardIsAValueWithTheFactorThatStands() {
        assertValue(() -> Board.of(askedToGo(2)), Board.of(askedToGo(0)), withPile("1G"));
        assertThat(Board.of(askedToGo(2)).factor()).isEqualTo(4);
        assertThat(withPile("1G").toString()).startsWith("Board[×1, ").contains("(1G)");
    }
}
