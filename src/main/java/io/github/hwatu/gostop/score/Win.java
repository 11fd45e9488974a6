package io.github.hwatu.gostop.score;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.internal.Checks;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a bill is made from: how the round was won, and its counts. Immutable.
 *
 * <p>Losers are known by their index, from 0. A factor that the table's rules turn off does not apply, even if it is
 * named here. Each {@code with} method throws {@link IllegalArgumentException} for a negative number; what depends on
 * the rules is checked by {@link ScoreCalculator#bill}.
 */
public final class Win {
    private static final int MAX_POINTS = 999;
    private static final int MAX_NAME = 40;

    final WinFacts facts;

    private Win(WinFacts facts) {
        this.facts = facts;
    }

    /** Returns a win by 스톱, from the winner's pile and then each loser's. */
    public static Win of(CardSet winner, CardSet... losers) {
        return of(winner, Arrays.asList(losers));
    }

    /** Returns a win by 스톱, from the winner's pile and then each loser's. */
    public static Win of(CardSet winner, List<CardSet> losers) {
        WinFacts facts = new WinFacts(WinFacts.Source.PILES);
        facts.piles = prepend(winner, losers);
        return new Win(facts);
    }

    /** Returns a win by 스톱, from counts in place of cards: the winner's and then each loser's. */
    public static Win ofCounts(PileCounts winner, PileCounts... losers) {
        WinFacts facts = new WinFacts(WinFacts.Source.COUNTS);
        facts.counts = prepend(winner, Arrays.asList(losers));
        return new Win(facts);
    }

    /**
     * Returns a win by 스톱 for a table that has already counted. Name any 박 with {@link #withPibak}, {@link
     * #withGwangbak}, {@link #withMeongtta} and {@link #withMeongbak}.
     *
     * @param points the pile's points, without those for 고
     * @throws IllegalArgumentException unless the points are from 0 to 999
     */
    public static Win ofPoints(int points) {
        WinFacts facts = new WinFacts(WinFacts.Source.POINTS);
        facts.points = Checks.within("the points", points, 0, MAX_POINTS);
        return new Win(facts);
    }

    /** Returns a win by 총통. Only 나가리 and the host's own factors multiply it. */
    public static Win ofChongtong() {
        return new Win(new WinFacts(WinFacts.Source.CHONGTONG));
    }

    /** Returns a win by 삼뻑. Only 나가리 and the host's own factors multiply it. */
    public static Win ofSamppeok() {
        return new Win(new WinFacts(WinFacts.Source.SAMPPEOK));
    }

    /** Returns this win with the number of times that the winner called 고. */
    public Win withGoes(int goes) {
        return with(facts -> facts.goes = Checks.notNegative("the number of 고", goes));
    }

    /** Returns this win with the number of the winner's 흔들기. */
    public Win withShakes(int shakes) {
        return with(facts -> facts.shakes = Checks.notNegative("the number of 흔들기", shakes));
    }

    /** Returns this win with the number of the winner's 폭탄. */
    public Win withBombs(int bombs) {
        return with(facts -> facts.bombs = Checks.notNegative("the number of 폭탄", bombs));
    }

    /** Returns this win with the number of rounds in a row just before it that were 나가리. */
    public Win withNagari(int nagari) {
        return with(facts -> facts.nagari = Checks.notNegative("the 나가리 count", nagari));
    }

    /** Returns this win with 고박 on a loser, who called 고. */
    public Win withGobak(int loser) {
        return with(facts -> facts.gobak = Checks.notNegative("the index of the loser with 고박", loser));
    }

    /**
     * Returns this win with one more factor of the host's own, such as a mission's ×4. It multiplies every share.
     *
     * @param name what the bill calls it: 1 to 40 characters on one line
     * @throws IllegalArgumentException if the name is not that, or {@code times} is below 1
     */
    public Win withFactor(String name, int times) {
        Checks.require(
                !name.trim().isEmpty()
                        && name.length() <= MAX_NAME
                        && name.codePoints().noneMatch(Text::breaksLine),
                () -> "a factor's name must be 1 to " + MAX_NAME + " characters on one line, but is "
                        + Text.quote(name));
        Checks.require(times >= 1, () -> "the factor " + Text.quote(name) + " must be 1 or more, but is " + times);
        List<Factor> factors = new ArrayList<>(facts.hostFactors);
        factors.add(new Factor(name, times));
        return with(facts -> facts.hostFactors = factors);
    }

    /** Returns this win with the winner's 국진 where they chose to put it. A pile without 국진 is not affected. */
    public Win withGukjin(GukjinPlacement placement) {
        return withPlacement(0, placement);
    }

    /** Returns this win with a loser's 국진 where they chose to put it. A pile without 국진 is not affected. */
    public Win withLoserGukjin(int loser, GukjinPlacement placement) {
        return withPlacement(loserIndex(loser) + 1, placement);
    }

    /**
     * Returns this win with 피박 on a loser.
     *
     * @throws IllegalStateException unless the win is {@link #ofPoints}: cards and counts decide for themselves
     */
    public Win withPibak(int loser) {
        return withNamed(FactorKind.PIBAK, loser);
    }

    /**
     * Returns this win with 광박 on a loser.
     *
     * @throws IllegalStateException unless the win is {@link #ofPoints}
     */
    public Win withGwangbak(int loser) {
        return withNamed(FactorKind.GWANGBAK, loser);
    }

    /**
     * Returns this win with 멍따: the winner has seven or more 열끗.
     *
     * @throws IllegalStateException unless the win is {@link #ofPoints}
     */
    public Win withMeongtta() {
        requireCountedByTheTable(FactorKind.MEONGTTA);
        return with(facts -> facts.meongtta = true);
    }

    /**
     * Returns this win with 멍따, and a loser who has no 열끗, which matters under the rule {@code meongtta meongbak}.
     *
     * @throws IllegalStateException unless the win is {@link #ofPoints}
     */
    public Win withMeongbak(int loser) {
        return withNamed(FactorKind.MEONGBAK, loser).withMeongtta();
    }

    private Win withPlacement(int pile, GukjinPlacement placement) {
        Map<Integer, GukjinPlacement> placements = new HashMap<>(facts.gukjin);
        placements.put(pile, requireNonNull(placement));
        return with(facts -> facts.gukjin = placements);
    }

    private Win withNamed(FactorKind bak, int loser) {
        requireCountedByTheTable(bak);
        Set<WinFacts.Named> named = new HashSet<>(facts.named);
        named.add(new WinFacts.Named(bak, loserIndex(loser)));
        return with(facts -> facts.named = named);
    }

    private void requireCountedByTheTable(FactorKind bak) {
        if (facts.source != WinFacts.Source.POINTS) {
            throw new IllegalStateException(bak.id() + " can be named only for a win given as points");
        }
    }

    private static int loserIndex(int loser) {
        return Checks.within("the loser's index", loser, 0, 1);
    }

    private Win with(Consumer<WinFacts> change) {
        WinFacts changed = facts.copy();
        change.accept(changed);
        return new Win(changed);
    }

    private static <T> List<T> prepend(T first, List<T> rest) {
        List<T> all = new ArrayList<>(rest);
        all.add(0, first);
        return List.copyOf(all);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Win that && facts.parts().equals(that.facts.parts());
    }

    @Override
    public int hashCode() {
        return facts.parts().hashCode();
    }

    @Override
    public String toString() {
        return "Win[by " + Text.id(facts.source) + ", " + facts.goes + " go, " + facts.nagari + " nagari]";
    }
}
