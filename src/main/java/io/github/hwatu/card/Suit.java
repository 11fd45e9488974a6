package io.github.hwatu.card;

import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names of the twelve months. Everywhere else a month is its number, from 1 to 12. */
public enum Suit {
    /** January: 송학, pine. */
    SONGHAK("송학", "pine", "솔"),
    /** February: 매조, plum. */
    MAEJO("매조", "plum", "매조"),
    /** March: 벚꽃, cherry. */
    BEOTKKOT("벚꽃", "cherry", "벚꽃"),
    /** April: 흑싸리, wisteria. */
    HEUKSSARI("흑싸리", "wisteria", "흑싸리"),
    /** May: 난초, iris. */
    NANCHO("난초", "iris", "난초"),
    /** June: 모란, peony. */
    MORAN("모란", "peony", "목단"),
    /** July: 홍싸리, bush clover. */
    HONGSSARI("홍싸리", "bush clover", "홍싸리"),
    /** August: 공산, moon hill. */
    GONGSAN("공산", "moon hill", "공산"),
    /** September: 국화, chrysanthemum. */
    GUKHWA("국화", "chrysanthemum", "국화"),
    /** October: 단풍, maple. */
    DANPUNG("단풍", "maple", "풍"),
    /** November: 오동 or 똥, paulownia. */
    ODONG("오동", "paulownia", "똥"),
    /** December: 비, rain. */
    BI("비", "rain", "비");

    private final String korean;
    private final String english;
    private final String colloquial;

    Suit(String korean, String english, String colloquial) {
        this.korean = korean;
        this.english = english;
        this.colloquial = colloquial;
    }

    /**
     * Returns the suit of a month.
     *
     * @throws IllegalArgumentException unless the month is from 1 to 12
     */
    public static Suit of(int month) {
        return values()[checked(month) - 1];
    }

    /** Returns the month if it is from 1 to 12. */
    static int checked(int month) {
        if (month < 1 || month > 12) {
            FaultMessage reason = Faults.OUT_OF_RANGE.of(Faults.THE_MONTH, 1, 12, month);
            throw new HwatuException(reason.code(), 0, reason.english(), reason.korean());
        }
        return month;
    }

    /**
     * Reads a month as a number ({@code 11}, {@code 11월}) or by a Korean name ({@code 오동}, {@code 똥}).
     *
     * @throws HwatuFormatException if the text is no month
     */
    public static Suit parse(String text) {
        List<String> words = CardText.words(text);
        Suit suit = words.size() == 1 ? named(words.get(0)) : null;
        if (suit == null) {
            throw new HwatuFormatException(CardFaults.MONTH_UNKNOWN.of(Text.quote(text)));
        }
        return suit;
    }

    static @Nullable Suit named(String word) {
        for (Suit suit : values()) {
            if (suit.spellings().contains(word)) {
                return suit;
            }
        }
        return null;
    }

    List<String> spellings() {
        return List.of(String.valueOf(month()), month() + "월", korean, colloquial);
    }

    /** Returns the month, from 1 to 12. */
    public int month() {
        return ordinal() + 1;
    }

    /** Returns the name in Hangul, such as 송학. */
    public String koreanName() {
        return korean;
    }

    /** Returns the Korean name in Latin letters, such as "songhak". */
    public String romanizedName() {
        return Text.id(this);
    }

    /** Returns the plant or scene in English, such as "pine". */
    public String englishName() {
        return english;
    }
}
