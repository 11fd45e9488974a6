package io.github.hwatu.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A host's books, which are kept from a room's movements alone. */
final class Ledger {
    private final Map<String, Movement> byKey = new HashMap<>();
    private final Map<Long, Long> purses = new TreeMap<>();

    /** A movement may be told again, but then it must be the same one. */
    void book(Room stored, long sinceInput) {
        for (Movement movement : stored.movementsSince(sinceInput)) {
            if (byKey.putIfAbsent(movement.key(), movement) == null) {
                purses.merge(movement.occupant(), movement.coins(), Long::sum);
            }
            assertThat(byKey.get(movement.key())).as("a key has one movement").isEqualTo(movement);
        }
        purses.values().removeIf(coins -> coins == 0);
        assertThat(purses)
                .as("an occupant's movements add up to their purse, and a leaver's to 0")
                .isEqualTo(stored.occupants().stream()
                        .filter(occupant -> occupant.purse() != 0)
                        .collect(Collectors.toMap(Occupant::id, Occupant::purse)));
    }
}
