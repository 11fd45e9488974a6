package io.github.hwatu.room;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Text;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Who has one seat after a {@link TableChange}: somebody who was at the table already, a newcomer, or a new bot.
 * Immutable.
 */
public final class NewSeat {
    /** {@link Round#NO_SEAT} for one who arrives. */
    final int oldSeat;

    final SeatHolder holder;
    final String name;
    final OptionalLong purse;

    private NewSeat(int oldSeat, SeatHolder holder, String name, OptionalLong purse) {
        this.oldSeat = oldSeat;
        this.holder = holder;
        this.name = name;
        this.purse = purse;
    }

    /**
     * Returns the person or the bot that has this seat before the change, with their id, name, purse, total and
     * messages.
     *
     * @throws IllegalArgumentException if the seat is negative
     */
    public static NewSeat from(int oldSeat) {
        return new NewSeat(Checks.notNegative(Faults.THE_SEAT, oldSeat), SeatHolder.PERSON, "", OptionalLong.empty());
    }

    /** Returns a person who sits down. */
    public static NewSeat newcomer() {
        return new NewSeat(Round.NO_SEAT, SeatHolder.PERSON, "", OptionalLong.empty());
    }

    /** Returns a bot that sits down. */
    public static NewSeat bot() {
        return new NewSeat(Round.NO_SEAT, SeatHolder.BOT, "", OptionalLong.empty());
    }

    /**
     * Returns this newcomer or bot with a name, as {@link Room#setName} takes it.
     *
     * @throws IllegalStateException for somebody who was at the table already
     */
    public NewSeat withName(String text) {
        requireArriving();
        return new NewSeat(oldSeat, holder, Seat.checkedName(text), purse);
    }

    /**
     * Returns this newcomer or bot with the coins that they bring. Once one seat has a purse, every seat has.
     *
     * @throws IllegalArgumentException if the coins are negative
     * @throws IllegalStateException for somebody who was at the table already
     */
    public NewSeat withPurse(long coins) {
        requireArriving();
        return new NewSeat(oldSeat, holder, name, OptionalLong.of(Checks.notNegative(GameFaults.THE_PURSE, coins)));
    }

    boolean arrives() {
        return oldSeat == Round.NO_SEAT;
    }

    private void requireArriving() {
        if (!arrives()) {
            throw new IllegalStateException(
                    "whoever stays keeps their name and their purse; call setName or setPurse on the room");
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NewSeat that
                && oldSeat == that.oldSeat
                && holder == that.holder
                && name.equals(that.name)
                && purse.equals(that.purse);
    }

    @Override
    public int hashCode() {
        return Objects.hash(oldSeat, name, purse);
    }

    @Override
    public String toString() {
        return new Description("NewSeat")
                .add(arrives() ? holder.id() : "from seat " + oldSeat)
                .addIf(!name.isEmpty(), Text.quote(name))
                .addIf(purse.isPresent(), "purse " + purse.orElse(0))
                .toString();
    }
}
