package io.github.hwatu.text.games;

import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a round of any game takes over from the one before: its start, but for all that is drawn. */
public final class Carry {

    final int leader;
    final int nagari;
    final int pushes;
    final List<Integer> folded;
    final int step;

    Carry(int leader, int nagari, int pushes, List<Integer> folded, int step) {
        this.leader = leader;
        this.nagari = nagari;
        this.pushes = pushes;
        this.folded = folded;
        this.step = step;
    }

    /** That of a first round. */
    public static Carry ledBy(int leader) {
        return new Carry(leader, 0, 0, List.of(), 0);
    }

    /** Reads what {@link #write} wrote. */
    public static Carry read(Block block, Rules rules) {
        Line folded = block.required("folded");
        return new Carry(
                StartLines.leader(block, rules.players()),
                block.count("nagari", Integer.MAX_VALUE),
                block.count("pushes", Integer.MAX_VALUE),
                Lists.map(folded.words(), word -> folded.seat(word, rules.players())),
                StartLines.step(block));
    }

    /** A fair deal hashes these lines, so they can never change. */
    public LineWriter write(LineWriter out) {
        return out.line("leader", leader)
                .line("nagari", nagari)
                .line("pushes", pushes)
                .line("folded", Text.spaced(folded))
                .line("step", step);
    }

    public int leader() {
        return leader;
    }

    public int step() {
        return step;
    }

    public Carry withStep(int later) {
        return new Carry(leader, nagari, pushes, folded, later);
    }

    /** With no nagari, no push and nobody who has folded. */
    public Carry cleared() {
        return new Carry(leader, 0, 0, List.of(), step);
    }

    public Carry withoutCounts() {
        return new Carry(leader, 0, 0, folded, step);
    }

    Carry within(int pushLimit, boolean keepsFolded) {
        return new Carry(leader, nagari, Math.min(pushes, pushLimit), keepsFolded ? folded : List.of(), step);
    }

    /**
     * For another table. The lead stays with its player, or else passes to the next who stayed.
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
