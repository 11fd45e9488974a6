package io.github.hwatu.room;

import org.jspecify.annotations.Nullable;

/**
 * One change to one purse at a {@link Room}'s table, for the host's books. An occupant's movements add up to their
 * purse, and to 0 once they have left. Immutable.
 *
 * @see Room#movementsSince
 */
public final class Movement {
    final long inputNumber;

    private final MovementKind kind;
    private final long occupant;
    private final long coins;

    Movement(long inputNumber, MovementKind kind, long occupant, long coins) {
        this.inputNumber = inputNumber;
        this.kind = kind;
        this.occupant = occupant;
        this.coins = coins;
    }

    /**
     * Returns a text that no other movement of this room has, and that is the same after a {@linkplain Room#restore
     * restore}. Another room's movements have the same keys, so store it together with your own id for the room.
     */
    public String key() {
        return inputNumber + "-" + occupant + "-" + kind.id();
    }

    /** Returns why the purse changed. */
    public MovementKind kind() {
        return kind;
    }

    /** Returns the {@linkplain Occupant#id() id} of the person or the bot whose purse it is. */
    public long occupant() {
        return occupant;
    }

    /** Returns the coins that went into the purse, or if negative out of it. It is never 0. */
    public long coins() {
        return coins;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Movement that
                && inputNumber == that.inputNumber
                && kind == that.kind
                && occupant == that.occupant
                && coins == that.coins;
    }

    @Override
    public int hashCode() {
        return key().hashCode();
    }

    @Override
    public String toString() {
        return "Movement[" + kind.id() + " of " + coins + " for occupant " + occupant + ", input " + inputNumber + "]";
    }
}
