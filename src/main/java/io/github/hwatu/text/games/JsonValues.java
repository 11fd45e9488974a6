package io.github.hwatu.text.games;

import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.game.Zone;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.json.JsonReader;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what {@link PlayJson} writes: the keys of every game here, and the rest by the game's format. */
public final class JsonValues {
    /** It tells a kind from a later release apart from a wrong value, under the keys that no game's reader looks at. */
    public static final JsonReader READER = new JsonReader(
            Set.copyOf(List.of(
                    "game",
                    "kind",
                    "item",
                    "from",
                    "to",
                    "moment",
                    "question",
                    "gukjin",
                    "placement",
                    "combination",
                    "reason")),
            Stream.concat(Stream.of(Zone.values()), Formats.kinds())
                    .map(Kind::id)
                    .collect(Collectors.toSet()));

    private JsonValues() {}

    public static View<?> view(Node view) {
        Rules rules = JsonRules.read(view);
        return Formats.of(rules).readView(rules, view);
    }

    public static Event event(Rules rules, Node event) {
        return Formats.of(rules).readEvent(rules, event);
    }

    public static List<Event> events(Rules rules, Node events) {
        return Lists.map(events.items(0, Integer.MAX_VALUE), event -> event(rules, event));
    }

    public static Result result(Rules rules, Node result) {
        return Formats.of(rules).readResult(rules, result);
    }

    public static Move move(Rules rules, Node move) {
        Formats.of(rules).requireKnownKinds(move);
        return parsed(rules, move.get("text"));
    }

    public static Violation violation(Rules rules, Node violation) {
        return Violation.of(
                violation.get("code").kind(ViolationCode.values()),
                violation.get("seat").number(Integer.MIN_VALUE, Integer.MAX_VALUE),
                parsed(rules, violation.get("move")));
    }

    private static Move parsed(Rules rules, Node text) {
        return text.checked(() -> Catalog.of(rules).parseMove(text.text()));
    }
}
