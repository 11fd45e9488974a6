package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.NotInEquals;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A pile as people count it at the table: so many 광, 열끗, 띠 and 피, the sets, and 국진. Immutable.
 *
 * <p>국진 is counted apart from both the 열끗 and the 피, so that the bill can place it. A winner has only the sets that are
 * named. A loser's sets and 비광 don't change a bill and may be left out. Each {@code with} method throws
 * {@link IllegalArgumentException} for a number that no deck has; {@link ScoreCalculator#bill} checks the rest.
 */
public final class PileCounts {
    private static final PileCounts EMPTY = new PileCounts(0, 0, 0, 0, 0, false);

    private final int gwang;
    private final int yeolkkeut;
    private final int tti;
    private final int pi;

    /** The cards that the pile is said to have: 비광, 국진 and those of its sets. */
    private final long named;

    /** Whether these were typed with 비광 after the number of 광. */
    @NotInEquals("It tells of the text that was read")
    final boolean mayMeanOneMoreGwang;

    private PileCounts(int gwang, int yeolkkeut, int tti, int pi, long named, boolean mayMeanOneMoreGwang) {
        this.mayMeanOneMoreGwang = mayMeanOneMoreGwang;
        this.gwang = Checks.within(BillFaults.THE_GWANG, gwang, 0, Masks.count(Masks.GWANG));
        this.yeolkkeut = Checks.within(BillFaults.THE_YEOLKKEUT, yeolkkeut, 0, Masks.count(Masks.YEOLKKEUT) - 1);
        this.tti = Checks.within(BillFaults.THE_TTI, tti, 0, Masks.count(Masks.TTI));
        this.pi = Checks.within(BillFaults.THE_PI, pi, 0, Masks.piWorth(Masks.PI));
        this.named = named;
    }

    /** Returns the counts of a pile with no cards, to build on. */
    public static PileCounts empty() {
        return EMPTY;
    }

    /** Returns the counts of these cards. */
    public static PileCounts of(CardSet pile) {
        long cards = Masks.of(pile);
        long named = common(cards, union(Masks.BI_GWANG, Masks.GUKJIN));
        for (ScoringSet set : ScoringSet.values()) {
            named = pile.containsAll(set.cards()) ? union(named, Masks.of(set.cards())) : named;
        }
        return new PileCounts(
                count(cards, Masks.GWANG),
                count(cards, minus(Masks.YEOLKKEUT, Masks.GUKJIN)),
                count(cards, Masks.TTI),
                Masks.piWorth(cards),
                named,
                false);
    }

    /**
     * Reads counts in Korean or English, each number after its word: {@code 비광 광4 열5 고도리 띠2 피11 국진}, or {@code bigwang
     * gwang 4 yeolkkeut 5 godori tti 2 pi 11 gukjin}. Words may run together, {@code 오광} is {@code 광5}, and {@code 장}
     * may follow a number. A family that is left out has just the cards of its named sets.
     *
     * <p>The number of 광 always includes 비광. Many players mean one more by {@code 광2 비광}, so
     * {@link ScoreCalculator#warningsFor} warns of that order of words where it matters.
     *
     * @throws HwatuFormatException if the text is not that, or a number is one that no deck has
     */
    public static PileCounts parse(String text) {
        return CountsText.parse(text);
    }

    /** Returns these counts with so many 광, 비광 included. Three are 삼광 unless {@link #withBiGwang()}. */
    public PileCounts withGwang(int count) {
        return new PileCounts(count, yeolkkeut, tti, pi, named, false);
    }

    /** Returns these counts with 비광 among the 광. */
    public PileCounts withBiGwang() {
        return withNamed(Masks.BI_GWANG);
    }

    /** Returns these counts with so many 열끗, those of 고도리 included and 국진 left out. */
    public PileCounts withYeolkkeut(int count) {
        return new PileCounts(gwang, count, tti, pi, named, mayMeanOneMoreGwang);
    }

    /** Returns these counts with so many 띠, those of the sets included. */
    public PileCounts withTti(int count) {
        return new PileCounts(gwang, yeolkkeut, count, pi, named, mayMeanOneMoreGwang);
    }

    /** Returns these counts with 피 of this worth, 국진 left out. */
    public PileCounts withPi(int worth) {
        return new PileCounts(gwang, yeolkkeut, tti, worth, named, mayMeanOneMoreGwang);
    }

    /** Returns these counts with a set among the 열끗 or the 띠. */
    public PileCounts withSet(ScoringSet set) {
        return withNamed(Masks.of(set.cards()));
    }

    /** Returns these counts with 국진, on top of the 열끗 and the 피. */
    public PileCounts withGukjin() {
        return withNamed(Masks.GUKJIN);
    }

    PileCounts withBiGwangInDoubt() {
        return new PileCounts(gwang, yeolkkeut, tti, pi, named, true);
    }

    private PileCounts withNamed(long cards) {
        return new PileCounts(gwang, yeolkkeut, tti, pi, union(named, cards), mayMeanOneMoreGwang);
    }

    /** Returns the number of 광. */
    public int gwang() {
        return gwang;
    }

    /** Returns the number of 열끗, without 국진. */
    public int yeolkkeut() {
        return yeolkkeut;
    }

    /** Returns the number of 띠. */
    public int tti() {
        return tti;
    }

    /** Returns the worth of the 피, without 국진. */
    public int pi() {
        return pi;
    }

    /** Returns the cards that the pile is known to have: 비광, 국진 and those of its sets. */
    public CardSet namedCards() {
        return Masks.toSet(named);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PileCounts that
                && gwang == that.gwang
                && yeolkkeut == that.yeolkkeut
                && tti == that.tti
                && pi == that.pi
                && named == that.named;
    }

    @Override
    public int hashCode() {
        return Objects.hash(gwang, yeolkkeut, tti, pi, named);
    }

    /** Returns the English text form, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return CountsText.format(this);
    }
}
