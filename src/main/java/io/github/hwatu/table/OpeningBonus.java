package io.github.hwatu.table;

import io.github.hwatu.game.Kind;

/**
 * What a player can earn a bonus for under the rule {@code opening-bonus}. Each opponent pays that bonus however the
 * round ends. More may come: keep a default branch.
 */
public enum OpeningBonus implements Kind {
    /** 첫뻑: a 뻑 on the player's first turn. It earns the bonus once. */
    CHEOTPPEOK(1),
    /** 첫따닥: a 따닥 on the player's first turn. It earns the bonus once. */
    CHEOTTTADAK(1),
    /** 연뻑: a 뻑 on the second turn too. It earns twice the bonus, on top of its 첫뻑. */
    YEONPPEOK(2),
    /** 삼연뻑: a 뻑 on the third turn too. It earns three times the bonus, on top of the other two. */
    SAMYEONPPEOK(3);

    final int times;

    OpeningBonus(int times) {
        this.times = times;
    }
}
