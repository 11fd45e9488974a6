package io.github.hwatu.text.sheet;

/** Writes the part of a regular expression that TeaVM's engine would read in another way than the JVM's. */
final class Regex {
    private Regex() {}

    /**
     * A pattern that matches the group as often as it can, up to so many times. It stands in for a count in braces,
     * which TeaVM gets wrong after a group.
     */
    static String upTo(int times, String group) {
        return times == 0 ? "" : "(?:(?:" + group + ")" + upTo(times - 1, group) + ")?";
    }
}
