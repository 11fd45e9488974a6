package io.github.hwatu.gostop.score;

import io.github.hwatu.card.CardSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The content of a {@link Win}. It is changed only while a new win is being made. */
final class WinFacts {
    static final int NOBODY = -1;

    enum Source {
        PILES,
        COUNTS,
        POINTS,
        CHONGTONG,
        SAMPPEOK
    }

    final Source source;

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

    /** The placements that players chose, by the index of their pile. */
    Map<Integer, GukjinPlacement> gukjin = Map.of();

    /** The 박 that the caller named, by the index of the loser. */
    Set<Named> named = Set.of();

    boolean meongtta;

    record Named(FactorKind bak, int loser) {}

    WinFacts(Source source) {
        this.source = source;
    }

    WinFacts copy() {
        WinFacts copy = new WinFacts(source);
        copy.piles = piles;
        copy.counts = counts;
        copy.points = points;
        copy.goes = goes;
        copy.shakes = shakes;
        copy.bombs = bombs;
        copy.nagari = nagari;
        copy.gobak = gobak;
        copy.hostFactors = hostFactors;
        copy.gukjin = gukjin;
        copy.named = named;
        copy.meongtta = meongtta;
        return copy;
    }

    boolean names(FactorKind bak, int loser) {
        return named.contains(new Named(bak, loser));
    }

    /** Everything that tells two wins apart. */
    List<?> parts() {
        return List.of(
                source,
                piles,
                counts,
                points,
                goes,
                shakes,
                bombs,
                nagari,
                gobak,
                hostFactors,
                gukjin,
                named,
                meongtta);
    }
}
