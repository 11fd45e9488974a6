package validator;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.text.Records;
import java.util.List;

/** Answers what clients send, and keeps only a record between messages. */
public final class MoveValidator {
    private String stored;

    private MoveValidator(GoStopRound round) {
        stored = Records.write(round);
    }

    private String answer(int seat, String text, int step) {
        GoStopRound round = Records.readGoStop(stored);
        try {
            stored = Records.write(round.apply(seat, GoStopMove.parse(text), step));
            return "accepted";
        } catch (IllegalMoveException refused) {
            return refused.violation().code().id();
        } catch (HwatuFormatException unreadable) {
            return "unreadable";
        }
    }

    public static void main(String[] args) {
        GoStopRules rules = GoStopRules.matgo();
        MoveValidator table =
                new MoveValidator(GoStopRound.deal(rules, rules.deck().shuffled(3L)));
        System.out.println(List.of(
                table.answer(0, "play 2G", 0),
                table.answer(1, "play 1G", 0),
                table.answer(0, "play 1G", 0),
                table.answer(0, "play 1G", 0)));
    }
}
