package io.github.hwatu.internal;

import java.util.function.Supplier;

/** Argument checks that name what is wrong. */
public final class Checks {
    private Checks() {}

    /** Returns the value if it is from {@code min} to {@code max}. */
    public static int within(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(what + " must be from " + min + " to " + max + ", but is " + value);
        }
        return value;
    }

    /** Returns the value if it is 0 or more. */
    public static int notNegative(String what, int value) {
        return (int) notNegative(what, (long) value);
    }

    /** Returns the value if it is 0 or more. */
    public static long notNegative(String what, long value) {
        if (value < 0) {
            throw new IllegalArgumentException(what + " must not be negative, but is " + value);
        }
        return value;
    }

    /** Returns the seat if a table of that many players has it. */
    public static int seat(int seat, int players) {
        return within("the seat", seat, 0, players - 1);
    }

    /** Refuses with the cause unless the condition holds. */
    public static void require(boolean condition, Supplier<String> cause) {
        if (!condition) {
            throw new IllegalArgumentException(cause.get());
        }
    }

    /** The product, or a refusal where it would overflow. */
    public static long times(long a, long b) {
        try {
            return Math.multiplyExact(a, b);
        } catch (ArithmeticException overflow) {
            throw new IllegalArgumentException("the amount " + a + " × " + b + " is too large to count", overflow);
        }
    }

    /** The sum, or a refusal where it would overflow. */
    public static long plus(long a, long b) {
        try {
            return Math.addExact(a, b);
        } catch (ArithmeticException overflow) {
            throw new IllegalArgumentException("the amount " + a + " + " + b + " is too large to count", overflow);
        }
    }
}
