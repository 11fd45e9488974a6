package io.github.hwatu.catalog;

import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a round of any game takes over from the one before: the whole of its start, except what chance decides. */
public final class Carry {

    public final int leader;
    public final int nagari;
    public final int pushes;

    /** The seats that folded in the round before. */
    public final List<Integer> folded;

    /** The step at which the round starts. Steps run on from round to round, so a move for an earlier one is stale. */
    public final int step;

    public Carry(int leader, int nagari, int pushes, List<Integer> folded, int step) {
        this.leader = leader;
        this.nagari = nagari;
        this.pushes = pushes;
        this.folded = folded;
        this.step = step;
    }

    /** The carry of a first round, which has only a leader. */
    public static Carry ledBy(int leader) {
        return new Carry(leader, 0, 0, List.of(), 0);
    }

    public Carry withStep(int later) {
        return new Carry(leader, nagari, pushes, folded, later);
    }

    /** This carry with no 나가리 and no pushes. */
    public Carry withoutCounts() {
        return new Carry(leader, 0, 0, folded, step);
    }

    Carry withPushesUpTo(int limit) {
        return new Carry(leader, nagari, Math.min(pushes, limit), folded, step);
    }

    Carry withoutFolded() {
        return new Carry(leader, nagari, pushes, List.of(), step);
    }

    /**
     * This carry at a table whose seats have changed. The lead stays with its player, or else passes to the next who
     * stayed.
     *
     * @param newSeats the new seat of the player in each old one, or {@link Round#NO_SEAT} for one who has left
     */
    public Carry reseated(List<Integer> newSeats) {
        List<Integer> fromTheLeader = Lists.concat(Lists.drop(newSeats, leader), newSeats.subList(0, leader));
        int next = fromTheLeader.stream()
                .filter(seat -> seat != Round.NO_SEAT)
                .findFirst()
                .orElse(0);
        List<Integer> stayed =
                Lists.filter(Lists.map(folded, newSeats::get), seat -> seat != Round.NO_SEAT && seat != next);
        return new Carry(next, nagari, pushes, Lists.sorted(stayed), step);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Carry that
                && leader == that.leader
                && nagari == that.nagari
                && pushes == that.pushes
                && folded.equals(that.folded)
                && step == that.step;
    }

    @Override
    public int hashCode() {
        return step;
    }
}
