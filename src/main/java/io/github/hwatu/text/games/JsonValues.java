package io.github.hwatu.text.games;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.game.support.Part;
import io.github.hwatu.game.support.Readers;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Settlement;
import java.util.List;

/** Reads what {@link PlayJson} and {@link BillJson} write: the keys of every game here, and the rest by the game's format. */
public final class JsonValues {
    private static final int MOST_MOVES = 100;

    private JsonValues() {}

    public static View<?> view(Part view) {
        Rules rules = JsonRules.read(view);
        return Formats.of(rules).readView(rules, view);
    }

    /** A view's legal moves follow from the rest of it, so they are looked at only where they are not as expected. */
    public static void requireKnownMoves(Part view) {
        Kind[] kinds = Formats.of(JsonRules.read(view)).moveKinds();
        view.get("legalMoves")
                .items(0, MOST_MOVES)
                .forEach(move -> move.get("kind").kind(kinds));
    }

    public static Event event(Rules rules, Part event) {
        return Formats.of(rules).readEvent(rules, event);
    }

    public static List<Event> events(Rules rules, Part events) {
        return Lists.map(events.items(0, Integer.MAX_VALUE), event -> event(rules, event));
    }

    public static Result result(Rules rules, Part result) {
        return Formats.of(rules).readResult(rules, result);
    }

    public static Move move(Rules rules, Part move) {
        move.get("kind").kind(Formats.of(rules).moveKinds());
        move.get("placement").optionalKind(GukjinPlacement.values());
        return parsed(rules, move.get("text"));
    }

    public static Violation violation(Rules rules, Part violation) {
        return Violation.of(
                violation.get("code").kind(ViolationCode.values()),
                violation.get("seat").number(Integer.MIN_VALUE, Integer.MAX_VALUE),
                parsed(rules, violation.get("move")));
    }

    private static Move parsed(Rules rules, Part text) {
        return text.checked(() -> Formats.of(rules).parseMove(text.text()));
    }

    public static Bill bill(Part bill) {
        return Readers.read(Bill.class, Stakes.of(0), bill);
    }

    public static Settlement settlement(Part settlement) {
        return Readers.read(Settlement.class, ScoreSheet.of(GoStopRules.matgo(), List.of("a", "b")), settlement);
    }
}
