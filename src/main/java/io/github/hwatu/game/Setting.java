package io.github.hwatu.game;

import java.util.List;

/** The description of a house rule: enough to build an options screen. */
public interface Setting {
    /** Returns the name that {@link Rules#with}, records and the command line use. It never changes. */
    String name();

    /** Returns the standard value for the game that listed this setting. It never changes. */
    String standard();

    /**
     * Returns every value that {@link Rules#with} accepts, numbers included. For a setting that {@link #isFreeText()},
     * it returns only the standard value.
     */
    List<String> values();

    /** Returns the values in short, such as "on, off" or "1 to 20". */
    String valuesInShort();

    /** Returns what the setting does, in Korean. */
    String koreanDescription();

    /** Returns what the setting does, in English. */
    String englishDescription();

    /** Returns a title of a few words, in Korean. */
    default String koreanTitle() {
        return name();
    }

    /** Returns a title of a few words, in English. */
    default String englishTitle() {
        return name();
    }

    /**
     * Returns what Korean players call a value, as {@link #koreanDescription()} does. In English a value is its own
     * name.
     */
    default String koreanNameOf(String value) {
        return value;
    }

    /** Returns the group under which to list the setting. */
    default SettingGroup group() {
        return SettingGroup.PLAY;
    }

    /** Returns whether it can change a bill, or the scores of 뽕, that a calculator makes without a round. */
    default boolean changesABill() {
        return true;
    }

    /** Returns whether its value is typed and not chosen from a list, as a table's own sets are. */
    default boolean isFreeText() {
        return false;
    }
}
