package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.ArbitraryCards.between;
import static io.github.hwatu.invariants.Bills.times;
import static io.github.hwatu.invariants.Step.seats;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.SeatTransfer;
import io.github.hwatu.table.Settlement;
import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;

/** The money of a round of 맞고, 고스톱 or 광팔기, under any house rules and on any terms. */
@PropertyDefaults(tries = 400)
class NetsAndCoinsTest implements ArbitraryRounds {
    /** Some are small enough to cut most bills, and some come near the end of a {@code long}. */
    private static Arbitrary<Long> amounts() {
        return Arbitraries.of(200L, 9_000L, 9_000L, Long.MAX_VALUE / 6)
                .flatMap(most -> Arbitraries.longs().between(1, most).withDistribution(RandomDistribution.uniform()));
    }

    @Provide
    Arbitrary<HouseTerms> terms() {
        Arbitrary<Long> stakes = Arbitraries.frequencyOf(
                Tuple.of(3, Arbitraries.just(100L)), Tuple.of(1, between(1, 999).map(part -> Long.MAX_VALUE / part)));
        return Combinators.combine(stakes, amounts().optional(0.5), Arbitraries.of(false, true), between(0, 5_000))
                .as((stake, limit, winnerCap, commission) -> HouseTerms.of(
                                limit.map(Stakes.of(stake)::withLimit).orElse(Stakes.of(stake)))
                        .withWinnerCap(winnerCap)
                        .withCommission(commission));
    }

    /** Enough for the largest table. */
    @Provide
    Arbitrary<List<Long>> purses() {
        return amounts().list().ofSize(6);
    }

    private static Settlement settle(Round<?> over, HouseTerms terms, List<Long> purses) {
        return Settlement.of(over, terms, purses.subList(0, over.rules().players()));
    }

    private static long paid(Settlement settlement, int seat) {
        return settlement.transfers().stream()
                .filter(transfer -> transfer.from() == seat)
                .mapToLong(SeatTransfer::coins)
                .sum();
    }

    private static long got(Settlement settlement, int seat) {
        return settlement.transfers().stream()
                .filter(transfer -> transfer.to() == seat)
                .mapToLong(SeatTransfer::coins)
                .sum();
    }

    @Property
    void thePointsWonAndLostAddUpToZero(@ForAll("roundsForMoney") Round<?> over) {
        assertThat(over.result().orElseThrow().figures().stream().reduce(0L, Math::addExact))
                .isZero();
    }

    @Property
    void withoutACapCoinsArePointsTimesTheStake(
            @ForAll("roundsForMoney") Round<?> over, @ForAll @LongRange(min = 1, max = 10_000) long stake) {
        assertThat(Settlement.of(over, Stakes.of(stake)).nets())
                .isEqualTo(times(stake, over.result().orElseThrow().figures()));
    }

    @Property
    void theNetsAndTheCommissionAddUpToZero(
            @ForAll("roundsForMoney") Round<?> over,
            @ForAll("terms") HouseTerms terms,
            @ForAll("purses") List<Long> purses) {
        Settlement settlement = settle(over, terms, purses);

        assertThat(Lists.concat(settlement.nets(), settlement.commissions()).stream()
                        .reduce(0L, Math::addExact))
                .isZero();
    }

    @Property
    void aSeatsNetIsWhatItGotLessWhatItPaidLessTheHousesShareOfAnyGainRoundedDown(
            @ForAll("roundsForMoney") Round<?> over,
            @ForAll("terms") HouseTerms terms,
            @ForAll("purses") List<Long> purses) {
        Settlement settlement = settle(over, terms, purses);

        for (int seat : seats(over)) {
            long gain = got(settlement, seat) - paid(settlement, seat);
            long commission = BigInteger.valueOf(Math.max(0, gain))
                    .multiply(BigInteger.valueOf(terms.commission()))
                    .divide(BigInteger.valueOf(10_000))
                    .longValueExact();
            assertThat(List.of(
                            settlement.nets().get(seat),
                            settlement.commissions().get(seat)))
                    .containsExactly(gain - commission, commission);
        }
    }

    @Property
    void nobodyPaysPastTheLimitOrPastTheirPurseAndWhatTheyGot(
            @ForAll("roundsForMoney") Round<?> over,
            @ForAll("terms") HouseTerms terms,
            @ForAll("purses") List<Long> purses) {
        Settlement settlement = settle(over, terms, purses);

        assertThat(seats(over))
                .allSatisfy(seat -> assertThat(paid(settlement, seat))
                        .isLessThanOrEqualTo(purses.get(seat) + got(settlement, seat))
                        .isLessThanOrEqualTo(terms.stakes().limit().orElse(Long.MAX_VALUE)));
    }

    @Property
    void aDebtIsForgivenOnlyToAPayerWhoHasReachedTheLimitOrEmptiedTheirPurse(
            @ForAll("roundsForMoney") Round<?> over,
            @ForAll("terms") HouseTerms terms,
            @ForAll("purses") List<Long> purses) {
        Settlement settlement = settle(over, terms, purses);

        assertThat(settlement.transfers())
                .filteredOn(transfer -> transfer.cutByLimit() + transfer.cutByPurse() > 0)
                .allMatch(transfer -> paid(settlement, transfer.from())
                        >= Math.min(
                                purses.get(transfer.from()),
                                terms.stakes().limit().orElse(Long.MAX_VALUE)));
    }

    @Property
    void theWinnersCapCutsEachDebtToItsCreditorsPurse(
            @ForAll("roundsForMoney") Round<?> over,
            @ForAll("terms") HouseTerms terms,
            @ForAll("purses") List<Long> purses) {
        assertThat(settle(over, terms, purses).transfers())
                .allMatch(transfer -> transfer.cutByCap()
                        == (terms.winnerCap() ? Math.max(0, transfer.owed() - purses.get(transfer.to())) : 0));
    }

    @Property
    void theLimitCutsAPayersDebtsInProportionToWithinACoin(
            @ForAll("gwangpalgiRounds") GwangpalgiRound over, @ForAll @LongRange(min = 1, max = 900) long limit) {
        List<SeatTransfer> transfers =
                Settlement.of(over, Stakes.of(100).withLimit(limit)).transfers();

        for (SeatTransfer transfer : transfers) {
            long all = transfers.stream()
                    .filter(each -> each.from() == transfer.from())
                    .mapToLong(SeatTransfer::owed)
                    .sum();
            assertThat(transfer.coins() - transfer.owed() * Math.min(limit, all) / all)
                    .isBetween(0L, 1L);
        }
    }

    @Property
    void debtsAreSetAgainstEachOtherAndNoCutAddsToOne(
            @ForAll("roundsForMoney") Round<?> over,
            @ForAll("terms") HouseTerms terms,
            @ForAll("purses") List<Long> purses) {
        List<SeatTransfer> transfers = settle(over, terms, purses).transfers();

        assertThat(transfers).allSatisfy(transfer -> {
            assertThat(List.of(transfer.coins(), transfer.cutByCap(), transfer.cutByLimit(), transfer.cutByPurse()))
                    .allMatch(coins -> coins >= 0);
            assertThat(transfers).noneMatch(back -> back.to() == transfer.from() && back.from() == transfer.to());
        });
    }

    /**
     * A winner of 광팔기 may owe a seller more than their purse holds. They must then pay on from their winnings. The test
     * counts only winnings from losers who received nothing themselves, since those surely arrive in time.
     */
    @Property
    void aPayerWhosePurseFallsShortPaysOnOutOfWhatTheyGot(
            @ForAll("gwangpalgiRounds") GwangpalgiRound over,
            @ForAll @Size(6) List<@LongRange(min = 1, max = 300) Long> purses) {
        Settlement settlement = settle(over, HouseTerms.of(Stakes.of(100)), purses);

        for (SeatTransfer cut : Lists.filter(settlement.transfers(), transfer -> transfer.cutByPurse() > 0)) {
            long surelyGot = settlement.transfers().stream()
                    .filter(transfer -> transfer.to() == cut.from() && got(settlement, transfer.from()) == 0)
                    .mapToLong(SeatTransfer::coins)
                    .sum();
            assertThat(paid(settlement, cut.from())).isGreaterThanOrEqualTo(purses.get(cut.from()) + surelyGot);
        }
    }
}
