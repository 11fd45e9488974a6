package io.github.hwatu.exhaustive.model;

import java.util.List;
import java.util.stream.Stream;

/** A card by its code: G is a 광, Y a 열끗, T a 띠, S a 쌍피, P and Q are plain 피, and the jokers have the month 0. */
public record PlainCard(int month, String code) {
    /** In card order, with the standard two jokers. */
    public static final List<PlainCard> DECK =
            all("1G 1T 1P 1Q 2Y 2T 2P 2Q 3G 3T 3P 3Q 4Y 4T 4P 4Q 5Y 5T 5P 5Q 6Y 6T 6P 6Q 7Y 7T 7P 7Q "
                    + "8G 8Y 8P 8Q 9Y 9T 9P 9Q 10Y 10T 10P 10Q 11G 11S 11P 11Q 12G 12Y 12T 12S J1 J2");

    public static final PlainCard GUKJIN = of("9Y");

    public static PlainCard of(String code) {
        return new PlainCard(code.startsWith("J") ? 0 : Integer.parseInt(code.substring(0, code.length() - 1)), code);
    }

    public static List<PlainCard> all(String codes) {
        return Stream.of(codes.split(" ", -1)).map(PlainCard::of).toList();
    }

    public static List<PlainCard> ofMonth(int month, List<PlainCard> cards) {
        return cards.stream().filter(card -> card.month == month).toList();
    }

    public boolean is(String letter) {
        return code.endsWith(letter);
    }

    /** As 피. */
    public int worth() {
        if (month == 0) {
            return code.equals("J3") ? 3 : 2;
        }
        return is("S") ? 2 : is("P") || is("Q") ? 1 : 0;
    }

    @Override
    public String toString() {
        return code;
    }
}
