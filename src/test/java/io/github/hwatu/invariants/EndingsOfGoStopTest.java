package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Bills.bill;
import static io.github.hwatu.invariants.Bills.winner;
import static io.github.hwatu.invariants.Families.GUKJIN;
import static io.github.hwatu.invariants.Families.MONTH_CARDS;
import static io.github.hwatu.invariants.Families.ofMonth;
import static io.github.hwatu.invariants.Step.seats;
import static io.github.hwatu.invariants.Step.steps;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.play.GoStopEventKind;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.gostop.play.Shodang;
import io.github.hwatu.gostop.rules.GobakPayer;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.TwoChongtong;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.gostop.score.WinKind;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** How a round of 맞고 or 고스톱 ends, what its bill is made from, and what the next round starts with. */
@PropertyDefaults(tries = 300)
class EndingsOfGoStopTest implements ArbitraryRounds {
    /** The line is so low that most rounds have several calls of 고. */
    @Provide
    Arbitrary<GoStopRound> roundsWonByStop() {
        return goStopRounds(tables().map(rules -> rules.withLine(1)))
                .filter(over -> endsAs(over, GoStopResultKind.STOP));
    }

    @Provide
    Arbitrary<GoStopRound> roundsWhereBothLosersCalledGo() {
        return goStopRounds(Arbitraries.of(GobakPayer.class).map(GO_STOP.withLine(1)::withGobakPayer))
                .filter(over -> endsAs(over, GoStopResultKind.STOP)
                        && over.goCalls().containsAll(result(over).losers()));
    }

    @Provide
    Arbitrary<GoStopRound> roundsWonAfterAShodang() {
        return goStopRounds(Arbitraries.just(GO_STOP.withShodang(true).withLine(2)))
                .filter(over -> over.shodang().isPresent() && endsAs(over, GoStopResultKind.STOP));
    }

    @Provide
    Arbitrary<GoStopRound> roundsThatAllowHeodang() {
        return goStopRounds(Arbitraries.of(MATGO, GO_STOP).map(rules -> rules.withHeodangPoints(5)));
    }

    private static GoStopResult result(GoStopRound over) {
        return over.result().orElseThrow();
    }

    private static boolean endsAs(GoStopRound round, GoStopResultKind kind) {
        return round.result().map(GoStopResult::kind).equals(Optional.of(kind));
    }

    private static boolean hasFourOfAMonth(CardSet cards) {
        return cards.stream().anyMatch(card -> ofMonth(cards, card.month()).size() == 4);
    }

    @Property(tries = 600)
    void theDealEndsTheRoundJustWithFourOfAMonthOnTheFloorOrAtSomeTablesTwoChongtong(
            @ForAll("goStopRounds") GoStopRound over) {
        GoStopRound dealt = over.at(0);
        GoStopResultKind forFour = switch (over.rules().floorFour()) {
            case REDEAL -> GoStopResultKind.REDEAL;
            case NAGARI -> GoStopResultKind.NAGARI;
            case LEADER_WINS -> GoStopResultKind.CHONGTONG;
        };
        long holders = seats(dealt).stream()
                .filter(seat -> hasFourOfAMonth(dealt.hand(seat)))
                .count();
        Optional<GoStopResultKind> forTwo = Optional.of(GoStopResultKind.NAGARI)
                .filter(kind -> holders >= 2 && over.rules().twoChongtong() == TwoChongtong.NAGARI);

        assertThat(dealt.result().map(GoStopResult::kind))
                .isEqualTo(hasFourOfAMonth(dealt.floor()) ? Optional.of(forFour) : forTwo);
    }

    @Property
    void stopChongtongPushAndForfeitEndTheRoundAtOnce(@ForAll("goStopRounds") GoStopRound over) {
        assertThat(steps(over))
                .filteredOn(step -> step.is(
                        GoStopMoveKind.STOP, GoStopMoveKind.CHONGTONG, GoStopMoveKind.PUSH, GoStopMoveKind.FORFEIT))
                .allMatch(step -> step.after().equals(over)
                        && result(over).kind().id().equals(step.move().toString())
                        && result(over).endedBy().equals(OptionalInt.of(step.seat())));
    }

    @Property(tries = 2_000)
    void aThirdPpeokWinsOnTheSpot(@ForAll("standardRounds") GoStopRound over) {
        int[] ppeoks = new int[over.rules().players()];
        assertThat(steps(over)).allSatisfy(step -> {
            boolean isAPpeok = step.after().events().stream()
                    .anyMatch(event -> event.moment().equals(Optional.of(Moment.PPEOK)));
            ppeoks[step.seat()] += isAPpeok ? 1 : 0;

            assertThat(endsAs(step.after(), GoStopResultKind.SAMPPEOK)
                            && result(over).winner().equals(OptionalInt.of(step.seat())))
                    .isEqualTo(ppeoks[step.seat()] == 3);
        });
    }

    @Property(tries = 1_000)
    void whereHeodangIsPlayedFiveTurnsInARowWithoutAMonthCardWinForAPlayerWhoHasNotCalledGo(
            @ForAll("roundsThatAllowHeodang") GoStopRound over) {
        int[] runs = new int[over.rules().players()];
        assertThat(steps(over)).allSatisfy(step -> {
            if (step.is(GoStopMoveKind.PLAY, GoStopMoveKind.SHAKE, GoStopMoveKind.BOMB, GoStopMoveKind.FLIP)) {
                boolean captures = step.after().flipped().isPresent()
                        || step.after().events().stream()
                                .anyMatch(event -> event.kind() == GoStopEventKind.CAPTURED
                                        && event.cards().intersects(MONTH_CARDS));
                runs[step.seat()] = captures || step.after().goes(step.seat()) > 0 ? 0 : runs[step.seat()] + 1;

                assertThat(endsAs(step.after(), GoStopResultKind.HEODANG))
                        .isEqualTo(runs[step.seat()] == 5 && !endsAs(step.after(), GoStopResultKind.SAMPPEOK));
            }
        });
    }

    @Property
    void aStandardRoundIsNagariJustWhenEveryTurnIsPlayedAndNobodyHasWon(@ForAll("standardRounds") GoStopRound over) {
        boolean isPlayedOut = seats(over).stream().allMatch(seat -> over.turnsLeft(seat) == 0);

        assertThat(endsAs(over, GoStopResultKind.NAGARI))
                .isEqualTo(isPlayedOut && result(over).winner().isEmpty());
    }

    @Property
    void withoutAWinnerOrALeaverNobodyOwesMoreThanAnOpeningBonus(@ForAll("goStopRounds") GoStopRound over) {
        GoStopResult result = result(over);
        Assume.that(result.winner().isEmpty() && !endsAs(over, GoStopResultKind.FORFEIT));

        for (int payee : seats(over)) {
            assertThat(seats(over))
                    .allMatch(payer -> payer == payee || result.owed(payer, payee) == over.openingBonus(payee));
        }
    }

    @Property
    void aStopIsBilledFromThePilesTheWinnersCountsTheCarryAndTheMission(@ForAll("roundsWonByStop") GoStopRound over) {
        int winner = result(over).winner().orElseThrow();
        Win win = result(over).win().orElseThrow();

        assertThat(win.piles())
                .isEqualTo(Lists.map(Lists.prepend(winner, result(over).losers()), over::pile));
        assertThat(List.of(win.goes(), win.shakes(), win.bombs(), win.nagari(), win.pushes()))
                .containsExactly(
                        over.goes(winner), over.shakes(winner), over.bombs(winner), over.nagari(), over.pushes());
        assertThat(win.mission()).isEqualTo(over.mission());
        assertThat(result(over).bill()).contains(bill(over.rules(), win));
    }

    @Property
    void aFlatWinIsBilledWithTheCarryAlone(@ForAll("goStopRounds") GoStopRound over) {
        Win flat = Map.of(
                        GoStopResultKind.CHONGTONG, Win.ofChongtong(),
                        GoStopResultKind.SAMPPEOK, Win.ofSamppeok(),
                        GoStopResultKind.HEODANG, Win.ofHeodang())
                .get(result(over).kind());

        assertThat(result(over).win().filter(win -> win.kind() != WinKind.PILES))
                .isEqualTo(Optional.ofNullable(flat)
                        .map(win -> win.withNagari(over.nagari()).withPushes(over.pushes())));
    }

    @Property
    void gobakFallsOnALoserWhoCalledGoAndOnNobodyIfNoneDid(@ForAll("roundsWonByStop") GoStopRound over) {
        List<Integer> callers = Lists.filter(result(over).losers(), loser -> over.goes(loser) > 0);

        assertThat(withGobak(over).stream()).isSubsetOf(callers).hasSize(Math.min(1, callers.size()));
    }

    @Property(tries = 20)
    void ofTwoLosersWhoCalledGoItFallsOnTheLastToCallOrAtSomeTablesTheFirst(
            @ForAll("roundsWhereBothLosersCalledGo") GoStopRound over) {
        List<Integer> calls = Lists.filter(over.goCalls(), result(over).losers()::contains);

        assertThat(withGobak(over))
                .contains(calls.get(over.rules().gobakPayer() == GobakPayer.FIRST ? 0 : calls.size() - 1));
    }

    private static Optional<Integer> withGobak(GoStopRound over) {
        return result(over).win().orElseThrow().gobak().stream()
                .mapToObj(result(over).losers()::get)
                .findAny();
    }

    @Property
    void itIsYeokgoWhereThatIsPlayedAndTheWinnerCalledGoAfterALoserHad(@ForAll("roundsWonByStop") GoStopRound over) {
        int winner = result(over).winner().orElseThrow();
        boolean calledAfter =
                over.goCalls().stream().dropWhile(seat -> seat == winner).anyMatch(seat -> seat == winner);

        assertThat(result(over).win().orElseThrow().hasYeokgo())
                .isEqualTo(over.rules().yeokgo() && calledAfter);
    }

    @Property(tries = 40)
    void aShodangFallsOnTheOneWhoRefusedItJustIfTheOneWhoAcceptedWins(
            @ForAll("roundsWonAfterAShodang") GoStopRound over) {
        Shodang shodang = over.shodang().orElseThrow();
        boolean falls = shodang.accepted().contains(result(over).winner().orElseThrow());

        assertThat(result(over).win().orElseThrow().shodang().stream()
                        .mapToObj(result(over).losers()::get))
                .isEqualTo(falls ? shodang.refused() : List.of());
    }

    @Property
    void gukjinThatAPlayerPlacesIsBilledAsItLiesButALosersThatCanStillMoveIsFree(
            @ForAll("roundsWonByStop") GoStopRound over) {
        Win win = result(over).win().orElseThrow();
        GukjinRule rule = over.rules().gukjin();
        Optional<GukjinPlacement> lying =
                over.gukjin().filter(place -> rule == GukjinRule.ASKED || rule == GukjinRule.MOVABLE);

        assertThat(win.gukjin()).isEqualTo(lying.filter(place -> winner(win).contains(GUKJIN)));
        for (int loser = 0; loser < result(over).losers().size(); loser++) {
            boolean isBound = win.piles().get(loser + 1).contains(GUKJIN)
                    && (rule == GukjinRule.ASKED || over.gukjinForGood().isPresent());
            assertThat(win.loserGukjin(loser)).isEqualTo(lying.filter(place -> isBound));
        }
    }

    @Property
    void eachLoserOwesTheWinnerTheirPaymentAndAnyOpeningBonus(@ForAll("roundsWonByStop") GoStopRound over) {
        GoStopResult result = result(over);
        int winner = result.winner().orElseThrow();

        assertThat(Lists.map(result.losers(), loser -> result.owed(loser, winner) - over.openingBonus(winner)))
                .isEqualTo(Lists.map(result.bill().orElseThrow().payments(), Payment::points));
    }

    @Property
    void aLeaverOwesEachOpponentTheForfeitOfTheStopThatTheyWouldMakeNow(
            @ForAll("goStopRounds") GoStopRound over, @ForAll @IntRange(max = 60) int moves) {
        GoStopRound round = over.at(moves % (over.moveCount() + 1));
        Assume.that(round.rules().forfeits() && !round.isOver());
        int leaver = round.seatToMove();
        GoStopResult result = result(round.apply(leaver, GoStopMove.forfeit()));

        for (int payee : Lists.filter(seats(round), seat -> seat != leaver)) {
            Bill bill = ScoreCalculator.of(round.rules())
                    .forfeit(round.winIfStopped(payee), leaver < payee ? leaver : leaver - 1);
            assertThat(result.owed(leaver, payee)).isEqualTo(bill.points() + round.openingBonus(payee));
        }
    }

    @Property
    void theWinnerOrThePusherLeadsNextAndOtherwiseTheLeaderStaysUnlessTheyLeft(
            @ForAll("goStopRounds") GoStopRound over) {
        int ender = result(over).endedBy().orElse(over.leader());
        int afterAForfeit = ender == over.leader() ? (ender + 1) % over.rules().players() : over.leader();

        assertThat(over.nextStart().orElseThrow().leader())
                .isEqualTo(endsAs(over, GoStopResultKind.FORFEIT) ? afterAForfeit : ender);
    }

    @Property
    void nagariAndPushesAddUpUntilARoundIsPaidFor(@ForAll("goStopRounds") GoStopRound over) {
        GoStopStart next = over.nextStart().orElseThrow();

        assertThat(List.of(next.nagari(), next.pushes()))
                .isEqualTo(
                        switch (result(over).kind()) {
                            case NAGARI -> List.of(over.nagari() + 1, over.pushes());
                            case REDEAL -> List.of(over.nagari(), over.pushes());
                            case PUSH ->
                                List.of(over.rules().pushClearsNagari() ? 0 : over.nagari(), over.pushes() + 1);
                            case STOP, CHONGTONG, SAMPPEOK, HEODANG, FORFEIT -> List.of(0, 0);
                        });
    }
}
