package io.github.hwatu.room;

import io.github.hwatu.game.Kind;

/** Who makes a seat's moves. The ids are stored in journals. */
enum SeatHolder implements Kind {
    PERSON,
    /** A person who has dropped out for now or has run out of time too often, and for whom a stand-in plays. */
    AWAY,
    BOT
}
