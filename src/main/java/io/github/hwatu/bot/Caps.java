package io.github.hwatu.bot;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.HouseTerms;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The most points that each seat can lose to each other seat in one round. A bot that is given the caps plays for what
 * can really be paid, and not for a larger bill. They are no secret, and the same value serves every seat. Immutable.
 */
public final class Caps {
    private static final int MOST_SEATS = 6;
    private static final Caps NONE = of(Long.MAX_VALUE);

    /** By payer, and then by payee. A table has as many rows as seats, and caps that fit any table have none. */
    private final List<List<Long>> ofPairs;

    private final long ofAnyPair;

    private Caps(List<List<Long>> ofPairs, long ofAnyPair) {
        this.ofPairs = ofPairs;
        this.ofAnyPair = ofAnyPair;
    }

    /** Returns the caps of a table at which every bill is paid in full. */
    public static Caps none() {
        return NONE;
    }

    /**
     * Returns the caps of a table of any size, at which nobody pays anybody more than so many points.
     *
     * @throws IllegalArgumentException if the points are negative
     */
    public static Caps of(long points) {
        return new Caps(List.of(), Checks.notNegative(BotFaults.THE_CAP, points));
    }

    /**
     * Returns the caps of a table of so many seats, from a function of the payer and the payee.
     *
     * @throws IllegalArgumentException unless there are 2 to 6 seats, and no cap is negative
     */
    public static Caps of(int seats, ToLongBiFunction<Integer, Integer> points) {
        Checks.within(BotFaults.THE_SEATS, seats, 2, MOST_SEATS);
        return new Caps(
                Lists.tabulate(
                        seats,
                        payer -> Lists.tabulate(
                                seats,
                                payee -> payer == payee
                                        ? 0L
                                        : Checks.notNegative(BotFaults.THE_CAP, points.applyAsLong(payer, payee)))),
                0);
    }

    /**
     * Returns the caps that follow from a house's limit, its winner's cap and the purses, in points at its stake and
     * rounded up. Where a point is worth nothing there are none.
     *
     * @param purses each seat's coins as the round began, or none at a table without purses
     * @throws IllegalArgumentException if a purse is negative, or there is one alone or more than six
     */
    public static Caps of(HouseTerms terms, List<Long> purses) {
        long stake = terms.stakes().coinsPerPoint();
        long limit = terms.stakes().limit().orElse(Long.MAX_VALUE);
        purses.forEach(purse -> Checks.notNegative(GameFaults.THE_PURSE, purse));
        if (stake == 0 || (purses.isEmpty() && limit == Long.MAX_VALUE)) {
            return NONE;
        }
        if (purses.isEmpty()) {
            return of(inPoints(limit, stake));
        }
        return of(purses.size(), (payer, payee) -> {
            long payable = Math.min(limit, purses.get(payer));
            return inPoints(terms.winnerCap() ? Math.min(payable, purses.get(payee)) : payable, stake);
        });
    }

    private static long inPoints(long coins, long stake) {
        return -Math.floorDiv(-coins, stake);
    }

    /**
     * Returns the most points that one seat pays another; {@link Long#MAX_VALUE} without a cap.
     *
     * @throws IllegalArgumentException if these caps are for a table that has no such seat
     */
    public long most(int payer, int payee) {
        return ofPairs.isEmpty()
                ? ofAnyPair
                : ofPairs.get(Checks.seat(payer, ofPairs.size())).get(Checks.seat(payee, ofPairs.size()));
    }

    /** Refuses a table of another size. */
    Caps forTableOf(int seats) {
        Checks.require(
                ofPairs.isEmpty() || ofPairs.size() == seats,
                () -> BotFaults.CAPS_OF_ANOTHER_TABLE.of(ofPairs.size(), seats));
        return this;
    }

    /** The caps among those seats of 광팔기 that play, numbered as in the round that they play. */
    Caps among(List<Integer> playing, int seats) {
        return forTableOf(seats).ofPairs.isEmpty()
                ? this
                : of(playing.size(), (payer, payee) -> most(playing.get(payer), playing.get(payee)));
    }

    /** What a seat gains at a table of so many, where each debt is set against the other way's and then capped. */
    long net(int seat, int seats, ToLongBiFunction<Integer, Integer> owed) {
        long net = 0;
        for (int other = 0; other < seats; other++) {
            long due = other == seat ? 0 : owed.applyAsLong(other, seat) - owed.applyAsLong(seat, other);
            net += Math.max(-most(seat, other), Math.min(due, most(other, seat)));
        }
        return net;
    }

    long net(GoStopResult result, int seat) {
        return net(seat, result.figures().size(), result::owed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Caps that && ofPairs.equals(that.ofPairs) && ofAnyPair == that.ofAnyPair;
    }

    @Override
    public int hashCode() {
        return Objects.hash(ofPairs, ofAnyPair);
    }

    @Override
    public String toString() {
        return equals(NONE) ? "Caps[none]" : "Caps" + (ofPairs.isEmpty() ? List.of(ofAnyPair) : ofPairs);
    }
}
