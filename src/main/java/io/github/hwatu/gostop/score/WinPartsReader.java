package io.github.hwatu.gostop.score;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.Node;
import java.util.List;
import java.util.function.IntFunction;

/** Makes the counts and the mission of a win, and is as strict as {@link WinReader} is. */
final class WinPartsReader {
    private static final List<String> KEYS_OF_COUNTS =
            List.of("gwang", "biGwang", "yeolkkeut", "tti", "pi", "sets", "gukjin");
    private static final List<String> KEYS_OF_A_MISSION = List.of("kind", "times", "cards");

    private WinPartsReader() {}

    /** A family that is left out has just the cards that are named, as in {@link PileCounts#parse}. */
    static PileCounts counts(Node sent) {
        sent.requireOnlyKeys(KEYS_OF_COUNTS);
        PileCounts named = PileCounts.empty();
        named = isTrue(sent.get("biGwang")) ? named.withBiGwang() : named;
        named = isTrue(sent.get("gukjin")) ? named.withGukjin() : named;
        if (!sent.get("sets").isAbsent()) {
            for (Node set : sent.get("sets").items(0, ScoringSet.values().length)) {
                named = named.withSet(set.oneOf(ScoringSet.values()));
            }
        }
        PileCounts counts = PileCounts.of(named.namedCards());
        counts = counted(sent.get("gwang"), counts, counts::withGwang);
        counts = counted(sent.get("yeolkkeut"), counts, counts::withYeolkkeut);
        counts = counted(sent.get("tti"), counts, counts::withTti);
        return counted(sent.get("pi"), counts, counts::withPi);
    }

    private static boolean isTrue(Node flag) {
        return !flag.isAbsent() && flag.flag();
    }

    private static PileCounts counted(Node count, PileCounts without, IntFunction<PileCounts> with) {
        return count.isAbsent() ? without : count.checked(() -> with.apply(count.count()));
    }

    static Mission mission(Node sent) {
        sent.requireOnlyKeys(KEYS_OF_A_MISSION);
        MissionKind kind = sent.get("kind").oneOf(MissionKind.values());
        CardSet cards = CardReader.ofAnyTable().set(sent.get("cards"));
        Node times = sent.get("times");
        Mission mission = sent.checked(() -> switch (kind) {
            case EACH -> Mission.each(cards);
            case ALL -> Mission.all(times.count(), cards);
        });
        times.requireFit(times.isAbsent() || times.whole() == mission.times());
        return mission;
    }
}
