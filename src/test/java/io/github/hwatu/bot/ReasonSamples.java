package io.github.hwatu.bot;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.FactorKind;
import java.util.List;

/** Values that only this package can make. The reasons between them have each of a reason's parts. */
public final class ReasonSamples {
    private ReasonSamples() {}

    public static List<MoveReason> ofEveryValue(int i) {
        return List.of(
                MoveReason.ofPoints(MoveReasonKind.WINS, i),
                MoveReason.ofCards(MoveReasonKind.NEARS_SET, CardSet.ofMonth(i)).about(ScoringSet.values()[i]),
                MoveReason.of(MoveReasonKind.KILLS_SET).against(i).about(OwnSet.ofPoints("own", i, CardSet.ofMonth(i))),
                MoveReason.of(MoveReasonKind.ESCAPES_BAK).about(i == 1 ? FactorKind.PIBAK : FactorKind.GWANGBAK));
    }

    public static ReviewedClaim aClaim(View<?> view, boolean claimed) {
        return new ReviewedClaim(view, claimed, new Estimate(claimed ? 0 : 9, 1, 2), !claimed);
    }
}
