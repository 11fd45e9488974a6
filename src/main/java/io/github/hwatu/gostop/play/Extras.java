package io.github.hwatu.gostop.play;

import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state that only some house rules have. It is behind one reference, so a standard move copies none of it. */
final class Extras {
    static final Extras EMPTY = new Extras(null, List.of(0, 0, 0), null);

    /** Where a player has put 국진 for good. Until then it lies as a 열끗. */
    final @Nullable GukjinPlacement gukjin;

    /** For each seat, its turns in a row without a capture, which 허당 counts. */
    final List<Integer> runs;

    final @Nullable Shodang shodang;

    private Extras(@Nullable GukjinPlacement gukjin, List<Integer> runs, @Nullable Shodang shodang) {
        this.gukjin = gukjin;
        this.runs = runs;
        this.shodang = shodang;
    }

    Extras withGukjin(GukjinPlacement placement) {
        return new Extras(placement, runs, shodang);
    }

    Extras withRun(int seat, int turns) {
        return runs.get(seat) == turns ? this : new Extras(gukjin, Lists.replace(runs, seat, turns), shodang);
    }

    Extras withShodang(Shodang called) {
        return new Extras(gukjin, runs, called);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Extras that
                && gukjin == that.gukjin
                && runs.equals(that.runs)
                && Objects.equals(shodang, that.shodang);
    }

    @Override
    public int hashCode() {
        return Objects.hash(runs, shodang);
    }
}
