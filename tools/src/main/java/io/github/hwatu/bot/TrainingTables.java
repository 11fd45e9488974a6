package io.github.hwatu.bot;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Setting;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoDoubling;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.table.HouseTerms;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Deals the rounds to learn from: half under the standard rules, and the rest under presets, house rules and a table's
 * own scoring. Half of each have caps.
 */
final class TrainingTables {
    private static final int HOUSES = 2_000;
    private static final int SETTINGS_TO_A_CHANGE = 6;

    /** These don't change how one round is played for its bill. */
    private static final Set<String> LEFT_STANDARD = Set.of("opening-bonus", "forfeits", "push-limit");

    /** These can be far higher than tables agree on, or are no list of values, and so are drawn apart. */
    private static final Pattern OWN_SCORING = Pattern.compile("sets|go-doubling|.*(gwang|rain|godori|dan)-points");

    private static final GoStopRules ROOM =
            GoStopRules.matgoRoom().withPushLimit(0).withOpeningBonus(0);

    private final GoStopRules standard;
    private final List<GoStopRules> houses;
    private final SplitMix chance;

    TrainingTables(GoStopRules standard, SplitMix chance) {
        this.standard = standard;
        this.chance = chance;
        this.houses = Lists.tabulate(HOUSES, this::house);
    }

    private GoStopRules house(int index) {
        if (standard.players() == 2 && index % 5 < 2) {
            return index % 15 < 2 ? GoStopRules.matgoOnline() : ROOM;
        }
        if (index % 5 == 2) {
            return withOwnScoring(standard);
        }
        GoStopRules rules = standard.withShodang(standard.players() == 3 && index % 3 == 0);
        for (Setting setting : standard.settings()) {
            if (chance.nextInt(SETTINGS_TO_A_CHANGE) == 0
                    && !LEFT_STANDARD.contains(setting.name())
                    && !OWN_SCORING.matcher(setting.name()).matches()) {
                rules = rules.with(setting.name(), anyValue(setting.values()));
            }
        }
        rules = index % 4 == 0 ? rules.withMissions(true) : rules;
        return chance.nextInt(2) == 0 ? withOwnScoring(rules) : rules;
    }

    private GoStopRules withOwnScoring(GoStopRules plain) {
        GoStopRules rules = plain.withSets(Lists.tabulate(chance.nextInt(4), this::anySet));
        for (Setting setting : plain.settings()) {
            if (chance.nextInt(SETTINGS_TO_A_CHANGE) == 0
                    && OWN_SCORING.matcher(setting.name()).matches()
                    && setting.name().endsWith("-points")) {
                int usual = setting.name().startsWith("four")
                        ? plain.fourGwangPoints()
                        : Integer.parseInt(plain.value(setting.name()));
                rules = rules.with(
                        setting.name(), String.valueOf(Math.max(1, usual - 2 + chance.nextInt(3 + 2 * usual))));
            }
        }
        return chance.nextInt(4) == 0
                ? rules.withGoDoubling(GoDoubling.values()[chance.nextInt(GoDoubling.values().length)])
                : rules;
    }

    private OwnSet anySet(int index) {
        String name = "set-" + (char) ('a' + index);
        CardSet cards = anyCards(chance.nextInt(8) == 0 ? 5 + chance.nextInt(4) : 2 + chance.nextInt(3));
        return chance.nextInt(4) == 0
                ? OwnSet.ofFactor(name, 2 + chance.nextInt(5) / 2, cards)
                : OwnSet.ofPoints(name, 1 + chance.nextInt(5 + 10 * chance.nextInt(2)), cards);
    }

    private CardSet anyCards(int count) {
        return CardSet.copyOf(
                Deck.withoutJokers().shuffled(chance.nextLong()).toList().subList(0, count));
    }

    /** Caps are as likely in any octave. Some are the same for all, and the rest follow from purses that differ. */
    Caps caps() {
        if (chance.nextInt(2) == 0) {
            return Caps.none();
        }
        List<Long> purses =
                Lists.tabulate(standard.players(), seat -> (long) StrictMath.pow(2, 2.5 + chance.nextInt(650) / 100.0));
        return chance.nextInt(3) > 0
                ? Caps.of(purses.get(0))
                : Caps.of(HouseTerms.of(Stakes.of(1)).withWinnerCap(chance.nextInt(3) == 0), purses);
    }

    /** Of a long range of numbers, tables mostly agree on a low one. */
    private String anyValue(List<String> values) {
        int index = chance.nextInt(values.size());
        return values.get(values.size() > 15 ? chance.nextInt(index + 1) : index);
    }

    GoStopRound deal() {
        return deal(chance.nextInt(2) == 0 ? standard : houses.get(chance.nextInt(HOUSES)));
    }

    GoStopRound dealInARoom() {
        return deal(ROOM);
    }

    /** From 32 points to 256. */
    Caps capsOfARoom() {
        return Caps.of((long) StrictMath.pow(2, 5 + chance.nextInt(300) / 100.0));
    }

    private GoStopRound deal(GoStopRules rules) {
        GoStopStart start =
                rules.missions() ? GoStopStart.standard().withMission(anyMission()) : GoStopStart.standard();
        return GoStopRound.deal(rules, rules.deck().shuffled(chance.nextLong()), start);
    }

    private Mission anyMission() {
        return switch (chance.nextInt(8)) {
            case 0 -> Mission.all(2 << chance.nextInt(4), anyCards(2 + chance.nextInt(4)));
            case 1 -> Mission.each(anyCards(1 + chance.nextInt(4)));
            default -> Mission.each(anyCards(3));
        };
    }
}
