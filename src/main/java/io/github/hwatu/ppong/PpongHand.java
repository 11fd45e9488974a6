package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Suit;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A hand of 뽕 as scoring sees it: up to six months. Immutable. */
public final class PpongHand {
    private static final int MOST_CARDS = 6;

    /** Four bits for each month: how many cards the hand has of it. */
    private final long counts;

    private PpongHand(long counts) {
        this.counts = counts;
    }

    /**
     * Returns the hand of these cards.
     *
     * @throws IllegalArgumentException if there are more than six, or one is a joker
     */
    public static PpongHand of(List<Card> cards) {
        int[] months = new int[cards.size()];
        for (int i = 0; i < months.length; i++) {
            Card card = cards.get(i);
            Checks.require(!card.isJoker(), () -> PpongFaults.HAND_HAS_JOKER.of(card));
            months[i] = card.month();
        }
        return ofMonths(months);
    }

    /**
     * Returns the hand of these months.
     *
     * @throws IllegalArgumentException if there are more than six, or one is not from 1 to 12
     */
    public static PpongHand ofMonths(int... months) {
        Checks.within(PpongFaults.THE_HAND_SIZE, months.length, 0, MOST_CARDS);
        long counts = 0;
        for (int month : months) {
            counts += oneOf(month);
        }
        return new PpongHand(counts);
    }

    /**
     * Reads months ({@code 3 3 3 4 4}, with 똥 and 비 as words), cards ({@code 3G 3T}), or a mix. Empty text is the empty
     * hand.
     *
     * @throws HwatuFormatException if a word is neither, or there are more than six
     */
    public static PpongHand parse(String text) {
        List<String> words = names(Checks.words(text));
        if (words.size() > MOST_CARDS) {
            throw Checks.unreadable(PpongFaults.HAND_TOO_LARGE.of(Text.quote(text), words.size()));
        }
        return ofMonths(words.stream().mapToInt(PpongHand::monthOf).toArray());
    }

    /** What one card of a month adds to the counts. */
    private static long oneOf(int month) {
        return 1L << (4 * Checks.month(month));
    }

    /** The words of a name, such as "송학 광" or "moon hill geese", are kept together. */
    private static List<String> names(List<String> words) {
        List<String> names = new ArrayList<>();
        for (int at = 0; at < words.size(); ) {
            int end = endOfName(words, at);
            names.add(String.join(" ", words.subList(at, end)));
            at = end;
        }
        return names;
    }

    private static int endOfName(List<String> words, int at) {
        for (int end = Math.min(at + (words.get(at).matches("[a-z]+") ? 3 : 2), words.size()); end > at + 1; end--) {
            // After a number, 국진 is a card of its own.
            if (isOneCard(String.join(" ", words.subList(at, end)))
                    && !(words.get(at + 1).equals("국진")
                            && Text.number(words.get(at)).isPresent())) {
                return end;
            }
        }
        return at + 1;
    }

    private static boolean isOneCard(String text) {
        try {
            return CardSet.parse(text).size() == 1;
        } catch (HwatuFormatException noCard) {
            return false;
        }
    }

    private static int monthOf(String word) {
        try {
            return Suit.parse(word).month();
        } catch (HwatuFormatException noMonth) {
            if (Text.number(word).isPresent()) {
                throw noMonth;
            }
            Card card = CardSet.parse(word).first();
            if (card.isJoker()) {
                throw Checks.unreadable(PpongFaults.HAND_HAS_JOKER.of(Text.quote(word)));
            }
            return card.month();
        }
    }

    /** Returns the months, lowest first, each as often as the hand has it. */
    public List<Integer> months() {
        List<Integer> months = new ArrayList<>();
        for (int month = 1; month <= 12; month++) {
            for (int copy = count(month); copy > 0; copy--) {
                months.add(month);
            }
        }
        return Collections.unmodifiableList(months);
    }

    /** Returns the number of cards. */
    public int size() {
        int size = 0;
        for (int month = 1; month <= 12; month++) {
            size += held(month);
        }
        return size;
    }

    /**
     * Returns the number of cards of a month.
     *
     * @throws IllegalArgumentException unless the month is from 1 to 12
     */
    public int count(int month) {
        return held(Checks.month(month));
    }

    private int held(int month) {
        return (int) (counts >>> (4 * month)) & 15;
    }

    /**
     * Returns the hand sum under the standard rules, which is the months added up without any triple.
     * {@link PpongCalculator#sum} gives it under a table's own rules.
     */
    public int sum() {
        int sum = 0;
        for (int month = 1; month <= 12; month++) {
            sum += held(month) % 3 * month;
        }
        return sum;
    }

    /** Returns the month whose claim would take the hand out: that of a pair, alone or beside a triple. */
    public OptionalInt awaitedMonth() {
        for (int month = 1; month <= 12; month++) {
            if (count(month) >= 2 && new PpongHand(counts - 2 * oneOf(month)).isOutAfterClaim()) {
                return OptionalInt.of(month);
            }
        }
        return OptionalInt.empty();
    }

    /** What a claim may leave for the claimer to be out: nothing, or a triple. */
    boolean isOutAfterClaim() {
        return sum() == 0 && size() <= 3;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongHand that && counts == that.counts;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(counts);
    }

    /** Returns the months, lowest first, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return Text.spaced(months());
    }
}
