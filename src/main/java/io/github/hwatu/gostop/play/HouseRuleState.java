package io.github.hwatu.gostop.play;

import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state that only some house rules have. It is behind one reference, so a standard move copies none of it. */
final class HouseRuleState {
    static final HouseRuleState EMPTY = new HouseRuleState(null, List.of(0, 0, 0), null);

    /** Where a player has put 국진 for good. Until then it lies as a 열끗. */
    final @Nullable GukjinPlacement gukjin;

    /** For each seat, its turns in a row without a capture, which 허당 counts. */
    final List<Integer> runs;

    final @Nullable Shodang shodang;

    private HouseRuleState(@Nullable GukjinPlacement gukjin, List<Integer> runs, @Nullable Shodang shodang) {
        this.gukjin = gukjin;
        this.runs = runs;
        this.shodang = shodang;
    }

    HouseRuleState withGukjin(GukjinPlacement placement) {
        return new HouseRuleState(placement, runs, shodang);
    }

    HouseRuleState withRun(int seat, int turns) {
        return runs.get(seat) == turns ? this : new HouseRuleState(gukjin, Lists.replace(runs, seat, turns), shodang);
    }

    HouseRuleState withShodang(Shodang called) {
        return new HouseRuleState(gukjin, runs, called);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HouseRuleState that
                && gukjin == that.gukjin
                && runs.equals(that.runs)
                && Objects.equals(shodang, that.shodang);
    }

    @Override
    public int hashCode() {
        return Objects.hash(runs, shodang);
    }
}
