package io.github.hwatu.invariants;

import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;

import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.score.Win;
import java.util.Map;

/**
 * A table's changes to the standard rules, by name. They serve at any size of table, and a game skips those that it
 * lacks.
 */
record House(Map<String, String> changes) {
    GoStopRules forPlayers(int players) {
        return (GoStopRules) appliedTo(players == 2 ? MATGO : GO_STOP);
    }

    /**
     * These house rules, made to fit a given win. The jokers stay standard, since its piles may hold them, and the win
     * decides where 국진 lies.
     */
    GoStopRules at(Win win) {
        return forPlayers(win.piles().size()).withJokers(MATGO.jokers()).withGukjin(GukjinRule.BEST);
    }

    Rules appliedTo(Rules standard) {
        Rules rules = standard;
        for (Setting setting : standard.settings()) {
            rules = changes.containsKey(setting.name())
                    ? rules.with(setting.name(), changes.get(setting.name()))
                    : rules;
        }
        return rules;
    }

    @Override
    public String toString() {
        return changes.toString();
    }
}
