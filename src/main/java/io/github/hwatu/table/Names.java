package io.github.hwatu.table;

import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Checks;
import io.github.hwatu.internal.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The players of a sheet. */
record Names(List<String> all) {
    private static final int LONGEST = 40;

    static Names of(List<String> names, int fewest, int most) {
        Checks.within("the number of players", names.size(), fewest, most);
        for (String name : names) {
            Checks.require(
                    !name.trim().isEmpty()
                            && name.length() <= LONGEST
                            && name.codePoints().noneMatch(Text::breaksLine),
                    () -> "a name must be 1 to " + LONGEST + " characters on one line, but is " + Text.quote(name));
        }
        return new Names(distinct(names));
    }

    int size() {
        return all.size();
    }

    int indexOf(String name) {
        Checks.require(
                all.contains(name),
                () -> Text.quote(name) + " is not on the sheet; did you mean " + Text.nearest(name, all) + "?");
        return all.indexOf(name);
    }

    /** The place of each name, none of which may come twice. */
    List<Integer> indexesOf(List<String> names) {
        return Rounds.map(distinct(names), this::indexOf);
    }

    private static List<String> distinct(List<String> names) {
        Set<String> seen = new HashSet<>();
        names.forEach(name -> Checks.require(seen.add(name), () -> Text.quote(name) + " is named twice"));
        return List.copyOf(names);
    }
}
