package page;

import io.github.hwatu.bot.GoOrStop;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.bot.RankedMove;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.ppong.PpongView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A hint for the person: the best moves first, each with what it can expect. */
final class Advice {
    private static final int HINTED_MOVES = 3;

    private Advice() {}

    /** In 뽕, no move at all is the advice to pass. */
    static List<Fields> of(View<?> view, Speech voice) {
        if (view instanceof PpongView ppong) {
            PpongBot expert = PpongBots.expert(0);
            boolean passes = view.seatToMove() != Opponents.YOU && !expert.claims(ppong);
            return passes
                    ? List.of()
                    : List.of(Choices.of(expert.choose(ppong), view, voice).put("note", ""));
        }
        GoStopHints hints = GoStopHints.of((GoStopView) view);
        Optional<GoOrStop> weighed = hints.goOrStop();
        return hints.ranking().stream()
                .limit(HINTED_MOVES)
                .map(ranked -> Choices.of(ranked.move(), view, voice).put("note", note(ranked, weighed, voice)))
                .collect(Collectors.toList());
    }

    private static String note(RankedMove ranked, Optional<GoOrStop> weighed, Speech voice) {
        String expect = voice.say("기대 점수 ", "expect ");
        if (weighed.isPresent() && ranked.move().kind() == GoStopMoveKind.GO) {
            double risk = weighed.get().gobakRisk().mean();
            String percent = risk > 0 && risk < 0.01 ? "<1%" : Math.round(100 * risk) + "%";
            return expect
                    + Speech.estimate(weighed.get().goingOn())
                    + voice.say(", 고박 위험 ", ", risk of gobak ")
                    + percent;
        }
        if (weighed.isPresent() && ranked.move().kind() == GoStopMoveKind.STOP) {
            return voice.say("받을 점수 ", "win ")
                    + voice.points(weighed.get().bill().points());
        }
        return expect + Speech.estimate(ranked.net());
    }
}
