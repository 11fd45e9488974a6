package io.github.hwatu.game;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopSetup;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.gostop.score.WinKind;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongEnding;
import io.github.hwatu.ppong.PpongResultKind;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongSetup;
import io.github.hwatu.ppong.PpongStart;
import io.github.hwatu.table.Bamilnatjang;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Wording;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A value gives back all that it was given, and shows it. */
class ValuesTest {
    @Test
    void aWinGivenAsPoints() {
        Win win = Win.ofPoints(7)
                .withGoes(3)
                .withShakes(1)
                .withBombs(2)
                .withNagari(4)
                .withGobak(1)
                .withPibak(0)
                .withGwangbak(1)
                .withMeongbak(1)
                .withFactor("mission", 4);

        assertThat(List.of(win.kind(), win.points(), win.goes(), win.shakes(), win.bombs(), win.nagari(), win.gobak()))
                .containsExactly(WinKind.POINTS, OptionalInt.of(7), 3, 1, 2, 4, OptionalInt.of(1));
        assertThat(List.of(win.hasPibak(0), win.hasGwangbak(1), win.hasMeongbak(1), win.hasMeongtta()))
                .containsOnly(true);
        assertThat(List.of(
                        win.hasPibak(1),
                        win.hasGwangbak(0),
                        win.hasMeongbak(0),
                        Win.ofPoints(7).hasMeongtta()))
                .containsOnly(false);
        assertThat(win.factors()).hasToString("[mission ×4]");
    }

    @Test
    void aWinGivenAsPilesOrCounts() {
        Win win = Win.of(cards("9Y"), cards("1G"), cards(""))
                .withGukjin(GukjinPlacement.SSANGPI)
                .withLoserGukjin(1, GukjinPlacement.YEOLKKEUT);
        Win counted = Win.ofCounts(PileCounts.parse("광3"), PileCounts.empty());

        assertThat(win.piles()).containsExactly(cards("9Y"), cards("1G"), cards(""));
        assertThat(List.of(win.gukjin(), win.loserGukjin(0), win.loserGukjin(1), win.points(), win.gobak()))
                .containsExactly(
                        Optional.of(GukjinPlacement.SSANGPI),
                        Optional.empty(),
                        Optional.of(GukjinPlacement.YEOLKKEUT),
                        OptionalInt.empty(),
                        OptionalInt.empty());
        assertThat(counted.counts()).containsExactly(PileCounts.parse("광3"), PileCounts.empty());
        assertThat(counted.toString()).contains("gwang 3");
    }

    @Test
    void aBillWithAPurse() {
        Bill bill = ScoreCalculator.of(MATGO).bill(Win.ofPoints(7)).withStakes(Stakes.of(100));

        assertThat(bill.payments().get(0).purse()).isEmpty();
        assertThat(bill.withPurse(0, 50).payments().get(0).purse()).hasValue(50);
        assertThat(bill.withPurse(0, 50).toString()).contains("from a purse of 50", "100 a point");
    }

    @Test
    void aTurnAndItsCapture() {
        Floor floor = Floor.of(cards("5P 5Q 7Y"));
        Turn turn = Turn.of(1, GoStopMove.parse("play 7Q"), card("J2"), card("5Y"))
                .withJokersPlayed(1)
                .asFinal();
        Capture capture = Capture.resolve(MATGO, floor, turn);

        assertThat(List.of(turn.seat(), turn.move(), turn.flips(), turn.jokersPlayed(), turn.isFinal()))
                .containsExactly(1, GoStopMove.parse("play 7Q"), list("J2 5Y"), 1, true);
        assertThat(List.of(capture.rules(), capture.floorBefore(), capture.turn(), capture.chosen()))
                .containsExactly(MATGO, floor, turn, Optional.empty());
        assertThat(capture.take(card("5Q")).chosen()).contains(card("5Q"));
    }

    @Test
    void aRoundOfGoStopStartsFromAValueAndGivesTheNext() {
        GoStopStart start = GoStopStart.standard().withLeader(1).withNagari(2).withStep(30);
        GoStopRound round = GoStopRound.deal(MATGO, MATGO.deck().shuffled(42L), start);
        GoStopRound over = (GoStopRound) Tables.playOut(round, new Random(1));
        GoStopResult result = over.result().orElseThrow();

        assertThat(round)
                .isEqualTo(GoStopRound.deal(
                        MATGO,
                        MATGO.deck().shuffled(42L),
                        GoStopStart.standard().withLeader(1).withNagari(2).withStep(30)));
        assertThat(over.start()).isEqualTo(start);
        assertThat(round.nextStart()).isEmpty();
        assertThat(over.nextStart())
                .contains(start.withLeader(result.nextLeader())
                        .withNagari(result.nextNagari())
                        .withStep(over.step() + 1));
        assertValue(
                () -> start.withStep(1),
                start,
                start.withStep(1).withLeader(0),
                start.withStep(1).withNagari(0));
        assertRefused(() -> GoStopRound.deal(MATGO, MATGO.deck(), start.withLeader(2)), "the leader");
    }

    @Test
    void aRoundOfPpongStartsFromAValueAndGivesTheNext() {
        PpongStart start = PpongStart.standard().withLeader(3).withStep(30);
        PpongRound over =
                (PpongRound) Tables.playOut(PpongRound.deal(FOUR, FOUR.deck().shuffled(42L), start), new Random(1));

        assertThat(over.start()).isEqualTo(start);
        assertThat(over.at(0).nextStart()).isEmpty();
        assertThat(over.nextStart())
                .contains(start.withLeader(over.result().orElseThrow().nextLeader())
                        .withStep(over.step() + 1));
        assertValue(() -> start.withStep(1), start, start.withStep(1).withLeader(0));
    }

    @Property(seed = "1", tries = 40)
    void aSetupOfGoStopIsMadeAgainFromItsAccessors(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        for (int count = 0; count <= over.moveCount(); count++) {
            GoStopSetup given = over.at(count).position().toSetup();
            GoStopSetup made = GoStopSetup.of(given.rules())
                    .withStart(given.start())
                    .withFloor(given.floor())
                    .withStock(given.stock())
                    .withPiOwed(given.piOwed())
                    .withGoCalls(given.goCalls());
            made = given.flipped().map(made::withFlipped).orElse(made);
            made = given.gukjinForGood().map(made::withGukjin).orElse(made);
            made = given.shodang().map(made::withShodang).orElse(made);
            made = given.ending().isPresent()
                    ? made.withEnding(given.endedBy().orElse(0), given.ending().get())
                    : made.withQuestion(given.seatToMove(), given.question().orElseThrow());
            for (int seat = 0; seat < given.rules().players(); seat++) {
                made = made.withHand(seat, given.hand(seat))
                        .withPile(seat, given.pile(seat))
                        .withShown(seat, given.shown(seat))
                        .withBombs(seat, given.bombs(seat))
                        .withHeodangRun(seat, given.heodangRun(seat))
                        .withPpeoks(seat, given.ppeoks(seat))
                        .withFlipsLeft(seat, given.flipsLeft(seat))
                        .withPointsAtLastGo(seat, given.pointsAtLastGo(seat))
                        .withOpeningBonus(seat, given.openingBonus(seat));
            }
            assertThat(made).isEqualTo(given);
        }
    }

    @Property(seed = "1", tries = 20)
    void aSetupOfPpongIsMadeAgainFromItsAccessors(@ForAll long seed) {
        Random random = new Random(seed);
        PpongRound over = (PpongRound) Tables.playOut(Tables.anyPpong(random), random);
        for (int count = 0; count <= over.moveCount(); count++) {
            PpongSetup given = over.at(count).position().toSetup();
            PpongSetup made = PpongSetup.of(given.rules())
                    .withLeader(given.start().leader())
                    .withStep(given.start().step())
                    .withDiscards(given.discards())
                    .withStock(given.stock());
            made = given.ending().isPresent()
                    ? made.withEnding(given.ending().get())
                    : made.withQuestion(given.seatToMove(), given.question().orElseThrow());
            for (int seat = 0; seat < given.rules().players(); seat++) {
                made = made.withHand(seat, given.hand(seat)).withPile(seat, given.pile(seat));
                made = given.bagajiMonth(seat).isPresent()
                        ? made.withBagaji(seat, given.bagajiMonth(seat).getAsInt())
                        : made;
            }
            assertThat(made).isEqualTo(given);
        }
    }

    @Test
    void anEndingOfPpong() {
        PpongEnding ending = PpongEnding.bagaji(1, 3);

        assertThat(List.of(
                        ending.kind(),
                        ending.seat(),
                        ending.discarder(),
                        PpongEnding.exhausted().seat()))
                .containsExactly(PpongResultKind.BAGAJI, OptionalInt.of(1), OptionalInt.of(3), OptionalInt.empty());
    }

    @Test
    void aSheetAndItsRows() {
        ScoreSheet sheet = ScoreSheet.of(GO_STOP, List.of("A", "B", "C", "D"))
                .withGwangPrice(2)
                .withPurse("B", 100)
                .addSale("D", 3, List.of("B", "C"))
                .addNagari()
                .addWin("A", List.of("C", "B"), Win.ofPoints(3));

        assertThat(List.of(sheet.gwangPrice(), sheet.purse("A"), sheet.purse("B")))
                .containsExactly(2, OptionalLong.empty(), OptionalLong.of(88));
        assertThat(sheet.rows())
                .extracting(SheetRow::payers, SheetRow::cardsSold, SheetRow::win)
                .containsExactly(
                        tuple(List.of("B", "C"), 3, Optional.empty()),
                        tuple(List.of(), 0, Optional.empty()),
                        tuple(List.of("C", "B"), 0, Optional.of(Win.ofPoints(3).withNagari(1))));
        assertThat(sheet.toString()).contains("gwang price 2", "B owns 88");
    }

    @Test
    void toolsAreValuesToo() {
        GoStopView view = GoStopRound.deal(MATGO, MATGO.deck().shuffled(42L)).viewFor(0);
        Wording wording = Wording.korean().withNames(List.of("엄마")).addressing(0);

        assertValue(() -> ScoreCalculator.of(MATGO), ScoreCalculator.of(GO_STOP));
        assertValue(() -> PpongCalculator.of(FOUR), PpongCalculator.of(FOUR.withDecks(1)));
        assertValue(
                () -> GoStopBots.expert(1),
                GoStopBots.expert(2),
                GoStopBots.expert(1).withEffort(5));
        assertValue(() -> Wording.english().addressing(1), Wording.english(), wording);
        assertThat(List.of(
                        GoStopBots.expert(5).seed(),
                        GoStopHints.of(view).view(),
                        Bamilnatjang.byNight(3).isByDay(),
                        Bamilnatjang.byNight(3).players()))
                .containsExactly(5L, view, false, 3);
        assertThat(List.of(wording.isKorean(), wording.names(), wording.addressed()))
                .containsExactly(true, List.of("엄마"), OptionalInt.of(0));
    }
}
