package io.github.hwatu.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the fewest transfers. A group whose totals add up to 0 settles among itself with one transfer less than it has
 * members, so the best split is the one into the most such groups.
 */
final class Transfers {
    private Transfers() {}

    static List<Transfer> fewest(List<String> names, List<Long> totals) {
        int everybody = (1 << totals.size()) - 1;
        long[] sum = new long[everybody + 1];
        int[] groups = new int[everybody + 1];
        for (int set = 1; set <= everybody; set++) {
            sum[set] = sum[set & (set - 1)] + totals.get(Integer.numberOfTrailingZeros(set));
            groups[set] = groups[set ^ (1 << bestToLeaveOut(set, groups))] + (sum[set] == 0 ? 1 : 0);
        }
        List<Transfer> transfers = new ArrayList<>();
        long[] balance = totals.stream().mapToLong(total -> total).toArray();
        List<Integer> group = new ArrayList<>();
        for (int set = everybody; set != 0; ) {
            int player = bestToLeaveOut(set, groups);
            group.add(player);
            set ^= 1 << player;
            if (sum[set] == 0) {
                settle(group, balance, names, transfers);
                group.clear();
            }
        }
        transfers.sort(Comparator.comparingLong(Transfer::coins).reversed());
        return List.copyOf(transfers);
    }

    private static int bestToLeaveOut(int set, int[] groups) {
        int best = Integer.numberOfTrailingZeros(set);
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int player = Integer.numberOfTrailingZeros(rest);
            best = groups[set ^ (1 << player)] > groups[set ^ (1 << best)] ? player : best;
        }
        return best;
    }

    /** The deepest debtor pays the largest creditor, until nobody in the group owes. */
    private static void settle(List<Integer> group, long[] balance, List<String> names, List<Transfer> transfers) {
        Comparator<Integer> byBalance = Comparator.comparingLong(player -> balance[player]);
        for (int from = Collections.min(group, byBalance);
                balance[from] < 0;
                from = Collections.min(group, byBalance)) {
            int to = Collections.max(group, byBalance);
            long coins = Math.min(-balance[from], balance[to]);
            balance[from] += coins;
            balance[to] -= coins;
            transfers.add(new Transfer(names.get(from), names.get(to), coins));
        }
    }
}
