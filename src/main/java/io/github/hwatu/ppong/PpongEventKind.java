package io.github.hwatu.ppong;

import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Zone;
import org.jspecify.annotations.Nullable;

/** What an event of 뽕 reports. More may come: keep a default branch. */
public enum PpongEventKind implements Kind {
    /** A seat got its hand. Others see only the count. */
    DEALT(Zone.STOCK, Zone.HAND),
    /** The first card was turned up. Nobody can claim it. */
    UPTURNED(Zone.STOCK, Zone.FLOOR),
    /** A seat drew a card. Others see only the count. */
    DREW(Zone.STOCK, Zone.HAND),
    /** A seat discarded a card. */
    DISCARDED(Zone.HAND, Zone.FLOOR),
    /** A seat claimed the open discard. */
    CLAIMED(Zone.FLOOR, Zone.PILE),
    /** A seat laid down the pair for its claim. */
    LAID(Zone.HAND, Zone.PILE),
    /** A seat declared 바가지, anew or again. */
    BAGAJI_DECLARED(null, null),
    /** A seat withdrew its 바가지. */
    BAGAJI_WITHDRAWN(null, null),
    /** A seat's 바가지 ended through its own discard or claim. */
    BAGAJI_LAPSED(null, null),
    /** A seat showed its hand as a combination. */
    SHOWN(null, null),
    /** A seat called 스톱. */
    STOP(null, null),
    /** Play now waits for a seat. Every move's events end with this or with {@link #ENDED}. */
    ASKED(null, null),
    /** The round is over. */
    ENDED(null, null);

    final @Nullable Zone from;
    final @Nullable Zone to;

    PpongEventKind(@Nullable Zone from, @Nullable Zone to) {
        this.from = from;
        this.to = to;
    }
}
