package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.ArbitraryCards.between;
import static io.github.hwatu.invariants.ArbitraryCards.someOf;
import static io.github.hwatu.invariants.Families.MONTH_CARDS;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.MATGO;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.ppong.PpongRules;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/**
 * House rules, from the library's own list of settings, so a new one is tried without being named. They shrink to the
 * standard.
 */
interface ArbitraryRules extends ArbitraryCards {
    /** 광팔기 has every setting of 맞고 and 고스톱, and a few more. */
    @Provide
    default Arbitrary<House> houses() {
        return housesOf(GwangpalgiRules.forPlayers(4));
    }

    /** 맞고 or 고스톱. */
    @Provide
    default Arbitrary<GoStopRules> tables() {
        return Combinators.combine(houses(), between(2, 3)).as(House::forPlayers);
    }

    @Provide
    default Arbitrary<GwangpalgiRules> gwangpalgiTables() {
        return Combinators.combine(houses(), between(4, 6))
                .as((house, players) -> (GwangpalgiRules) house.appliedTo(GwangpalgiRules.forPlayers(players)));
    }

    default Arbitrary<House> ppongHouses() {
        return housesOf(FOUR);
    }

    @Provide
    default Arbitrary<PpongRules> ppongTables() {
        return Combinators.combine(ppongHouses(), between(2, 8), between(1, 2)).as((house, players, decks) ->
                (PpongRules) house.appliedTo(PpongRules.forPlayers(players).withDecks(players > 6 ? 2 : decks)));
    }

    /** Mostly of few cards, which piles do complete. */
    @Provide
    default Arbitrary<OwnSet> ownSets() {
        return Combinators.combine(
                        Arbitraries.of("bidori", "팔싸리", "spring-fair", "猪鹿蝶"), fewMonthCards(), between(0, 8))
                .as((name, cards, points) -> points < 4
                        ? OwnSet.ofFactor(name, 2 + points % 2, cards)
                        : OwnSet.ofPoints(name, points, cards));
    }

    @Provide
    default Arbitrary<Mission> missions() {
        return Arbitraries.oneOf(
                someOf(MONTH_CARDS, 1, 4).map(Mission::each),
                Combinators.combine(between(2, 16), fewMonthCards()).as(Mission::all));
    }

    private Arbitrary<CardSet> fewMonthCards() {
        return Arbitraries.frequencyOf(Tuple.of(7, someOf(MONTH_CARDS, 2, 3)), Tuple.of(1, someOf(MONTH_CARDS, 4, 12)));
    }

    private Arbitrary<House> housesOf(Rules standard) {
        return Arbitraries.oneOf(
                        standard.settings().stream().map(this::changesOf).toList())
                .list()
                .ofMaxSize(3 * standard.settings().size() / 2)
                .withSizeDistribution(RandomDistribution.uniform())
                .map(changes -> new House(changes.stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, Map.Entry::getValue, (first, later) -> first, TreeMap::new))));
    }

    private Arbitrary<Map.Entry<String, String>> changesOf(Setting setting) {
        Arbitrary<String> values = setting.isFreeText()
                ? ownSets()
                        .list()
                        .ofMinSize(1)
                        .ofMaxSize(3)
                        .uniqueElements(OwnSet::name)
                        .map(sets -> MATGO.withSets(sets).value(setting.name()))
                : Arbitraries.of(setting.values().stream()
                        .filter(value -> !value.equals(setting.standard()))
                        .toList());
        return values.map(value -> Map.entry(setting.name(), value));
    }
}
