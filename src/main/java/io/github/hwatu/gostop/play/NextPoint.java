package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.BI_GWANG;
import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.PI;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Finds how far a row of a pile is from its next point. It knows no figure of the scoring: it adds cards that can still
 * be had, and asks the table's calculator after each.
 */
final class NextPoint {
    private static final List<CardKind> ROWS = List.of(CardKind.GWANG, CardKind.YEOLKKEUT, CardKind.TTI, CardKind.PI);

    /** These score otherwise than the rest of their row, so each is tried both first and last. */
    private static final long ODD_CARDS = union(BI_GWANG, GUKJIN);

    private static final long EVERY_CARD = Masks.of(CardSet.of(Card.values()));

    private final ScoreCalculator calculator;

    /** Where 국진 lies, or will once it is taken; null where it counts as whichever scores more. */
    private final @Nullable GukjinPlacement gukjin;

    /** The cards that the seat can never get. */
    private final long lost;

    private NextPoint(ScoreCalculator calculator, @Nullable GukjinPlacement gukjin, long lost) {
        this.calculator = calculator;
        this.gukjin = gukjin;
        this.lost = lost;
    }

    /** A card stays in the pile that took it, but for 피, which may be paid. */
    static NextPoint at(State table) {
        return new NextPoint(table.constants.calculator, Gukjin.placement(table), minus(table.piles(), PI));
    }

    /** For a seat of 광팔기 that may still play. */
    static NextPoint beforePlay(ScoreCalculator calculator) {
        return new NextPoint(calculator, null, NONE);
    }

    /** For a seat of 광팔기 that sits out. */
    static NextPoint never(ScoreCalculator calculator) {
        return new NextPoint(calculator, null, EVERY_CARD);
    }

    OptionalInt distance(CardSet pile, CardKind kind) {
        CardKind row = ROWS.contains(kind) ? kind : CardKind.PI;
        long family = row == CardKind.PI ? union(PI, GUKJIN) : Masks.of(CardSet.ofKind(row));
        long live =
                minus(common(family, Masks.of(calculator.rules().deck().toSet().minus(pile))), lost);
        List<Card> odd = toSet(common(live, ODD_CARDS)).toList();
        List<Card> plain = new ArrayList<>(toSet(minus(live, ODD_CARDS)).toList());
        plain.sort(Comparator.comparingInt(Card::piWorth));

        OptionalInt oddLast = distance(pile, row, Lists.concat(plain, odd));
        OptionalInt oddFirst = distance(pile, row, Lists.concat(odd, plain));
        return oddLast.orElse(Integer.MAX_VALUE) <= oddFirst.orElse(Integer.MAX_VALUE) ? oddLast : oddFirst;
    }

    /** It is no new point if 국진 only moves to the row, and takes a point from the row that it leaves. */
    private OptionalInt distance(CardSet pile, CardKind row, List<Card> inOrder) {
        Score now = score(pile);
        CardSet grown = pile;
        for (Card card : inOrder) {
            grown = grown.with(card);
            Score then = score(grown);
            if (points(then, List.of(row)) > points(now, List.of(row)) && points(then, ROWS) > points(now, ROWS)) {
                CardSet added = grown.minus(pile);
                return OptionalInt.of(row == CardKind.PI ? BoardSeat.worthAsPi(added) : added.size());
            }
        }
        return OptionalInt.empty();
    }

    private Score score(CardSet pile) {
        return gukjin == null ? calculator.score(pile) : calculator.score(pile, gukjin);
    }

    private static int points(Score score, List<CardKind> rows) {
        return score.lines().stream()
                .filter(line -> rows.stream().anyMatch(row -> isOfRow(line, row)))
                .mapToInt(ScoreLine::points)
                .sum();
    }

    /** Whether a line is for the number of cards in a row, and not for a set such as 고도리. */
    private static boolean isOfRow(ScoreLine line, CardKind row) {
        return switch (line.item()) {
            case SAMGWANG, BISAMGWANG, SAGWANG, OGWANG -> row == CardKind.GWANG;
            case YEOLKKEUT -> row == CardKind.YEOLKKEUT;
            case TTI -> row == CardKind.TTI;
            case PI -> row == CardKind.PI;
            default -> false;
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NextPoint that
                && calculator.equals(that.calculator)
                && gukjin == that.gukjin
                && lost == that.lost;
    }

    @Override
    public int hashCode() {
        return Objects.hash(calculator, lost);
    }

    @Override
    public String toString() {
        return "NextPoint[" + calculator.rules() + ", without " + toSet(lost) + "]";
    }
}
