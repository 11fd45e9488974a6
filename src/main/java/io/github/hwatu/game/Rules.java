package io.github.hwatu.game;

import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuFormatException;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rules of one table, as a host's options screen sees them: settings with names. Immutable. */
public interface Rules {
    /** Returns the game as a record names it: {@code matgo}, {@code gostop}, {@code gwangpalgi} or {@code ppong}. */
    String game();

    /** Returns the number of seats. They are numbered from 0 in order of play. */
    int players();

    /** Returns the table's deck, unshuffled, in card order. */
    Deck deck();

    /** Returns every house rule of this game, in a fixed order. */
    List<Setting> settings();

    /**
     * Returns a setting's value at this table, as text.
     *
     * @throws HwatuFormatException if there is no such setting; the message gives the nearest name
     */
    String value(String name);

    /**
     * Returns these rules with one setting changed.
     *
     * @throws HwatuFormatException if the name or the value is wrong; the message gives the nearest name, or the
     *     choices
     */
    Rules with(String name, String value);

    /** Returns the name and value of each setting that is not standard, in the order of {@link #settings()}. */
    default Map<String, String> changes() {
        Map<String, String> changes = new LinkedHashMap<>();
        for (Setting setting : settings()) {
            String value = value(setting.name());
            if (!value.equals(setting.standard())) {
                changes.put(setting.name(), value);
            }
        }
        return Collections.unmodifiableMap(changes);
    }

    /** Returns the 10 seconds that a table gives a player to answer. The host keeps the clock. */
    default Duration timeToAnswer() {
        return Duration.ofSeconds(10);
    }
}
