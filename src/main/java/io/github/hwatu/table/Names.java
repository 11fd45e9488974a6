package io.github.hwatu.table;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Spelling;
import io.github.hwatu.internal.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The players of a sheet. */
final class Names {
    private final List<String> all;

    private Names(List<String> all) {
        this.all = all;
    }

    static Names of(List<String> names, int fewest, int most) {
        Checks.within(Faults.THE_PLAYERS, names.size(), fewest, most);
        names.forEach(name -> Checks.name(TableFaults.A_NAME, name));
        return new Names(distinct(names));
    }

    List<String> all() {
        return all;
    }

    int size() {
        return all.size();
    }

    int indexOf(String name) {
        Checks.require(
                all.contains(name),
                () -> TableFaults.NAME_UNKNOWN.of(Text.quote(name), Spelling.suggestion(name, all)));
        return all.indexOf(name);
    }

    /** The place of each name, none of which may come twice. */
    List<Integer> indexesOf(List<String> names) {
        return Lists.map(distinct(names), this::indexOf);
    }

    private static List<String> distinct(List<String> names) {
        Set<String> seen = new HashSet<>();
        names.forEach(name -> Checks.require(seen.add(name), () -> TableFaults.NAME_REPEATED.of(Text.quote(name))));
        return List.copyOf(names);
    }
}
