package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.BI_GWANG;
import static io.github.hwatu.card.mask.Masks.CHEONGDAN;
import static io.github.hwatu.card.mask.Masks.CHODAN;
import static io.github.hwatu.card.mask.Masks.GODORI;
import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.GWANG;
import static io.github.hwatu.card.mask.Masks.HONGDAN;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.PI;
import static io.github.hwatu.card.mask.Masks.TTI;
import static io.github.hwatu.card.mask.Masks.WORTH_ONE;
import static io.github.hwatu.card.mask.Masks.WORTH_THREE;
import static io.github.hwatu.card.mask.Masks.WORTH_TWO;
import static io.github.hwatu.card.mask.Masks.YEOLKKEUT;
import static io.github.hwatu.card.mask.Masks.firstOf;
import static io.github.hwatu.card.mask.Masks.piWorth;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.List;

/** Makes a score again from its parts. Each line is scored anew from its cards, or from its count where it has none. */
final class ScoreReader {
    /** Every item, and eight own sets. */
    private static final int MOST_LINES = ScoreItem.values().length + 8;

    private ScoreReader() {}

    static Score score(Node score) {
        List<ScoreLine> lines = new ArrayList<>();
        for (Node node : score.get("lines").items(0, MOST_LINES)) {
            ScoreLine line = line(node);
            node.requireFit(lines.stream().allMatch(earlier -> comesBefore(earlier, line)));
            lines.add(line);
        }
        List<ScoreLine> read = List.copyOf(lines);
        return new Score(
                read.stream().mapToInt(ScoreLine::points).sum(),
                score.get("gukjin").optionalKind(GukjinPlacement.values()).orElse(null),
                () -> read);
    }

    /**
     * Lines come in the order of their items, and the line that lifts a forfeit's points comes last. A score has at
     * most one line for its 광.
     */
    private static boolean comesBefore(ScoreLine earlier, ScoreLine later) {
        boolean areOwnSets = earlier.item() == ScoreItem.OWN_SET && later.item() == ScoreItem.OWN_SET;
        return areOwnSets ? !earlier.id().equals(later.id()) : place(earlier.item()) < place(later.item());
    }

    private static int place(ScoreItem item) {
        return item == ScoreItem.LINE ? Integer.MAX_VALUE : Math.max(item.ordinal(), ScoreItem.OGWANG.ordinal());
    }

    private static ScoreLine line(Node line) {
        ScoreItem item = line.get("item").kind(ScoreItem.values());
        int count = line.get("count").number(0, piWorth(PI) + Points.GUKJIN_AS_PI);
        return switch (item) {
            case SAMGWANG, SAGWANG, OGWANG -> scored(line, item, firstOf(GWANG, count));
            case BISAMGWANG -> scored(line, item, union(firstOf(GWANG, 2), BI_GWANG));
            case YEOLKKEUT -> scored(line, item, firstOf(YEOLKKEUT, count));
            case GODORI -> scored(line, item, GODORI);
            case TTI -> scored(line, item, firstOf(TTI, count));
            case HONGDAN -> scored(line, item, HONGDAN);
            case CHEONGDAN -> scored(line, item, CHEONGDAN);
            case CHODAN -> scored(line, item, CHODAN);
            case PI -> scored(line, item, piWorthSoMuch(count));
            case OWN_SET ->
                new ScoreLine(line.checked(() -> OwnSet.ofPoints(
                        line.get("id").text(),
                        line.get("points").count(),
                        CardReader.ofAnyTable().set(line.get("cards")))));
            case COUNTED, CHONGTONG, SAMPPEOK, HEODANG, LINE ->
                new ScoreLine(item, line.get("points").number(0, Win.MAX_POINTS), 0, CardSet.empty());
        };
    }

    /** The line that its cards make. If it has none, these cards stand in for them. */
    private static ScoreLine scored(Node line, ScoreItem item, long standIns) {
        long cards = CardReader.ofAnyTable().mask(line.get("cards"));
        GukjinRule gukjin = item == ScoreItem.PI ? GukjinRule.SSANGPI : GukjinRule.YEOLKKEUT;
        Tally tally =
                Tally.options(cards == NONE ? standIns : cards, gukjin, null).get(0);
        List<ScoreLine> made =
                Lists.filter(new Points(GoStopRules.matgo()).score(tally).lines(), each -> each.item() == item);
        line.requireFit(!made.isEmpty());
        // A bill does not say by which rules it was made, and a table may give any set its own points.
        boolean isCounted = item == ScoreItem.YEOLKKEUT || item == ScoreItem.TTI || item == ScoreItem.PI;
        int points = isCounted ? made.get(0).points() : line.get("points").number(1, 100);
        return new ScoreLine(
                item,
                points,
                made.get(0).count(),
                cards == NONE ? CardSet.empty() : made.get(0).cards());
    }

    private static long piWorthSoMuch(int worth) {
        long threes = worth > piWorth(WORTH_ONE) ? WORTH_THREE : NONE;
        int twos = Math.max(0, worth - piWorth(union(threes, WORTH_ONE)) + 1) / 2;
        return union(
                union(threes, firstOf(union(WORTH_TWO, GUKJIN), twos)),
                firstOf(WORTH_ONE, worth - piWorth(threes) - 2 * twos));
    }
}
