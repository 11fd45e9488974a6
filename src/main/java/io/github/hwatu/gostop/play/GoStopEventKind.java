package io.github.hwatu.gostop.play;

import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Zone;
import org.jspecify.annotations.Nullable;

/** What an event of 맞고 or 고스톱 reports. More may come: keep a default branch. */
public enum GoStopEventKind implements Kind {
    /** A seat got its hand. Others see only the count. */
    DEALT(Zone.STOCK, Zone.HAND),
    /** Cards were dealt to the floor, at first or in place of jokers. */
    FLOOR_DEALT(Zone.STOCK, Zone.FLOOR),
    /** A seat showed cards of its hand, for 흔들기 or 총통. */
    SHOWN(null, null),
    /** A seat played a joker. */
    JOKER_PLAYED(Zone.HAND, Zone.PILE),
    /** A seat drew a card for a joker. Others see only the count. */
    DREW(Zone.STOCK, Zone.HAND),
    /** A seat played a card, or the cards of a 폭탄. */
    PLAYED(Zone.HAND, Zone.FLOOR),
    /** A seat used up a flip-only turn. */
    FLIP_ONLY(null, null),
    /** A seat turned up the top of the stock. */
    FLIPPED(Zone.STOCK, Zone.FLOOR),
    /** A seat took cards: one event for each month, and one for jokers. */
    CAPTURED(Zone.FLOOR, Zone.PILE),
    /** Flipped jokers stay under the 뻑 just made. */
    BURIED(null, null),
    /** A {@link Moment} came about. */
    MOMENT(null, null),
    /** A seat earned points from each opponent, by 첫따닥, 첫뻑 or 연뻑. */
    OPENING_BONUS(null, null),
    /** A seat paid 피 to another; with no cards, it had none to pay. */
    PI_PAID(Zone.PILE, Zone.PILE),
    /** A seat called 고. */
    GO(null, null),
    /** A seat called 스톱. */
    STOP(null, null),
    /** Play now waits for a seat. Every move's events end with this or with {@link #ENDED}. */
    ASKED(null, null),
    /** The round is over. */
    ENDED(null, null),
    /** A seat answered where its 국진 lies. */
    GUKJIN_PLACED(null, null),
    /** A seat pushed (밀기). */
    PUSHED(null, null),
    /** A seat called 쇼당, and showed its dangerous cards. */
    SHODANG(null, null),
    /** A seat accepted the 쇼당. */
    ACCEPTED(null, null),
    /** A seat refused the 쇼당. */
    REFUSED(null, null),
    /** A seat left the round (기권). */
    FORFEITED(null, null);

    final @Nullable Zone from;
    final @Nullable Zone to;

    GoStopEventKind(@Nullable Zone from, @Nullable Zone to) {
        this.from = from;
        this.to = to;
    }
}
