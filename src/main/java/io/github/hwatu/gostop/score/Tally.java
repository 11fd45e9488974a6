package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.GWANG;
import static io.github.hwatu.card.mask.Masks.PI;
import static io.github.hwatu.card.mask.Masks.TTI;
import static io.github.hwatu.card.mask.Masks.YEOLKKEUT;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.piWorth;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pile with its 국진 placed. */
final class Tally {
    private final long pile;
    private final @Nullable GukjinPlacement gukjin;

    private Tally(long pile, @Nullable GukjinPlacement gukjin) {
        this.pile = pile;
        this.gukjin = gukjin;
    }

    /** The placements open to a pile, 열끗 first, which is where ties go. */
    static List<Tally> options(long pile, GukjinRule rule, @Nullable GukjinPlacement chosen) {
        if (!hasAny(pile, GUKJIN)) {
            return List.of(new Tally(pile, null));
        }
        List<GukjinPlacement> allowed = switch (rule) {
            case BEST, ASKED, MOVABLE -> List.of(GukjinPlacement.YEOLKKEUT, GukjinPlacement.SSANGPI);
            case YEOLKKEUT -> List.of(GukjinPlacement.YEOLKKEUT);
            case SSANGPI -> List.of(GukjinPlacement.SSANGPI);
        };
        if (chosen == null) {
            return Lists.map(allowed, placement -> new Tally(pile, placement));
        }
        Checks.require(
                allowed.contains(chosen),
                () -> BillFaults.GUKJIN_FIXED.of(
                        chosen == GukjinPlacement.SSANGPI ? BillFaults.AS_SSANGPI : BillFaults.AS_YEOLKKEUT,
                        Text.id(rule)));
        return List.of(new Tally(pile, chosen));
    }

    long pile() {
        return pile;
    }

    /** Where 국진 is counted; null for a pile without it. */
    @Nullable
    GukjinPlacement gukjin() {
        return gukjin;
    }

    int gwang() {
        return count(pile, GWANG);
    }

    int tti() {
        return count(pile, TTI);
    }

    int yeolkkeut() {
        return count(yeolkkeutCards());
    }

    int pi() {
        return piWorth(pile) + (gukjinIsPi() ? Points.GUKJIN_AS_PI : 0);
    }

    long yeolkkeutCards() {
        return common(pile, gukjinIsPi() ? minus(YEOLKKEUT, GUKJIN) : YEOLKKEUT);
    }

    long piCards() {
        return common(pile, gukjinIsPi() ? union(PI, GUKJIN) : PI);
    }

    private boolean gukjinIsPi() {
        return gukjin == GukjinPlacement.SSANGPI;
    }
}
