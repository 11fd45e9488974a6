package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Text;
import java.math.BigDecimal;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An amount of coins as people write it: 5,000, 5천원, 1만 5천, 1.5만, 오백원 or ₩500. */
final class Amount {
    /** A bare number after the points of a win is taken for coins from this size on. */
    static final int FEWEST_COINS = 100;

    /** A larger number is no count of points or of anything else in a win. */
    static final int MOST_POINTS = 999;

    private static final String SINO_DIGITS = "영일이삼사오육칠팔구";
    private static final String UNITS = "십백천만억";
    private static final long[] WORTH = {10, 100, 1_000, 10_000, 100_000_000};
    private static final long MAN = 10_000;

    /** What an amount can start with. */
    private static final String FIRSTS = "0123456789+ ₩￦\\$" + SINO_DIGITS + UNITS;

    private static final String NUMBER = "[0-9]{1,3},[0-9]{3}" + Regex.upTo(4, ",[0-9]{3}") + "(?![0-9])|[0-9]{1,18}";

    /** A unit with what multiplies it. */
    private static final String TERM = "(?:(?:[0-9]{1,3},[0-9]{3}|[0-9]{1,9}(?:\\.[0-9]{1,4})?) ?|[일이삼사오육칠팔구])?[십백천만억]";

    /** After the last unit, one digit alone could mean either 천 and 5, or 천 and 5백. */
    private static final String REMAINDER =
            "(?: ?[0-9]{1,3},[0-9]{3}| ?[0-9]{2,4}(?= ?원)|[0-9]{2,4}|(?<=십)[1-9일이삼사오육칠팔구])?";

    private static final Pattern WHOLE =
            Pattern.compile("[₩￦\\\\$]? ?\\+?((?:" + TERM + ")" + Regex.upTo(7, " ?" + TERM) + REMAINDER + "|" + NUMBER
                    + ")(?![0-9]|[.,][0-9]{1,2}(?![0-9점])|\\.[0-9])(?: ?(?:원|(?:won|coins?|krw)(?![a-z])))?");
    private static final Pattern PIECE = Pattern.compile("[0-9.]+|[가-힣]");

    final long coins;

    /** Where in its text the amount ends. */
    final int end;

    private Amount(long coins, int end) {
        this.coins = coins;
        this.end = end;
    }

    /** The amount that starts here; null if none does. */
    static @Nullable Amount at(String text, int at) {
        if (at >= text.length() || FIRSTS.indexOf(text.charAt(at)) < 0) {
            return null;
        }
        Matcher amount = WHOLE.matcher(text).region(at, text.length());
        long coins = amount.lookingAt() ? value(amount.group(1)) : -1;
        return coins < 0 ? null : new Amount(coins, amount.end());
    }

    /** What figures and units come to; -1 if the units are out of order, or it is no whole number. */
    static long value(String words) {
        OptionalLong plain = Text.number(words);
        if (plain.isPresent()) {
            return plain.getAsLong();
        }
        BigDecimal total = BigDecimal.ZERO;
        BigDecimal belowMan = BigDecimal.ZERO;
        BigDecimal figure = null;
        long lastSmall = MAN;
        long lastLarge = Long.MAX_VALUE;
        for (Matcher piece = PIECE.matcher(words.replace(",", "")); piece.find(); ) {
            int unit = UNITS.indexOf(piece.group());
            if (unit < 0) {
                int digit = SINO_DIGITS.indexOf(piece.group());
                figure = digit < 0 ? new BigDecimal(piece.group()) : BigDecimal.valueOf(digit);
                continue;
            }
            long worth = WORTH[unit];
            if (worth >= (worth < MAN ? lastSmall : lastLarge)) {
                return -1;
            }
            if (worth < MAN) {
                belowMan = belowMan.add((figure == null ? BigDecimal.ONE : figure).multiply(BigDecimal.valueOf(worth)));
                lastSmall = worth;
            } else {
                BigDecimal count = figure != null ? belowMan.add(figure) : lastSmall == MAN ? BigDecimal.ONE : belowMan;
                total = total.add(count.multiply(BigDecimal.valueOf(worth)));
                belowMan = BigDecimal.ZERO;
                lastSmall = MAN;
                lastLarge = worth;
            }
            figure = null;
        }
        try {
            return total.add(belowMan)
                    .add(figure == null ? BigDecimal.ZERO : figure)
                    .longValueExact();
        } catch (ArithmeticException notWhole) {
            return -1;
        }
    }
}
