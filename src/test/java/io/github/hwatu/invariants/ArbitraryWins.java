package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.ArbitraryCards.between;

import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Win;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;

/** Wins at a table of two or three. Each leaves room for one more 고, 흔들기 and 폭탄. */
interface ArbitraryWins extends ArbitraryRules {
    @Provide
    default Arbitrary<Win> winsByStop() {
        return Combinators.combine(disjointPiles(), between(0, 6), between(0, 2), between(0, 2), between(0, 4))
                .as((piles, goes, shakes, bombs, nagari) -> Win.of(piles.get(0), piles.subList(1, piles.size()))
                        .withGoes(goes)
                        .withShakes(shakes)
                        .withBombs(bombs)
                        .withNagari(nagari));
    }

    /** Every 국진 has been put in a place, so the bill can't move it to make up for a change. */
    @Provide
    default Arbitrary<Win> winsWithGukjinHeld() {
        return Combinators.combine(winsByStop(), Arbitraries.of(GukjinPlacement.class))
                .as(Bills::holding);
    }

    @Provide
    default Arbitrary<Win> winsOfTwo() {
        return winsByStop().filter(win -> win.piles().size() == 2);
    }

    @Provide
    default Arbitrary<Win> winsOfThree() {
        return winsByStop().filter(win -> win.piles().size() == 3);
    }

    /** 총통 and 삼뻑. */
    @Provide
    default Arbitrary<Win> flatWins() {
        return Combinators.combine(Arbitraries.of(Win.ofChongtong(), Win.ofSamppeok()), between(0, 4))
                .as(Win::withNagari);
    }
}
