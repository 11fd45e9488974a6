package io.github.hwatu.bot;

import io.github.hwatu.game.Kind;

/** What a {@link MoveReason} tells of a move. More may come: keep a default branch. */
public enum MoveReasonKind implements Kind {
    /** It takes the reason's cards from the floor, or lays down that joker. */
    TAKES,
    /** What it takes raises the pile's score by the reason's points. */
    SCORES,
    /** It completes the reason's set. */
    COMPLETES_SET,
    /** It brings the reason's set nearer, which then lacks the reason's cards. */
    NEARS_SET,
    /** It takes a card without which the reason's seat can't complete a set that it has begun. */
    KILLS_SET,
    /** It puts the pile out of reach of the reason's 박. */
    ESCAPES_BAK,
    /** It takes the reason's cards, which the round's mission names. */
    TAKES_MISSION_CARDS,
    /** It doubles the bill, should this seat win. */
    DOUBLES,
    /** It discards the reason's card, which no card that another seat may hold can take. */
    SAFE_DISCARD,
    /** It leaves a card on the floor for any of the reason's cards to take, which are unseen. */
    RISKS_CARD,
    /** It leaves a card on the floor by which the reason's seat could complete the reason's set. */
    RISKS_SET,
    /** It ends the round with a gain of the reason's points. */
    WINS,
    /** The bill has reached every cap, so playing on could win no more. */
    REACHES_CAP,
    /** It passes up the reason's points, which a 스톱 would win now. */
    PASSES_UP_WIN,
    /** If another seat then wins, this one pays for its 고. */
    RISKS_GOBAK
}
