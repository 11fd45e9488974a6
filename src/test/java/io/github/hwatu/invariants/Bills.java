package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Families.GUKJIN;
import static io.github.hwatu.invariants.Families.YEOLKKEUT;
import static io.github.hwatu.invariants.Families.count;
import static io.github.hwatu.invariants.Families.worth;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.List;

/** The words in which the properties speak of a bill. */
final class Bills {
    private Bills() {}

    /** The standard rules for as many players as the win has piles. */
    static GoStopRules standard(Win win) {
        return win.piles().size() == 2 ? MATGO : GO_STOP;
    }

    static Bill bill(GoStopRules rules, Win win) {
        return ScoreCalculator.of(rules).bill(win);
    }

    static Bill bill(Win win) {
        return bill(standard(win), win);
    }

    /** Each loser's own share, before 독박 moves it. */
    static List<Long> shares(GoStopRules rules, Win win) {
        return bill(rules, win).payments().stream().map(Payment::share).toList();
    }

    static List<Long> shares(Win win) {
        return shares(standard(win), win);
    }

    /** The share of the first loser, who stands for any. */
    static long share(GoStopRules rules, Win win) {
        return shares(rules, win).get(0);
    }

    static List<Long> paid(GoStopRules rules, Win win) {
        return bill(rules, win).payments().stream().map(Payment::points).toList();
    }

    static List<Long> times(long factor, List<Long> shares) {
        return shares.stream().map(share -> factor * share).toList();
    }

    static List<Long> doubled(List<Long> shares) {
        return times(2, shares);
    }

    /** What a kind of factor multiplies a payment by, which is 1 where it doesn't apply. */
    static long factor(Payment payment, FactorKind kind) {
        return payment.factors().stream()
                .filter(factor -> factor.kind() == kind)
                .mapToLong(Factor::times)
                .reduce(1, Math::multiplyExact);
    }

    static CardSet winner(Win win) {
        return win.piles().get(0);
    }

    /** The pile of the first loser, who stands for any. */
    static CardSet loser(Win win) {
        return win.piles().get(1);
    }

    /** The worth of a pile's 피, in a win whose 국진 is held. */
    static int piOf(CardSet pile, Win held) {
        return worth(pile) + (gukjinIsPi(pile, held) ? 2 : 0);
    }

    /** The number of a pile's 열끗, in a win whose 국진 is held. */
    static int yeolkkeutOf(CardSet pile, Win held) {
        return count(pile, YEOLKKEUT) - (gukjinIsPi(pile, held) ? 1 : 0);
    }

    private static boolean gukjinIsPi(CardSet pile, Win held) {
        return pile.contains(GUKJIN) && held.gukjin().orElseThrow() == GukjinPlacement.SSANGPI;
    }

    /** The win with 국진 in this place, whoever has it. */
    static Win holding(Win win, GukjinPlacement placement) {
        return win.withGukjin(placement)
                .withLoserGukjin(0, placement)
                .withLoserGukjin(win.piles().size() - 2, placement);
    }

    /** The win with these cards in one pile, from wherever they were. The winner's pile is 0. */
    static Win giving(Win win, int pile, CardSet cards) {
        List<CardSet> piles = new ArrayList<>(win.piles());
        piles.replaceAll(each -> each.minus(cards));
        piles.set(pile, piles.get(pile).union(cards));
        return withPiles(win, piles);
    }

    /** The win with none of these cards in one pile. */
    static Win without(Win win, int pile, CardSet cards) {
        return withPiles(
                win, Lists.replace(win.piles(), pile, win.piles().get(pile).minus(cards)));
    }

    static Win withPiles(Win win, List<CardSet> piles) {
        Win changed = withCountsOf(win, Win.of(piles.get(0), piles.subList(1, piles.size())));
        return win.gukjin().map(placement -> holding(changed, placement)).orElse(changed);
    }

    /** Another win with this one's 고, 흔들기, 폭탄 and 나가리. */
    static Win withCountsOf(Win win, Win other) {
        return other.withGoes(win.goes())
                .withShakes(win.shakes())
                .withBombs(win.bombs())
                .withNagari(win.nagari());
    }
}
