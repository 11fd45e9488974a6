package io.github.hwatu.text.games;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.game.Zone;
import io.github.hwatu.game.support.Part;
import io.github.hwatu.game.support.Readers;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.MissionKind;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.WinKind;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.Combination;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongQuestion;
import io.github.hwatu.ppong.PpongReason;
import io.github.hwatu.ppong.PpongResultKind;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.json.JsonReader;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what {@link PlayJson} and {@link BillJson} write: the keys of every game here, and the rest by the game's format. */
public final class JsonValues {
    /** It knows the kinds that can stand where a value follows from others. The readers of the games know the rest. */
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
            Stream.<Kind[]>of(
                            GoStopMoveKind.values(),
                            PpongMoveKind.values(),
                            GoStopResultKind.values(),
                            PpongResultKind.values(),
                            WinKind.values(),
                            MissionKind.values(),
                            FactorKind.values(),
                            ScoreItem.values(),
                            Zone.values(),
                            Moment.values(),
                            GoStopQuestion.values(),
                            PpongQuestion.values(),
                            GukjinPlacement.values(),
                            Combination.values(),
                            PpongReason.values())
                    .flatMap(Arrays::stream)
                    .map(Kind::id)
                    .collect(Collectors.toSet()));

    /** Its class registers the reader of settlements. */
    private static final ScoreSheet ANY_SHEET = ScoreSheet.of(GoStopRules.matgo(), List.of("a", "b"));

    private JsonValues() {}

    public static View<?> view(Part view) {
        Rules rules = JsonRules.read(view);
        return Formats.of(rules).readView(rules, view);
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
        return Readers.read(Settlement.class, ANY_SHEET, settlement);
    }
}
