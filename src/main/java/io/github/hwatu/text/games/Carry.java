package io.github.hwatu.text.games;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.ppong.PpongStart;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.List;
import java.util.function.UnaryOperator;

/** What a round of any game takes over from the one before: its start, but for all that is drawn. */
public final class Carry {
    private static final int MISSION_CARDS = 3;

    private final int leader;
    private final int nagari;
    private final int pushes;
    private final List<Integer> folded;
    private final int step;

    private Carry(int leader, int nagari, int pushes, List<Integer> folded, int step) {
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

    static Carry of(GoStopStart start) {
        return new Carry(start.leader(), start.nagari(), start.pushes(), start.folded(), start.step());
    }

    static Carry of(PpongStart start) {
        return new Carry(start.leader(), 0, 0, List.of(), start.step());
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

    /** Where the rules have missions, one more shuffle draws this round's, as {@link Mission#draw} does. */
    GoStopStart toGoStop(GoStopRules rules, UnaryOperator<Deck> shuffle) {
        GoStopStart start = GoStopStart.standard()
                .withLeader(leader)
                .withNagari(nagari)
                .withPushes(pushes)
                .withFolded(folded)
                .withStep(step);
        if (!rules.missions()) {
            return start;
        }
        List<Card> drawn = shuffle.apply(Deck.withoutJokers()).toList().subList(0, MISSION_CARDS);
        return start.withMission(Mission.each(CardSet.copyOf(drawn)));
    }

    PpongStart toPpong() {
        return PpongStart.standard().withLeader(leader).withStep(step);
    }
}
