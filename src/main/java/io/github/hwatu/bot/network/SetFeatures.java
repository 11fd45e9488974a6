package io.github.hwatu.bot.network;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.onlyFirst;
import static io.github.hwatu.card.mask.Masks.sameMonth;
import static io.github.hwatu.card.mask.Masks.union;
import static io.github.hwatu.card.mask.Masks.withoutFirst;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import java.util.ArrayList;
import java.util.List;

/**
 * The features of the sets that a table adds, or gives more points than the standard: who can still complete each, how
 * near they are, and how its last cards can be won. Sets that are worth about the same share their rows, whatever their
 * cards are.
 */
final class SetFeatures {
    private static final int WORTHS = 6;
    private static final int HOLDERS = 4;

    /** The cards of a set that lacks more than so many are not told one by one. */
    private static final int NEAR = 4;

    private static final int WAYS = 8;
    private static final int ROWS_OF_SETS = WORTHS * HOLDERS * (NEAR + 1);
    private static final int ROWS_OF_CARDS = WORTHS / 2 * HOLDERS * 3 * WAYS;

    private final List<Prize> prizes = new ArrayList<>();

    private static final class Prize {
        final long cards;

        /** 0 to 3 for more and more points, and 4 or 5 for a factor. */
        final int worth;

        Prize(long cards, int worth) {
            this.cards = cards;
            this.worth = worth;
        }
    }

    SetFeatures(GoStopRules rules) {
        GoStopRules standard = GoStopRules.matgo();
        prize(Masks.GODORI, rules.godoriPoints() - standard.godoriPoints());
        prize(Masks.HONGDAN, rules.hongdanPoints() - standard.hongdanPoints());
        prize(Masks.CHEONGDAN, rules.cheongdanPoints() - standard.cheongdanPoints());
        prize(Masks.CHODAN, rules.chodanPoints() - standard.chodanPoints());
        for (OwnSet set : rules.sets()) {
            prize(Masks.of(set.cards()), set.points());
            if (set.factor() > 1) {
                prizes.add(new Prize(Masks.of(set.cards()), set.factor() == 2 ? 4 : 5));
            }
        }
    }

    private void prize(long cards, int points) {
        if (points > 0) {
            prizes.add(new Prize(cards, points <= 2 ? 0 : points <= 4 ? 1 : points <= 9 ? 2 : 3));
        }
    }

    void add(Sight sight, Rows rows) {
        long inPlay = union(union(sight.hand, sight.floor), sight.unseen);
        for (Prize prize : prizes) {
            int holder = CardFeatures.soleHolder(sight, prize.cards);
            long rest = holder < 0 ? NONE : common(prize.cards, inPlay);
            int lacking = count(rest);
            rows.share(
                    lacking == 0
                            ? Rows.OFF
                            : (prize.worth * HOLDERS + holder) * (NEAR + 1) + Math.min(lacking - 1, NEAR));
            int first = ROWS_OF_SETS + ((prize.worth / 2 * HOLDERS + holder) * 3 + Math.min(lacking, 3) - 1) * WAYS;
            for (int i = 0; i < NEAR; i++, rest = withoutFirst(rest)) {
                rows.share(rest == NONE || lacking > NEAR ? Rows.OFF : first + way(sight, onlyFirst(rest)));
            }
        }
        rows.skip(ROWS_OF_SETS + ROWS_OF_CARDS);
    }

    /** Where a card is, and whether something is there to take it with. */
    private static int way(Sight sight, long card) {
        long month = sameMonth(card);
        if (hasAny(sight.hand, card)) {
            return hasAny(sight.floor, month) || !hasAny(sight.unseen, month) ? 0 : 1;
        }
        if (hasAny(sight.floor, card)) {
            return !hasAny(sight.unseen, month) ? 2 : hasAny(sight.hand, month) ? 3 : 4;
        }
        return hasAny(sight.floor, month) ? 5 : hasAny(sight.hand, month) ? 6 : 7;
    }
}
