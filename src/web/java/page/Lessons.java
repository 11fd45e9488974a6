package page;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Kind;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.ScoreCalculator;
import java.util.List;
import java.util.stream.Collectors;

/** Works out the examples that teach the game, under the standard rules of 맞고. */
final class Lessons {
    private Lessons() {}

    static Fields score(Request request) {
        return new Fields()
                .put(
                        "points",
                        request.voice()
                                .points(ScoreCalculator.of(GoStopRules.matgo()).points(request.cards("pile"))));
    }

    /** One turn of seat 0. With {@code ppeokOf}, the floor's first month is that seat's 뻑. */
    static Fields capture(Request request) {
        CardSet cards = request.cards("floor");
        Floor floor = request.has("ppeokOf")
                ? Floor.of(cards, List.of(PpeokStack.of(cards.first().month(), request.number("ppeokOf"))))
                : Floor.of(cards);
        Turn turn = Turn.of(0, GoStopMove.parse(request.text("move")), Card.parse(request.text("flip")));
        Capture capture = Capture.resolve(GoStopRules.matgo(), floor, turn);
        return new Fields()
                .cards("taken", capture.taken())
                .put("piOwed", capture.piOwed())
                .texts("moments", capture.moments().stream().map(Kind::id).collect(Collectors.toList()));
    }
}
