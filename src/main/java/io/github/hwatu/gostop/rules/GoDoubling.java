package io.github.hwatu.gostop.rules;

import io.github.hwatu.check.Checks;

/** What calls of 고 multiply a bill by. The first constant is standard. */
public enum GoDoubling {
    /** The third call doubles it, and so does each one after that. */
    THIRD,
    /** Every call doubles it. */
    FIRST,
    /** The third call doubles it, and no other does. */
    ONCE,
    /** It is multiplied by the number of calls. */
    COUNT,
    /** No call multiplies it. */
    NEVER;

    /**
     * Returns the factor for so many calls.
     *
     * @throws IllegalArgumentException unless they are from 0 to 62
     */
    public long factorFor(int goes) {
        Checks.within(RuleFaults.THE_GOES, goes, 0, Long.SIZE - 2);
        return switch (this) {
            case THIRD -> 1L << Math.max(0, goes - 2);
            case FIRST -> 1L << goes;
            case ONCE -> goes >= 3 ? 2 : 1;
            case COUNT -> Math.max(1, goes);
            case NEVER -> 1;
        };
    }
}
