package page;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongRules;
import java.util.List;

/** Works out the examples that teach the game, under the standard rules. */
final class Lessons {
    private Lessons() {}

    static Fields score(Request request) {
        return new Fields()
                .put(
                        "points",
                        request.voice()
                                .points(ScoreCalculator.of(GoStopRules.matgo()).points(request.cards("pile"))));
    }

    static Fields hand(Request request) {
        PpongCalculator calculator = PpongCalculator.of(PpongRules.forPlayers(4));
        PpongHand hand = PpongHand.parse(request.text("hand"));
        int points = calculator.combinationScore(hand).orElse(calculator.sum(hand));
        return new Fields().put("points", request.voice().points(points));
    }

    /** One turn of seat 0. With {@code ppeokOf}, the floor's first month is that seat's 뻑. */
    static Fields capture(Request request) {
        CardSet cards = request.cards("floor");
        Floor floor = request.has("ppeokOf")
                ? Floor.of(cards, List.of(PpeokStack.of(cards.first().month(), request.number("ppeokOf"))))
                : Floor.of(cards, List.of());
        Turn turn = Turn.of(0, GoStopMove.parse(request.text("move")), Card.parse(request.text("flip")));
        Capture capture = Capture.resolve(GoStopRules.matgo(), floor, turn);
        return new Fields().cards("taken", capture.taken()).put("piOwed", capture.piOwed());
    }
}
