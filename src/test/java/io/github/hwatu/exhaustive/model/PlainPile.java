package io.github.hwatu.exhaustive.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All that the rules ask of a pile, and so its kind. 국진 is neither among the 열끗 nor among the 피 until it is placed. */
public record PlainPile(
        int gwang,
        boolean bigwang,
        int yeolkkeut,
        boolean godori,
        int tti,
        boolean hongdan,
        boolean cheongdan,
        boolean chodan,
        int pi,
        boolean gukjin) {
    private static final List<PlainCard> BIGWANG = PlainCard.all("12G");
    private static final List<PlainCard> GODORI = PlainCard.all("2Y 4Y 8Y");
    private static final List<PlainCard> HONGDAN = PlainCard.all("1T 2T 3T");
    private static final List<PlainCard> CHEONGDAN = PlainCard.all("6T 9T 10T");
    private static final List<PlainCard> CHODAN = PlainCard.all("4T 5T 7T");

    public static PlainPile of(List<PlainCard> cards) {
        boolean gukjin = cards.contains(PlainCard.GUKJIN);
        return new PlainPile(
                count(cards, "G"),
                cards.containsAll(BIGWANG),
                count(cards, "Y") - (gukjin ? 1 : 0),
                cards.containsAll(GODORI),
                count(cards, "T"),
                cards.containsAll(HONGDAN),
                cards.containsAll(CHEONGDAN),
                cards.containsAll(CHODAN),
                cards.stream().mapToInt(PlainCard::worth).sum(),
                gukjin);
    }

    private static int count(List<PlainCard> cards, String letter) {
        return (int) cards.stream().filter(card -> card.is(letter)).count();
    }

    int yeolkkeut(boolean gukjinIsPi) {
        return yeolkkeut + (gukjin && !gukjinIsPi ? 1 : 0);
    }

    int pi(boolean gukjinIsPi) {
        return pi + (gukjin && gukjinIsPi ? 2 : 0);
    }

    /** With 국진 where it scores more, and as a 열끗 on a tie. */
    public Map<String, Integer> lines() {
        return lines(points(true) > points(false));
    }

    int points(boolean gukjinIsPi) {
        return forGwang()
                + oneFrom(5, yeolkkeut(gukjinIsPi))
                + oneFrom(5, tti)
                + oneFrom(10, pi(gukjinIsPi))
                + (godori ? 5 : 0)
                + (hongdan ? 3 : 0)
                + (cheongdan ? 3 : 0)
                + (chodan ? 3 : 0);
    }

    private Map<String, Integer> lines(boolean gukjinIsPi) {
        Map<String, Integer> lines = new HashMap<>();
        lines.put(gwang == 5 ? "ogwang" : gwang == 4 ? "sagwang" : bigwang ? "bisamgwang" : "samgwang", forGwang());
        lines.put("yeolkkeut", oneFrom(5, yeolkkeut(gukjinIsPi)));
        lines.put("godori", godori ? 5 : 0);
        lines.put("tti", oneFrom(5, tti));
        lines.put("hongdan", hongdan ? 3 : 0);
        lines.put("cheongdan", cheongdan ? 3 : 0);
        lines.put("chodan", chodan ? 3 : 0);
        lines.put("pi", oneFrom(10, pi(gukjinIsPi)));
        lines.values().removeIf(points -> points == 0);
        return lines;
    }

    private int forGwang() {
        return switch (gwang) {
            case 3 -> bigwang ? 2 : 3;
            case 4 -> 4;
            case 5 -> 15;
            default -> 0;
        };
    }

    private static int oneFrom(int first, int count) {
        return count < first ? 0 : count - first + 1;
    }
}
