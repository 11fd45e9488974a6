package io.github.hwatu.gostop.score;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.internal.Description;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The content of a {@link Win}. It is changed only while a new win is being made. */
final class WinFacts {
    static final int NOBODY = -1;

    final WinKind kind;

    /** The winner's, then each loser's. */
    List<CardSet> piles = List.of();

    List<PileCounts> counts = List.of();
    int points;
    int goes;
    int shakes;
    int bombs;
    int nagari;
    int gobak = NOBODY;
    List<Factor> hostFactors = List.of();

    /** The host's factors on one share, by the index of the loser. */
    Map<Integer, List<Factor>> loserFactors = Map.of();

    /** The placements that players chose, by the index of their pile. */
    Map<Integer, GukjinPlacement> gukjin = Map.of();

    /** The 박 that the caller named, by the index of the loser. */
    Map<Integer, Set<FactorKind>> named = Map.of();

    /** The own sets that the caller named. */
    Set<OwnSet> sets = Set.of();

    boolean meongtta;
    boolean yeokgo;
    int pushes;

    /** The loser who refused a 쇼당 that the winner accepted. */
    int shodang = NOBODY;

    /** A mission to judge on the winner's pile; or else the factor that the table has judged it to give. */
    @Nullable
    Mission mission;

    int missionFactor = 1;

    WinFacts(WinKind kind) {
        this.kind = kind;
    }

    WinFacts copy() {
        WinFacts copy = new WinFacts(kind);
        copy.piles = piles;
        copy.counts = counts;
        copy.points = points;
        copy.goes = goes;
        copy.shakes = shakes;
        copy.bombs = bombs;
        copy.nagari = nagari;
        copy.gobak = gobak;
        copy.hostFactors = hostFactors;
        copy.loserFactors = loserFactors;
        copy.gukjin = gukjin;
        copy.named = named;
        copy.sets = sets;
        copy.meongtta = meongtta;
        copy.yeokgo = yeokgo;
        copy.pushes = pushes;
        copy.shodang = shodang;
        copy.mission = mission;
        copy.missionFactor = missionFactor;
        return copy;
    }

    List<Factor> factorsOn(int loser) {
        return loserFactors.getOrDefault(loser, List.of());
    }

    boolean names(FactorKind bak, int loser) {
        return named.getOrDefault(loser, Set.of()).contains(bak);
    }

    /** Everything that tells two wins apart. */
    List<?> parts() {
        return Arrays.asList(
                kind,
                piles,
                counts,
                points,
                goes,
                shakes,
                bombs,
                nagari,
                gobak,
                hostFactors,
                loserFactors,
                gukjin,
                named,
                sets,
                meongtta,
                yeokgo,
                pushes,
                shodang,
                mission,
                missionFactor);
    }

    @Override
    public String toString() {
        Description text = new Description("Win").add("by " + kind.id());
        piles.forEach(pile -> text.add("(" + pile + ")"));
        counts.forEach(pile -> text.add("(" + pile + ")"));
        text.addIf(kind == WinKind.POINTS, points + " points")
                .count(goes, "go")
                .count(shakes, "shake")
                .count(bombs, "bomb")
                .count(nagari, "nagari")
                .count(pushes, "push")
                .addIf(mission != null, "mission " + mission)
                .addIf(missionFactor > 1, "mission ×" + missionFactor)
                .addIf(yeokgo, "yeokgo")
                .addIf(shodang != NOBODY, "shodang on loser " + shodang)
                .addIf(meongtta, "meongtta")
                .addIf(gobak != NOBODY, "gobak on loser " + gobak);
        named.forEach((loser, baks) -> baks.forEach(bak -> text.add(bak.id() + " on loser " + loser)));
        gukjin.forEach((pile, placement) ->
                text.add("gukjin of " + (pile == 0 ? "the winner" : "loser " + (pile - 1)) + " as " + placement.id()));
        sets.forEach(set -> text.add(set.name()));
        hostFactors.forEach(factor -> text.add(factor.toString()));
        loserFactors.forEach((loser, factors) -> factors.forEach(factor -> text.add(factor + " on loser " + loser)));
        return text.toString();
    }
}
