package loop;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.card.Card;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.text.Wording;
import java.util.function.Function;

/** Shows a round of each game as a spectator sees it. */
public final class GameLoop {
    private GameLoop() {}

    private static <M extends Move> void show(Round<M> start, Function<Round<M>, M> player) {
        Round<M> round = start;
        while (!round.isOver()) {
            round = round.apply(round.seatToMove(), player.apply(round));
            round.spectatorEvents()
                    .forEach(event -> System.out.println(Wording.english().describe(event)));
        }
    }

    public static void main(String[] args) {
        GoStopRules goStop = GoStopRules.goStop();
        show(
                GoStopRound.deal(goStop, goStop.deck().shuffled(42L)),
                round -> GoStopBots.greedy().choose((GoStopView) round.viewFor(round.seatToMove())));
        PpongRules ppong = PpongRules.forPlayers(4);
        show(
                PpongRound.deal(ppong, ppong.deck().shuffled(42L)),
                round -> round.defaultMove().orElseThrow());
        System.out.println("In the module " + Card.class.getModule().getName());
    }
}
