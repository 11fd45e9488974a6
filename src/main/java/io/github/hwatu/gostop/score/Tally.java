package io.github.hwatu.gostop.score;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.internal.Checks;
import io.github.hwatu.internal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pile with its 국진 placed; the placement is null for a pile without it. */
record Tally(long pile, @Nullable GukjinPlacement gukjin) {
    /** The placements open to a pile, 열끗 first, which is where ties go. */
    static List<Tally> options(long pile, GukjinRule rule, @Nullable GukjinPlacement chosen) {
        if ((pile & Masks.GUKJIN) == 0) {
            return List.of(new Tally(pile, null));
        }
        List<GukjinPlacement> allowed = switch (rule) {
            case BEST -> List.of(GukjinPlacement.YEOLKKEUT, GukjinPlacement.SSANGPI);
            case YEOLKKEUT -> List.of(GukjinPlacement.YEOLKKEUT);
            case SSANGPI -> List.of(GukjinPlacement.SSANGPI);
        };
        if (chosen == null) {
            return Rounds.map(allowed, placement -> new Tally(pile, placement));
        }
        Checks.require(
                allowed.contains(chosen),
                () -> "국진 can't be placed as " + chosen.id() + ": the rule gukjin is " + Text.id(rule));
        return List.of(new Tally(pile, chosen));
    }

    int gwang() {
        return bitCount(pile & Masks.GWANG);
    }

    int yeolkkeut() {
        return Points.yeolkkeutCount(pile, cup());
    }

    int pi() {
        return Points.piCount(pile, cup());
    }

    Score score(GoStopRules rules) {
        int fourGwang = rules.fourGwangPoints();
        return new Score(Points.placed(pile, cup(), fourGwang), gukjin, () -> Points.lines(pile, cup(), fourGwang));
    }

    long cup() {
        return gukjin == GukjinPlacement.SSANGPI ? Masks.GUKJIN : 0;
    }
}
