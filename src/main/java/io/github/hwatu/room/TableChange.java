package io.github.hwatu.room;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Description;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a table becomes between two rounds: its rules, who sits where, and its settings. {@link Room#changeTable} takes
 * it. Immutable.
 */
public final class TableChange {
    final Rules rules;
    final List<NewSeat> seats;
    final Optional<RoomSettings> settings;
    final boolean keepsCarry;

    private TableChange(Rules rules, List<NewSeat> seats, Optional<RoomSettings> settings, boolean keepsCarry) {
        this.rules = rules;
        this.seats = seats;
        this.settings = settings;
        this.keepsCarry = keepsCarry;
    }

    /**
     * Returns the change to these rules and these seats, from seat 0 on. Whoever is not among them leaves.
     *
     * @throws IllegalArgumentException if the rules are for another number of seats, or somebody has two
     */
    public static TableChange to(Rules rules, List<NewSeat> seats) {
        Checks.require(
                seats.size() == rules.players(), () -> RoomFaults.SEATS_DO_NOT_FIT.of(rules.players(), seats.size()));
        for (NewSeat seat : seats) {
            Checks.require(
                    seat.arrives() || Collections.frequency(seats, seat) == 1,
                    () -> RoomFaults.SEATED_TWICE.of(seat.oldSeat));
        }
        return new TableChange(rules, List.copyOf(seats), Optional.empty(), true);
    }

    /**
     * Returns this change with other terms and durations. The first leader of the settings is not used, since the lead
     * stays with its player.
     */
    public TableChange withSettings(RoomSettings other) {
        return new TableChange(rules, seats, Optional.of(other), keepsCarry);
    }

    /**
     * Returns this change with the count of nagari (나가리) and the pushes cleared. Otherwise they carry over, as far as
     * the new rules allow, unless nobody stays.
     */
    public TableChange withoutCarry() {
        return new TableChange(rules, seats, settings, false);
    }

    /**
     * A room takes such a change as one {@link #withoutCarry()}, and its journal says so. Release 1.2.0 kept the
     * counts, so its lines, which don't say so, still replay as they were.
     */
    boolean keepsNobody() {
        return seats.stream().allMatch(NewSeat::arrives);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TableChange that
                && rules.equals(that.rules)
                && seats.equals(that.seats)
                && settings.equals(that.settings)
                && keepsCarry == that.keepsCarry;
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, seats);
    }

    @Override
    public String toString() {
        return new Description("TableChange")
                .add(rules.toString())
                .add(seats.toString())
                .add(settings.map(RoomSettings::toString).orElse("the same settings"))
                .addIf(!keepsCarry, "without carry")
                .toString();
    }
}
