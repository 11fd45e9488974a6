package io.github.hwatu.invariants;

import static io.github.hwatu.testing.Expect.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardMap;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.Zone;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Records;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A host that follows the manual plays the referee's round, under any house rules. */
class AServerWithItsOwnCardsTest implements ArbitraryRounds {
    private static final CardMap<Integer> IDS =
            CardMap.numbered(101, Deck.of(List.of(Card.values())).shuffled(7L));

    @Example
    void theServerThatIsTestedIsTheOneInTheManual() {
        String source = Vectors.read(Path.of("src/test/java/io/github/hwatu/invariants/MyTable.java"));

        assertThat(Vectors.read(Path.of("docs/reference/own-cards.md")))
                .contains(source.substring(source.indexOf("class MyTable")));
    }

    @Property(tries = 300)
    void itsCardsAndItsCoinsAreTheRefereesAfterEveryMove(@ForAll("goStopRounds") GoStopRound over) {
        MyTable table = dealtAs(over);
        assertAgree(table, over.at(0));

        for (int made = 0; made < over.moveCount(); made++) {
            send(table, over.history().get(made), over.at(made).step());
            assertAgree(table, over.at(made + 1));
        }
        assertThat(Records.readGoStop(table.stored)).isEqualTo(over);
        assertThat(table.coins).isEqualTo(Settlement.of(over, Stakes.of(100)).nets());
    }

    @Property(tries = 50)
    void aRefusedOrRepeatedMoveChangesNothing(@ForAll("goStopRounds") GoStopRound over) {
        MyTable table = dealtAs(over);

        for (int made = 0; made < over.moveCount(); made++) {
            SeatMove<GoStopMove> move = over.history().get(made);
            GoStopRound before = over.at(made);
            List<Integer> hidden = IDS.ids(over.rules().deck().toSet().minus(before.hand(move.seat())));
            assertThatThrownBy(() -> table.move(move.seat(), before.step(), "play", hidden.subList(0, 1)))
                    .isInstanceOf(IllegalMoveException.class);
            assertRefused(() -> table.move(move.seat(), before.step(), "play", List.of(7)), "no card has the id");
            send(table, move, before.step());
            assertThatThrownBy(() -> send(table, move, before.step())).isInstanceOf(IllegalMoveException.class);
            assertAgree(table, over.at(made + 1));
        }
    }

    @Property(tries = 100)
    void aRoundThatIsTakenUpInPlayEndsWithTheSameCoins(@ForAll("goStopRounds") GoStopRound over) {
        MyTable table = new MyTable(IDS);
        int half = over.moveCount() / 2;
        table.keep(GoStopRound.from(over.at(half).position()));

        for (int made = half; made < over.moveCount(); made++) {
            send(table, over.history().get(made), over.at(made).step());
        }
        assertThat(table.coins).isEqualTo(Settlement.of(over, Stakes.of(100)).nets());
    }

    @Property(tries = 50)
    void aDealOfPpongIsTheSameWhoeverMadeIt(@ForAll("ppongRounds") PpongRound over) {
        PpongRound first = over.at(0);
        List<List<Card>> hands = Lists.tabulate(over.rules().players(), first::hand);
        Card upturned = first.discards().get(0);
        Deck twice = Deck.of(Lists.plus(first.stock().toList(), upturned));

        assertThat(PpongRound.dealt(over.rules(), hands, upturned, first.stock(), over.start()))
                .isEqualTo(first);
        assertRefused(
                () -> PpongRound.dealt(over.rules(), hands, upturned, twice, over.start()),
                upturned + " is dealt to",
                "again to the stock");
    }

    private static MyTable dealtAs(GoStopRound round) {
        GoStopRules rules = round.rules();
        List<Integer> deck = IDS.ids(round.dealtDeck().orElseThrow().toList());
        int floor = rules.players() * rules.handSize();
        int stock = floor + rules.floorSize();
        MyTable table = new MyTable(IDS);
        table.deal(
                rules,
                Lists.tabulate(
                        rules.players(), seat -> deck.subList(seat * rules.handSize(), (seat + 1) * rules.handSize())),
                deck.subList(floor, stock),
                Lists.drop(deck, stock),
                round.start());
        return table;
    }

    private static void send(MyTable table, SeatMove<GoStopMove> made, int step) {
        GoStopMove move = made.move();
        List<Card> cards =
                Stream.concat(move.card().stream(), move.floorCard().stream()).toList();
        table.move(
                made.seat(),
                step,
                cards.isEmpty() ? move.toString() : move.kind().id(),
                IDS.ids(cards));
    }

    private static void assertAgree(MyTable table, GoStopRound round) {
        Map<Integer, MyTable.Place> places = new HashMap<>();
        IDS.ids(round.rules().deck().toSet().minus(round.stock().toSet()))
                .forEach(id -> places.put(id, new MyTable.Place(Zone.FLOOR, Round.NO_SEAT)));
        for (int seat = 0; seat < round.rules().players(); seat++) {
            MyTable.Place hand = new MyTable.Place(Zone.HAND, seat);
            MyTable.Place pile = new MyTable.Place(Zone.PILE, seat);
            IDS.ids(round.hand(seat)).forEach(id -> places.put(id, hand));
            IDS.ids(round.pile(seat)).forEach(id -> places.put(id, pile));
        }
        assertThat(table.places).isEqualTo(places);
        assertThat(table.coins.isEmpty()).isEqualTo(!round.isOver());
    }
}
