package io.github.hwatu.text.games;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.internal.Text;
import java.util.HashSet;
import java.util.Set;

/** Reads a table's rules, which travel by themselves and in every view. */
public final class JsonRules {

    private JsonRules() {}

    /** The rules of an object that has {@code game}, {@code players} and {@code rules}, as a view does. */
    public static Rules read(Node table) {
        Node game = table.get("game");
        if (!Catalog.names().contains(game.text())) {
            throw game.unknown(game.text());
        }
        Rules rules = Formats.of(Catalog.named(game.text())).readTable(table.get("players"), table.get("decks"));
        Node changes = table.get("rules");
        Set<String> named = new HashSet<>();
        for (String name : changes.keys()) {
            if (!named.add(name)) {
                throw changes.get(name).refused(GameFaults.RULE_SET_TWICE.of(Text.quote(name)));
            }
            rules = with(rules, name, changes.get(name));
        }
        return rules;
    }

    /**
     * The rules with one setting changed. An unknown setting or word may come from a later release, so it is reported
     * as this library being too old. A number that is out of range is reported as an ordinary fault.
     */
    private static Rules with(Rules rules, String name, Node value) {
        String text = value.text();
        try {
            return rules.with(name, text);
        } catch (HwatuException refusal) {
            if (refusal.code().equals(GameFaults.RULE_UNKNOWN.code())) {
                throw value.unknown(name);
            }
            boolean isFreeText = rules.settings().stream()
                    .anyMatch(setting -> setting.isFreeText() && setting.name().equals(name));
            throw isFreeText || Text.number(text).isPresent() ? value.refused(refusal) : value.unknown(text);
        }
    }
}
