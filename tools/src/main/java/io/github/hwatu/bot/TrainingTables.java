package io.github.hwatu.bot;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Setting;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import java.util.List;
import java.util.Set;

/** Deals the rounds to learn from: half under the standard rules, and the rest under presets and house rules. */
final class TrainingTables {
    private static final int HOUSES = 2_000;
    private static final int SETTINGS_TO_A_CHANGE = 6;

    /** These don't change how one round is played for its bill. */
    private static final Set<String> LEFT_STANDARD = Set.of("opening-bonus", "forfeits", "push-limit");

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
            return index % 15 < 2
                    ? GoStopRules.matgoOnline()
                    : GoStopRules.matgoRoom().withPushLimit(0);
        }
        GoStopRules rules = standard.withShodang(standard.players() == 3 && index % 3 == 0);
        for (Setting setting : standard.settings()) {
            if (chance.nextInt(SETTINGS_TO_A_CHANGE) == 0 && !LEFT_STANDARD.contains(setting.name())) {
                rules = rules.with(setting.name(), anyValue(setting.values()));
            }
        }
        return index % 4 == 0 ? rules.withMissions(true) : rules;
    }

    /** Of a long range of numbers, tables mostly agree on a low one. */
    private String anyValue(List<String> values) {
        int index = chance.nextInt(values.size());
        return values.get(values.size() > 15 ? chance.nextInt(index + 1) : index);
    }

    GoStopRound deal() {
        GoStopRules rules = chance.nextInt(2) == 0 ? standard : houses.get(chance.nextInt(HOUSES));
        GoStopStart start =
                rules.missions() ? GoStopStart.standard().withMission(anyMission()) : GoStopStart.standard();
        return GoStopRound.deal(rules, rules.deck().shuffled(chance.nextLong()), start);
    }

    private Mission anyMission() {
        List<Card> cards = Deck.withoutJokers().shuffled(chance.nextLong()).toList();
        return switch (chance.nextInt(8)) {
            case 0 -> Mission.all(2 << chance.nextInt(4), CardSet.copyOf(cards.subList(0, 2 + chance.nextInt(3))));
            case 1 -> Mission.each(CardSet.copyOf(cards.subList(0, 1 + chance.nextInt(4))));
            default -> Mission.each(CardSet.copyOf(cards.subList(0, 3)));
        };
    }
}
