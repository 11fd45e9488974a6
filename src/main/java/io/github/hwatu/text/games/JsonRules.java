package io.github.hwatu.text.games;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.Part;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Text;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Reads a table's rules, which travel by themselves and in every view. */
public final class JsonRules {
    /** The rules that were read last. A client reads the same again and again, and to compare them is faster than to set them. */
    private static volatile Rules last = GoStopRules.matgo();

    private JsonRules() {}

    /** The rules of an object that has {@code game}, {@code players} and {@code rules}, as a view does. */
    public static Rules read(Part table) {
        Rules rules = last;
        if (!describes(table, rules)) {
            rules = readAnew(table);
            last = rules;
        }
        return rules;
    }

    private static boolean describes(Part table, Rules rules) {
        if (!table.get("game").isText(rules.game())
                || table.get("players").whole() != rules.players()
                || !Formats.of(rules).hasDecks(rules, table.get("decks"))) {
            return false;
        }
        Part sent = table.get("rules");
        for (Map.Entry<String, String> change : rules.changes().entrySet()) {
            Part value = sent.get(change.getKey());
            if (value.isMissing() || !value.isText(change.getValue())) {
                return false;
            }
        }
        return sent.size() == rules.changes().size();
    }

    private static Rules readAnew(Part table) {
        Part game = table.get("game");
        if (!Formats.games().contains(game.text())) {
            throw game.unknown(game.text());
        }
        Part players = table.get("players");
        int seats = players.count();
        Format<?, ?, ?> format = Formats.named(game.text());
        players.check(() -> format.standard(seats));
        Rules rules = format.standard(seats, table.get("decks"));
        Part changes = table.get("rules");
        Set<String> named = new HashSet<>();
        for (String name : changes.keys()) {
            if (!named.add(name)) {
                throw changes.get(name).refused(GameFaults.RULE_SET_TWICE.of(Text.quote(name)));
            }
            rules = with(rules, name, changes.get(name));
        }
        return rules;
    }

    /** A later release may have more settings, and more words for one. A number outside its range is only wrong. */
    private static Rules with(Rules rules, String name, Part value) {
        String text = value.text();
        try {
            return rules.with(name, text);
        } catch (HwatuException refusal) {
            if (refusal.code().equals(GameFaults.RULE_UNKNOWN.code())) {
                throw value.unknown(name);
            }
            throw Text.number(text).isPresent() ? value.refused(refusal) : value.unknown(text);
        }
    }
}
