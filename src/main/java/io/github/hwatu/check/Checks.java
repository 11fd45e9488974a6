package io.github.hwatu.check;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.function.Supplier;

/** Argument checks that name what is wrong, in both languages. */
public final class Checks {
    private static final int LONGEST_NAME = 40;

    private Checks() {}

    /** The exception for a value that can't be. */
    public static HwatuException refused(FaultMessage reason) {
        return new HwatuException(reason.code(), 0, reason.english(), reason.korean());
    }

    /** The exception for text without lines that can't be read. */
    public static HwatuFormatException unreadable(FaultMessage reason) {
        return unreadable(0, reason);
    }

    /** The exception for a line that can't be read. */
    public static HwatuFormatException unreadable(long line, FaultMessage reason) {
        return new HwatuFormatException(reason.code(), line, reason.english(), reason.korean());
    }

    /** Any refusal, as that of a line that can't be read. */
    public static HwatuFormatException unreadable(long line, HwatuException refusal) {
        return new HwatuFormatException(refusal.code(), line, refusal.reason(), refusal.koreanReason());
    }

    /** The warning about a line, or with a line of 0 about input without lines. */
    public static Warning warning(long line, FaultMessage doubt) {
        return Warning.of(doubt.code(), line, doubt.english(), doubt.korean());
    }

    /** Refuses with the cause unless the condition holds. */
    public static void require(boolean condition, Supplier<FaultMessage> cause) {
        if (!condition) {
            throw refused(cause.get());
        }
    }

    /** Returns the value if it is from {@code min} to {@code max}. */
    public static int within(Phrase what, int value, int min, int max) {
        if (value < min || value > max) {
            throw refused(Faults.OUT_OF_RANGE.of(what, min, max, value));
        }
        return value;
    }

    /** Returns the value if it is 0 or more. */
    public static int notNegative(Phrase what, int value) {
        return (int) notNegative(what, (long) value);
    }

    /** Returns the value if it is 0 or more. */
    public static long notNegative(Phrase what, long value) {
        if (value < 0) {
            throw refused(Faults.NEGATIVE.of(what, value));
        }
        return value;
    }

    /** Returns the seat if a table of that many players has it. */
    public static int seat(int seat, int players) {
        return within(Faults.THE_SEAT, seat, 0, players - 1);
    }

    /** Returns the leader's seat if a table of that many players has it. */
    public static int leader(int seat, int players) {
        return within(Faults.THE_LEADER, seat, 0, players - 1);
    }

    /** Returns the month if it is from 1 to 12. */
    public static int month(int month) {
        return within(Faults.THE_MONTH, month, 1, 12);
    }

    /** Returns a name that is short, not blank, and on one line. */
    public static String name(Phrase what, String name) {
        require(
                !name.trim().isEmpty()
                        && name.length() <= LONGEST_NAME
                        && name.codePoints().noneMatch(Text::breaksLine),
                () -> Faults.BAD_NAME.of(what, LONGEST_NAME, Text.quote(name)));
        return name;
    }

    /** Returns the words of a text that is no longer than a line. */
    public static List<String> words(String text) {
        if (Text.isTooLong(text)) {
            throw unreadable(Faults.LINE_TOO_LONG.of());
        }
        return Text.words(text);
    }

    /** The product, or a refusal where it would overflow. */
    public static long times(long a, long b) {
        try {
            return Math.multiplyExact(a, b);
        } catch (ArithmeticException overflow) {
            throw refused(Faults.AMOUNT_TOO_LARGE.of(a + " × " + b));
        }
    }

    /** The sum, or a refusal where it would overflow. */
    public static long plus(long a, long b) {
        try {
            return Math.addExact(a, b);
        } catch (ArithmeticException overflow) {
            throw refused(Faults.AMOUNT_TOO_LARGE.of(a + " + " + b));
        }
    }
}
