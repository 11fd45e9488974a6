package io.github.hwatu.exhaustive.model;

import java.util.List;

/** A win by 스톱. {@code gobak} is the index of the loser who called 고, or -1. */
public record PlainWin(
        PlainPile winner, List<PlainPile> losers, int goes, int shakes, int bombs, int nagari, int gobak) {
    /** The winner's points with 국진 placed for the bill, and what each loser pays. */
    public record Outcome(int points, boolean gukjinIsPi, List<Long> payments) {
        private long total() {
            long total = 0;
            for (long payment : payments) {
                total += payment;
            }
            return total;
        }
    }

    public Outcome bill() {
        Outcome asYeolkkeut = bill(false);
        if (!winner.gukjin()) {
            return asYeolkkeut;
        }
        Outcome asPi = bill(true);
        int line = isMatgo() ? 7 : 3;
        if ((asYeolkkeut.points >= line) != (asPi.points >= line)) {
            return asPi.points >= line ? asPi : asYeolkkeut;
        }
        if (asYeolkkeut.total() != asPi.total()) {
            return asPi.total() > asYeolkkeut.total() ? asPi : asYeolkkeut;
        }
        return asPi.points > asYeolkkeut.points ? asPi : asYeolkkeut;
    }

    private Outcome bill(boolean gukjinIsPi) {
        int points = winner.points(gukjinIsPi);
        long first = smallestShare(gukjinIsPi, losers.get(0));
        if (isMatgo()) {
            return new Outcome(points, gukjinIsPi, List.of(gobak == 0 ? 2 * first : first));
        }
        long second = smallestShare(gukjinIsPi, losers.get(1));
        return new Outcome(
                points,
                gukjinIsPi,
                switch (gobak) {
                    case 0 -> List.of(first + second, 0L);
                    case 1 -> List.of(0L, first + second);
                    default -> List.of(first, second);
                });
    }

    private long smallestShare(boolean gukjinIsPi, PlainPile loser) {
        return Math.min(
                share(gukjinIsPi, loser.gwang(), loser.pi(false)), share(gukjinIsPi, loser.gwang(), loser.pi(true)));
    }

    private long share(boolean gukjinIsPi, int losersGwang, int losersPi) {
        boolean meongtta = winner.yeolkkeut(gukjinIsPi) >= 7;
        boolean pibak = winner.pi(gukjinIsPi) >= 10 && losersPi >= 1 && losersPi <= (isMatgo() ? 7 : 5);
        boolean gwangbak = winner.gwang() >= 3 && losersGwang == 0;
        int doublings = Math.max(0, goes - 2)
                + shakes
                + bombs
                + Math.min(nagari, 3)
                + (meongtta ? 1 : 0)
                + (pibak ? 1 : 0)
                + (gwangbak ? 1 : 0);
        return (long) (winner.points(gukjinIsPi) + goes) << doublings;
    }

    private boolean isMatgo() {
        return losers.size() == 1;
    }
}
