package io.github.hwatu.gostop.rules;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A set that a table makes up: a name, two to twelve month cards, and either points or a factor. A pile has the set
 * while it holds all of its cards, and 국진 counts wherever it lies. Immutable.
 *
 * <p>A name is 1 to 20 letters of any script, or hyphens. It is kept with Hangul composed and Latin letters small. It
 * can't be {@code none}, or the id of one of the library's own items or factors, such as {@code godori}.
 */
public final class OwnSet {
    static final String NONE = "none";

    private static final int LONGEST_NAME = 20;
    private static final int MOST_SETS = 8;
    private static final int LARGEST_PRODUCT = 256;

    /** The ids of the items and factors of 1.1.0. Later ones can't join them, since a stored set may have that name. */
    private static final List<String> RESERVED = Text.words(NONE
            + " samgwang bisamgwang sagwang ogwang yeolkkeut godori tti hongdan cheongdan chodan pi counted"
            + " chongtong samppeok heodang line go shake bomb meongtta meongbak pibak gwangbak nagari host gobak"
            + " empty-pile yeokgo ttibak push mission");

    private final String name;
    private final int points;
    private final int factor;
    private final CardSet cards;

    private OwnSet(String typedName, int points, int factor, CardSet cards) {
        this.name = checkedName(typedName);
        this.points = points;
        this.factor = factor;
        this.cards = cards;
        Checks.within(RuleFaults.THE_CARDS_OF.with(Text.quote(name)), cards.size(), 2, 12);
        Checks.require(cards.stream().noneMatch(Card::isJoker), () -> RuleFaults.SET_HAS_JOKER.of(Text.quote(name)));
    }

    private static String checkedName(String typed) {
        String name = Text.isTooLong(typed) ? "" : Text.normalize(typed);
        int length = name.codePointCount(0, name.length());
        Checks.require(
                length >= 1
                        && length <= LONGEST_NAME
                        && name.codePoints().allMatch(point -> point == '-' || Character.isLetter(point)),
                () -> RuleFaults.SET_NAME_MISSHAPEN.of(Text.quote(typed)));
        Checks.require(!RESERVED.contains(name), () -> RuleFaults.SET_NAME_RESERVED.of(Text.quote(name)));
        return name;
    }

    /**
     * Returns a set that adds points to all that its cards score otherwise.
     *
     * @throws IllegalArgumentException if the name or the cards are wrong, or the points are not from 1 to 100
     */
    public static OwnSet ofPoints(String name, int points, CardSet cards) {
        return new OwnSet(
                name, Checks.within(RuleFaults.THE_POINTS_OF.with(Text.quote(name)), points, 1, 100), 1, cards);
    }

    /**
     * Returns a set that multiplies every share when the winner of a 스톱 has it. It adds no points.
     *
     * @throws IllegalArgumentException if the name or the cards are wrong, or the factor is not from 2 to 16
     */
    public static OwnSet ofFactor(String name, int factor, CardSet cards) {
        return new OwnSet(
                name, 0, Checks.within(RuleFaults.THE_FACTOR_OF.with(Text.quote(name)), factor, 2, 16), cards);
    }

    /**
     * Reads the text form: {@code bidori 4 2Y 4Y 11G} for points, or {@code palssari x2 4Y 4T 7Y 7T} for a factor.
     *
     * @throws HwatuFormatException with the cause, if the text is no set
     */
    public static OwnSet parse(String text) {
        List<String> words = Checks.words(text);
        String worth = words.size() < 3 ? "" : words.get(1);
        try {
            Checks.require(
                    worth.matches("[x×]?[0-9]{1,9}"), () -> RuleFaults.SET_MISSHAPEN.of(Text.quote(text.trim())));
            CardSet cards = CardReader.exactly(Lists.drop(words, 2));
            return Character.isDigit(worth.charAt(0))
                    ? ofPoints(words.get(0), Integer.parseInt(worth), cards)
                    : ofFactor(words.get(0), Integer.parseInt(worth.substring(1)), cards);
        } catch (HwatuException refusal) {
            throw Checks.unreadable(0, refusal);
        }
    }

    /** Reads the value of the setting {@code sets}. */
    static List<OwnSet> parseAll(String text) {
        List<String> words = Checks.words(text);
        if (words.equals(List.of(NONE))) {
            return List.of();
        }
        try {
            return together(Lists.map(List.of(Text.spaced(words).split("/", -1)), OwnSet::parse));
        } catch (HwatuException refusal) {
            throw Checks.unreadable(0, refusal);
        }
    }

    static String format(List<OwnSet> sets) {
        return sets.isEmpty() ? NONE : String.join(" / ", Lists.map(sets, OwnSet::toString));
    }

    /** Refuses sets that one table can't have together. */
    static List<OwnSet> together(List<OwnSet> given) {
        List<OwnSet> sets = List.copyOf(given);
        Checks.within(RuleFaults.THE_SETS, sets.size(), 0, MOST_SETS);
        Set<String> names = new HashSet<>();
        for (OwnSet set : sets) {
            Checks.require(names.add(set.name), () -> RuleFaults.SET_NAME_REPEATED.of(Text.quote(set.name)));
        }
        long product = sets.stream().mapToLong(OwnSet::factor).reduce(1, (a, b) -> a * b);
        Checks.require(product <= LARGEST_PRODUCT, () -> RuleFaults.SET_FACTORS_TOO_LARGE.of(product, LARGEST_PRODUCT));
        return sets;
    }

    /** Returns the name, which is the user's own text. */
    public String name() {
        return name;
    }

    /** Returns the points that it adds; 0 for a set that is a factor. */
    public int points() {
        return points;
    }

    /** Returns what it multiplies a bill by; 1 for a set that is worth points. */
    public int factor() {
        return factor;
    }

    /** Returns its cards. */
    public CardSet cards() {
        return cards;
    }

    /** Returns whether a pile holds all of its cards. */
    public boolean isIn(CardSet pile) {
        return pile.containsAll(cards);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OwnSet that
                && name.equals(that.name)
                && points == that.points
                && factor == that.factor
                && cards.equals(that.cards);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, points, factor, cards);
    }

    /** Returns the text form, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return name + " " + (factor > 1 ? "x" + factor : String.valueOf(points)) + " " + cards;
    }
}
