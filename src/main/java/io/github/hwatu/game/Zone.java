package io.github.hwatu.game;

/** A place where cards lie, as events name it. More may come: keep a default branch. */
public enum Zone implements Kind {
    /** The face-down stock. */
    STOCK,
    /** A seat's hand. */
    HAND,
    /** The middle of the table: the floor with its buried jokers and a flip that waits, or the discards of 뽕. */
    FLOOR,
    /** The cards face up before a seat: those that it has taken, or in 뽕 laid down. */
    PILE
}
