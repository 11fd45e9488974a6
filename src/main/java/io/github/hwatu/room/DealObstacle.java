package io.github.hwatu.room;

import io.github.hwatu.game.Kind;

/**
 * Why a {@link Room} can't deal. Where several hold, it gives the first of these. More may come: keep a default branch.
 */
public enum DealObstacle implements Kind {
    /** A round is in play. */
    ROUND_IN_PLAY,
    /** The room has committed to a secret, and must deal from that one. */
    WAITING_FOR_TEXTS,
    /** All the agreed rounds of ppong (뽕) have been played. */
    MATCH_OVER,
    /**
     * A player has booked their leaving, and the table must be changed without them. {@link Room#leaving()} says who.
     */
    PERSON_LEAVING,

    /** A purse is empty. {@link Room#emptyPurses()} says whose. */
    PURSE_EMPTY,
    /** A person is away, and must come back or be replaced by a bot. {@link Room#away()} says who. */
    PERSON_AWAY
}
