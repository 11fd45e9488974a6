package io.github.hwatu.room;

import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Text;
import org.jspecify.annotations.Nullable;

/** A person or a bot at a {@link Room}'s table, with their money. Immutable. */
public final class Occupant {
    private final long id;
    private final String name;
    private final long purse;
    private final long total;

    Occupant(Seat seat) {
        this.id = seat.id;
        this.name = seat.name;
        this.purse = seat.purse;
        this.total = seat.total;
    }

    /**
     * Returns the id, which is above 0. It stays the same whatever the seat's number, and the room never gives it to
     * another.
     */
    public long id() {
        return id;
    }

    /** Returns the name that the host gave; empty text if it gave none. */
    public String name() {
        return name;
    }

    /** Returns the coins that they own; 0 at a table without purses. */
    public long purse() {
        return purse;
    }

    /** Returns what they have won or lost at this table; in ppong, the sum of their scores. */
    public long total() {
        return total;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Occupant that
                && id() == that.id()
                && name().equals(that.name())
                && purse() == that.purse()
                && total() == that.total();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id());
    }

    @Override
    public String toString() {
        return new Description("Occupant")
                .add("id " + id())
                .addIf(!name().isEmpty(), Text.quote(name()))
                .add("purse " + purse())
                .add("total " + total())
                .toString();
    }
}
