package io.github.hwatu.table;

import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Stakes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What holds for a sheet's next entry. */
final class SheetTerms {
    final GoStopRules rules;
    final Stakes stakes;
    final int gwangPrice;

    /** The price of a 광 in coins, which takes the place of that in points. */
    final OptionalLong gwangCoins;

    /** For each player with a purse, the total at which it is empty. */
    final Map<Integer, Long> lowest;

    /** What each player has handed to others, less what they were handed. */
    final Map<Integer, Long> handedOver;

    SheetTerms(GoStopRules rules) {
        this(rules, Stakes.of(1), GwangpalgiRules.forPlayers(4).gwangPrice(), OptionalLong.empty(), Map.of(), Map.of());
    }

    private SheetTerms(
            GoStopRules rules,
            Stakes stakes,
            int gwangPrice,
            OptionalLong gwangCoins,
            Map<Integer, Long> lowest,
            Map<Integer, Long> handedOver) {
        this.rules = rules;
        this.stakes = stakes;
        this.gwangPrice = gwangPrice;
        this.gwangCoins = gwangCoins;
        this.lowest = lowest;
        this.handedOver = handedOver;
    }

    SheetTerms withStakes(Stakes other) {
        return new SheetTerms(rules, other, gwangPrice, gwangCoins, lowest, handedOver);
    }

    SheetTerms withGwangPrice(int points) {
        return new SheetTerms(rules, stakes, points, OptionalLong.empty(), lowest, handedOver);
    }

    SheetTerms withGwangCoins(long coins) {
        return new SheetTerms(rules, stakes, gwangPrice, OptionalLong.of(coins), lowest, handedOver);
    }

    /** What each payer owes for so many cards sold. */
    long coinsForSale(int cards) {
        return gwangCoins.isPresent()
                ? Checks.times(cards, gwangCoins.getAsLong())
                : stakes.coins((long) cards * gwangPrice);
    }

    SheetTerms withLowest(int player, long total) {
        Map<Integer, Long> changed = new HashMap<>(lowest);
        changed.put(player, total);
        return new SheetTerms(rules, stakes, gwangPrice, gwangCoins, changed, handedOver);
    }

    SheetTerms withHandedOver(int player, long more) {
        Map<Integer, Long> changed = new HashMap<>(handedOver);
        changed.merge(player, more, Checks::plus);
        return new SheetTerms(rules, stakes, gwangPrice, gwangCoins, lowest, changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SheetTerms that
                && rules.equals(that.rules)
                && stakes.equals(that.stakes)
                && gwangPrice == that.gwangPrice
                && gwangCoins.equals(that.gwangCoins)
                && lowest.equals(that.lowest)
                && handedOver.equals(that.handedOver);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, stakes, gwangPrice, lowest);
    }
}
