package io.github.hwatu.room;

import io.github.hwatu.game.Kind;

/** What a room's {@link Message} reports. More may come: keep a default branch. */
public enum MessageKind implements Kind {
    /** The host has committed to a secret for the next deal, and each player may now add a text. */
    COMMITTED,
    /** A player has added a text to the next deal. */
    TEXT_ADDED,
    /** A round has been dealt. */
    DEALT,
    /** A player has made a move. */
    MOVED,
    /** The room has made a move for a seat that is away, is a bot's, or ran out of time. */
    STOOD_IN,
    /** A pause has run its full time. */
    PAUSE_ENDED,
    /**
     * The room has the viewer's answer or claim, and keeps it until the pause ends. Only that seat gets this message.
     */
    ANSWER_NOTED,
    /**
     * Somebody has gone away, come back or booked their leaving, or the host has changed a purse, a name, a seat or the
     * clock.
     */
    TABLE_CHANGED,
    /** The round is over. The message has its record, its settlement, and the new purses and totals. */
    ROUND_ENDED,
    /**
     * The client should drop what it knows, and go on from this message. Either the room no longer has the messages
     * that the client lacks, or its viewer has just sat down.
     */
    AFRESH,

    /**
     * The host has changed the table: its rules, its settings, or who sits where. The viewer's own seat may be another
     * now.
     */
    SEATS_CHANGED,

    /**
     * The host has called off the round, or its coins were too large to count. No coin has moved. The message has its
     * record.
     */
    VOIDED,

    /** Nothing has happened: this is the table as it is now. It has the number of the viewer's last message. */
    PRESENT
}
