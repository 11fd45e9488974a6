package io.github.hwatu.table;

import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Stakes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What holds for a sheet's next entry. */
final class SheetTerms {
    final GoStopRules rules;
    final Stakes stakes;
    final int gwangPrice;

    /** For each player with a purse, the total at which it is empty. */
    final Map<Integer, Long> lowest;

    SheetTerms(GoStopRules rules) {
        this(rules, Stakes.of(1), GwangpalgiRules.forPlayers(4).gwangPrice(), Map.of());
    }

    private SheetTerms(GoStopRules rules, Stakes stakes, int gwangPrice, Map<Integer, Long> lowest) {
        this.rules = rules;
        this.stakes = stakes;
        this.gwangPrice = gwangPrice;
        this.lowest = lowest;
    }

    SheetTerms withStakes(Stakes other) {
        return new SheetTerms(rules, other, gwangPrice, lowest);
    }

    SheetTerms withGwangPrice(int points) {
        return new SheetTerms(rules, stakes, points, lowest);
    }

    SheetTerms withLowest(int player, long total) {
        Map<Integer, Long> changed = new HashMap<>(lowest);
        changed.put(player, total);
        return new SheetTerms(rules, stakes, gwangPrice, changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SheetTerms that
                && rules.equals(that.rules)
                && stakes.equals(that.stakes)
                && gwangPrice == that.gwangPrice
                && lowest.equals(that.lowest);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, stakes, gwangPrice, lowest);
    }
}
