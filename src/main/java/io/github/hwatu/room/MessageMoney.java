package io.github.hwatu.room;

import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.Settlement;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a message says of the coins, or in a game without them of the scores. */
final class MessageMoney {
    final @Nullable HouseTerms terms;
    final List<Long> purses;
    final List<Long> totals;
    final @Nullable Settlement settlement;

    MessageMoney(@Nullable HouseTerms terms, List<Long> purses, List<Long> totals, @Nullable Settlement settlement) {
        this.terms = terms;
        this.purses = purses;
        this.totals = totals;
        this.settlement = settlement;
    }

    /** Only the message that ends a round has its settlement, so that a client books it once. */
    static MessageMoney of(Table table, MessageKind kind) {
        return new MessageMoney(
                table.terms().orElse(null),
                table.seats.purses(),
                table.seats.totals(),
                kind == MessageKind.ROUND_ENDED ? table.deal.settlement : null);
    }

    List<?> contents() {
        return Arrays.asList(terms, purses, totals, settlement);
    }
}
