package io.github.hwatu.bot.network;

/** What is still to happen before the next seat plays, as a {@link Sight} has it. */
enum Phase {

    /** The seat has its hand, and the floor is face down. */
    BEFORE_FLOOR,
    /** The seat has answered, and somebody is still to play a card. */
    BEFORE_PLAY,
    /** The seat draws for a joker, and plays on. */
    DRAW,
    /** The flip follows no card, or one that has emptied its month. */
    FLIP,
    /** The flip follows a card that lies alone. */
    FLIP_AFTER_DISCARD,
    /** The flip follows a card that took the only one of its month, and may make a 뻑 of them. */
    FLIP_AFTER_PAIR,
    /** The flip follows a card that took one of two. */
    FLIP_AFTER_CHOICE,
    /** The cards have landed, and the seat may be asked 고 or 스톱. */
    END_OF_TURN,
    /** The seat has called 고. */
    NEXT_SEAT
}
