package io.github.hwatu.text.sheet;

/** Writes the part of a regular expression that TeaVM's engine would read in another way than the JVM's. */
final class Regex {
    private Regex() {}

    /** A group up to so many times, as often as it can be. TeaVM miscounts a group that is followed by its count in braces. */
    static String upTo(int times, String group) {
        return times == 0 ? "" : "(?:(?:" + group + ")" + upTo(times - 1, group) + ")?";
    }
}
