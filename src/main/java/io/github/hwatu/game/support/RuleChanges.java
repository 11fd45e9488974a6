package io.github.hwatu.game.support;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Text;
import java.util.HashSet;
import java.util.Set;

/** Sets one table's house rules by name, one after another, and refuses a rule that is set twice. */
public final class RuleChanges<R extends Rules> {
    private final Set<String> named = new HashSet<>();
    private R rules;

    public RuleChanges(R standard) {
        this.rules = standard;
    }

    /** Returns the rules with every change so far. */
    @SuppressWarnings("unchecked") // Every game's rules give their own class back.
    public R set(String name, String value) {
        rules = (R) rules.with(name, value);
        String known = Text.normalize(name).trim();
        if (!named.add(known)) {
            throw Checks.unreadable(GameFaults.RULE_SET_TWICE.of(known));
        }
        return rules;
    }
}
