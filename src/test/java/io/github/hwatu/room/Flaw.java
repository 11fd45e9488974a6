package io.github.hwatu.room;

/** A fault that is planted in the simulated host, to show that the simulation would catch it. */
enum Flaw {
    NONE,
    /** The host adds whom the round is waiting for, which during the opening is a holder of 총통. */
    LEAK,
    /** The host sends before its write is on the disk, so a crash takes that write with it. */
    LOST_WRITE,
    /** After an outage the host ticks at each deadline that it has missed. */
    CATCH_UP
}
