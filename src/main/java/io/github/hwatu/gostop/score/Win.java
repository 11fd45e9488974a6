package io.github.hwatu.gostop.score;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.internal.Lists;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The facts that a bill is made from: the piles or the points, and the calls of go (고), the shakes and whatever else
 * multiplies them. Immutable.
 *
 * <p>A loser is named by their index among the losers, from 0, and not by their seat. A factor that the table's rules
 * turn off does not apply, even if it is named here. Each {@code with} method throws {@link IllegalArgumentException}
 * for a negative number; what depends on the rules is checked by {@link ScoreCalculator#bill}.
 */
public final class Win {
    static final int MAX_POINTS = 999;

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
        WinFacts facts = new WinFacts(WinKind.PILES);
        facts.piles = Lists.prepend(winner, losers);
        return new Win(facts);
    }

    /** Returns a win by 스톱, from counts in place of cards: the winner's and then each loser's. */
    public static Win ofCounts(PileCounts winner, PileCounts... losers) {
        WinFacts facts = new WinFacts(WinKind.COUNTS);
        facts.counts = Lists.prepend(winner, Arrays.asList(losers));
        return new Win(facts);
    }

    /**
     * Returns a win by 스톱 for a table that has already counted. Name any 박 with {@link #withPibak},
     * {@link #withGwangbak}, {@link #withMeongtta} and {@link #withMeongbak}.
     *
     * @param points the pile's points, without those for 고
     * @throws IllegalArgumentException unless the points are from 0 to 999
     */
    public static Win ofPoints(int points) {
        WinFacts facts = new WinFacts(WinKind.POINTS);
        facts.points = Checks.within(BillFaults.THE_POINTS, points, 0, MAX_POINTS);
        return new Win(facts);
    }

    /** Returns a win by 총통. Only 나가리, pushes and the host's own factors multiply it. */
    public static Win ofChongtong() {
        return new Win(new WinFacts(WinKind.CHONGTONG));
    }

    /** Returns a win by 삼뻑. Only 나가리, pushes and the host's own factors multiply it. */
    public static Win ofSamppeok() {
        return new Win(new WinFacts(WinKind.SAMPPEOK));
    }

    /**
     * Returns a win by 허당: five turns in a row without a capture. Only 나가리, pushes and the host's own factors multiply
     * it.
     */
    public static Win ofHeodang() {
        return new Win(new WinFacts(WinKind.HEODANG));
    }

    /** Returns this win with the number of times that the winner called 고. */
    public Win withGoes(int goes) {
        return with(facts -> facts.goes = Checks.notNegative(BillFaults.THE_GOES, goes));
    }

    /** Returns this win with the number of the winner's 흔들기. */
    public Win withShakes(int shakes) {
        return with(facts -> facts.shakes = Checks.notNegative(BillFaults.THE_SHAKES, shakes));
    }

    /** Returns this win with the number of the winner's 폭탄. */
    public Win withBombs(int bombs) {
        return with(facts -> facts.bombs = Checks.notNegative(BillFaults.THE_BOMBS, bombs));
    }

    /** Returns this win with the number of rounds in a row just before it that were 나가리. */
    public Win withNagari(int nagari) {
        return with(facts -> facts.nagari = Checks.notNegative(GameFaults.THE_NAGARI_COUNT, nagari));
    }

    /**
     * Returns this win with gobak (고박), the penalty for a loser who had called go (고). If both losers had, name the one
     * who pays, which as standard is the later caller.
     */
    public Win withGobak(int loser) {
        return with(facts -> facts.gobak = Checks.notNegative(BillFaults.THE_LOSER_WITH_GOBAK, loser));
    }

    /**
     * Returns this win with the number of pushes (밀기) since the last win. A player who pushes gives up a win, and each
     * push doubles the next bill.
     */
    public Win withPushes(int pushes) {
        return with(facts -> facts.pushes = Checks.notNegative(GameFaults.THE_PUSHES, pushes));
    }

    /**
     * Returns this win with yeokgo (역고), which means that the winner called go after a loser had. Name that loser with
     * {@link #withGobak} too.
     */
    public Win withYeokgo() {
        return with(facts -> facts.yeokgo = true);
    }

    /**
     * Returns this win with the loser who refused a 쇼당 that the winner accepted. They pay both shares, unless there is
     * 고박.
     */
    public Win withShodang(int loser) {
        return with(facts -> facts.shodang = loserIndex(loser));
    }

    /**
     * Returns this win with the round's mission, which the bill judges on the winner's pile.
     *
     * @throws IllegalStateException if the win is given as counts or points, which name no cards; see
     *     {@link #withMissionFactor}
     */
    public Win withMission(Mission mission) {
        if (facts.kind == WinKind.COUNTS || facts.kind == WinKind.POINTS) {
            throw new IllegalStateException("a mission is judged on cards; give its factor with withMissionFactor");
        }
        return with(facts -> {
            facts.mission = requireNonNull(mission);
            facts.missionFactor = 1;
        });
    }

    /**
     * Returns this win with what its mission multiplies it by, for a table that has judged that itself.
     *
     * @throws IllegalArgumentException unless the factor is from 1 to 16
     */
    public Win withMissionFactor(int times) {
        return with(facts -> {
            facts.mission = null;
            facts.missionFactor = Checks.within(BillFaults.THE_MISSION_FACTOR, times, 1, Mission.LARGEST_FACTOR);
        });
    }

    /**
     * Returns this win with one more factor of the host's own, such as an event's ×4. It multiplies every share.
     *
     * @param name what the bill calls it: 1 to 40 characters on one line
     * @throws IllegalArgumentException if the name is not that, or {@code times} is below 1
     */
    public Win withFactor(String name, int times) {
        Factor factor = Factor.ofHost(name, times);
        return with(next -> next.hostFactors = Lists.plus(facts.hostFactors, factor));
    }

    /**
     * Returns this win with one more factor of the host's own, which multiplies only one loser's share.
     *
     * @throws IllegalArgumentException as {@link #withFactor} does
     */
    public Win withLoserFactor(int loser, String name, int times) {
        Map<Integer, List<Factor>> factors = new TreeMap<>(facts.loserFactors);
        factors.put(loser, Lists.plus(loserFactors(loser), Factor.ofHost(name, times)));
        return with(next -> next.loserFactors = factors);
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
     * Returns this win with pibak (피박), which doubles the share of a loser who has too few pi (피), the plain cards.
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
     * Returns this win with 띠박 on a loser.
     *
     * @throws IllegalStateException unless the win is {@link #ofPoints}
     */
    public Win withTtibak(int loser) {
        return withNamed(FactorKind.TTIBAK, loser);
    }

    /**
     * Returns this win with 멍따: the winner has seven or more 열끗, or as many as {@code meongtta-from} says. Under the
     * rule {@code meongtta meongbak} this alone doubles nothing, and {@link #withMeongbak} names each loser who pays
     * double.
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

    /**
     * Returns this win with one of the table's own sets, which the winner has. Points that were given already include
     * the set's, so for them only a factor changes the bill.
     *
     * @throws IllegalStateException unless the win is given as counts or points: cards decide for themselves
     */
    public Win withSet(OwnSet set) {
        if (facts.kind != WinKind.COUNTS && facts.kind != WinKind.POINTS) {
            throw new IllegalStateException("a set can be named only for a win given as counts or points");
        }
        return with(next -> next.sets = new LinkedHashSet<>(Lists.plus(sets(), requireNonNull(set))));
    }

    /** Returns the own sets that were named. For those that cards make, see the bill. */
    public List<OwnSet> sets() {
        return List.copyOf(facts.sets);
    }

    /** Returns how the win was given. */
    public WinKind kind() {
        return facts.kind;
    }

    /** Returns the winner's pile and then each loser's; none unless the win was given as piles. */
    public List<CardSet> piles() {
        return facts.piles;
    }

    /** Returns the winner's counts and then each loser's; none unless the win was given as counts. */
    public List<PileCounts> counts() {
        return facts.counts;
    }

    /** Returns the points that the table counted, if the win was given as points. */
    public OptionalInt points() {
        return facts.kind == WinKind.POINTS ? OptionalInt.of(facts.points) : OptionalInt.empty();
    }

    /** Returns the number of times that the winner called 고. */
    public int goes() {
        return facts.goes;
    }

    /** Returns the number of the winner's 흔들기. */
    public int shakes() {
        return facts.shakes;
    }

    /** Returns the number of the winner's 폭탄. */
    public int bombs() {
        return facts.bombs;
    }

    /** Returns the number of rounds in a row just before this one that were 나가리. */
    public int nagari() {
        return facts.nagari;
    }

    /** Returns the index of the loser with 고박, if there is one. */
    public OptionalInt gobak() {
        return facts.gobak == WinFacts.NOBODY ? OptionalInt.empty() : OptionalInt.of(facts.gobak);
    }

    /** Returns the host's own factors, in the order in which they were given. */
    public List<Factor> factors() {
        return facts.hostFactors;
    }

    /** Returns the host's own factors on one loser's share, in the order in which they were given. */
    public List<Factor> loserFactors(int loser) {
        return facts.factorsOn(loserIndex(loser));
    }

    /** Returns where the winner chose to put 국진; empty if the bill is to place it. */
    public Optional<GukjinPlacement> gukjin() {
        return Optional.ofNullable(facts.gukjin.get(0));
    }

    /** Returns where a loser chose to put 국진; empty if the bill is to place it. */
    public Optional<GukjinPlacement> loserGukjin(int loser) {
        return Optional.ofNullable(facts.gukjin.get(loserIndex(loser) + 1));
    }

    /** Returns whether 피박 was named for a loser. For what cards or counts bring about, see the bill. */
    public boolean hasPibak(int loser) {
        return facts.names(FactorKind.PIBAK, loserIndex(loser));
    }

    /** Returns whether 광박 was named for a loser. */
    public boolean hasGwangbak(int loser) {
        return facts.names(FactorKind.GWANGBAK, loserIndex(loser));
    }

    /** Returns whether 띠박 was named for a loser. */
    public boolean hasTtibak(int loser) {
        return facts.names(FactorKind.TTIBAK, loserIndex(loser));
    }

    /** Returns whether the winner called 고 after a loser had. */
    public boolean hasYeokgo() {
        return facts.yeokgo;
    }

    /** Returns the number of pushes that stand. */
    public int pushes() {
        return facts.pushes;
    }

    /** Returns the index of the loser who refused a 쇼당 that the winner accepted, if there is one. */
    public OptionalInt shodang() {
        return facts.shodang == WinFacts.NOBODY ? OptionalInt.empty() : OptionalInt.of(facts.shodang);
    }

    /** Returns the mission that the bill is to judge, if one was given. */
    public Optional<Mission> mission() {
        return Optional.ofNullable(facts.mission);
    }

    /** Returns the factor that was given to {@link #withMissionFactor}; otherwise 1. */
    public int missionFactor() {
        return facts.missionFactor;
    }

    /** Returns whether 멍따 was named. */
    public boolean hasMeongtta() {
        return facts.meongtta;
    }

    /** Returns whether 멍박 was named for a loser. */
    public boolean hasMeongbak(int loser) {
        return facts.names(FactorKind.MEONGBAK, loserIndex(loser));
    }

    private Win withPlacement(int pile, GukjinPlacement placement) {
        Map<Integer, GukjinPlacement> placements = new TreeMap<>(facts.gukjin);
        placements.put(pile, requireNonNull(placement));
        return with(facts -> facts.gukjin = placements);
    }

    private Win withNamed(FactorKind bak, int loser) {
        requireCountedByTheTable(bak);
        Set<FactorKind> baks = EnumSet.of(bak);
        baks.addAll(facts.named.getOrDefault(loser, Set.of()));
        Map<Integer, Set<FactorKind>> named = new TreeMap<>(facts.named);
        named.put(loserIndex(loser), baks);
        return with(facts -> facts.named = named);
    }

    private void requireCountedByTheTable(FactorKind bak) {
        if (facts.kind != WinKind.POINTS) {
            throw new IllegalStateException(bak.id() + " can be named only for a win given as points");
        }
    }

    private static int loserIndex(int loser) {
        return Checks.within(BillFaults.THE_LOSER, loser, 0, 1);
    }

    private Win with(Consumer<WinFacts> change) {
        WinFacts changed = facts.copy();
        change.accept(changed);
        return new Win(changed);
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
        return facts.toString();
    }
}
