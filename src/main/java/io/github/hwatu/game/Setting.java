package io.github.hwatu.game;

import java.util.List;

/** The description of a house rule: enough to build an options screen. */
public interface Setting {
    /** Returns the name that {@link Rules#with}, records and the command line use. It never changes. */
    String name();

    /** Returns the standard value for the game that listed this setting. It never changes. */
    String standard();

    /** Returns every value that {@link Rules#with} accepts, numbers included. */
    List<String> values();

    /** Returns the values in short, such as "on, off" or "1 to 20". */
    String valuesInShort();

    /** Returns what the setting does, in Korean. */
    String koreanDescription();

    /** Returns what the setting does, in English. */
    String englishDescription();
}
