package page;

import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.ppong.PpongMove;
import java.util.List;
import java.util.Optional;

/** A move as the page offers it: its label, the cards of the hand that make it, and the floor cards that it takes. */
final class Choices {
    private Choices() {}

    static Fields of(Move move, View<?> view, Speech voice) {
        Fields choice = new Fields()
                .put("move", move.toString())
                .put("kind", move.kind().id());
        if (move instanceof PpongMove ppong) {
            String label =
                    voice.name(move.kind()) + (ppong.declaresBagaji() ? voice.say(", 바가지 선언", " with bagaji") : "");
            return choice.put("label", label)
                    .cards("cards", setOf(ppong.card()))
                    .cards("takes", List.of());
        }
        GoStopMove goStop = (GoStopMove) move;
        Optional<GoStopView> table =
                view instanceof GwangpalgiView seated ? seated.play() : Optional.of((GoStopView) view);
        return choice.put("label", goStop.placement().map(voice::name).orElse(voice.name(move.kind())))
                .cards("cards", table.map(each -> played(goStop, each)).orElse(CardSet.empty()))
                .cards(
                        "takes",
                        table.map(each -> GoStopHints.of(each).takes(goStop)).orElse(CardSet.empty()));
    }

    private static CardSet played(GoStopMove move, GoStopView view) {
        return (move.kind() == GoStopMoveKind.BOMB ? CardSet.ofMonth(move.month()) : setOf(move.card()))
                .intersection(view.hand());
    }

    private static CardSet setOf(Optional<Card> card) {
        return card.map(CardSet.empty()::with).orElse(CardSet.empty());
    }
}
