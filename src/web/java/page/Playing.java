package page;

import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiMatch;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A match against the bots. The page keeps it as the library's sealed text, and sends that with each call. */
final class Playing {
    /** The last match that was written, so that an evening of rounds is not replayed for each move. */
    private static Map<String, Match<?>> latest = Map.of();

    private final Request request;
    private final Match<?> match;
    private final Opponents opponents;
    private final Speech voice;

    Playing(Request request) {
        this(request, stored(request.text("match")));
    }

    private Playing(Request request, Match<?> match) {
        if (request.number("level") < 1 || request.number("level") > 5) {
            throw request.misread("level", "1부터 5까지의 수", "from 1 to 5");
        }
        this.request = request;
        this.match = match;
        this.opponents = new Opponents(request.number("level"));
        this.voice = request.voice().amongBots(match.rules().players());
    }

    private static Match<?> stored(String text) {
        Match<?> match = latest.containsKey(text) ? latest.get(text) : Records.readMatch(text);
        if (!match.round().isPresent() || match instanceof GwangpalgiMatch) {
            throw Request.refusal("이 페이지에서 치던 게임이 아닙니다", "it is no game that this page was playing");
        }
        return match;
    }

    static Fields start(Request request) {
        return new Playing(request, Games.match(request.rules())).deal();
    }

    Fields resume() {
        return frame(match, false);
    }

    Fields deal() {
        return frame(match.deal(request.seed()), true);
    }

    Fields move() {
        Round<?> round = match.round().get();
        return after(opponents.answerTo(round, round.parseMove(request.text("move"))));
    }

    Fields opponent() {
        return after(opponents.move(match.round().get()));
    }

    Fields hint() {
        return new Fields().objects("advice", Advice.of(match.round().get().viewFor(Opponents.YOU), voice));
    }

    /** Goes back to just before the person's last move. */
    Fields undo() {
        int count = yourLastMove(match.round().get());
        int earlier = match.rounds().size() - 1;
        if (match instanceof PpongMatch ppong) {
            PpongMatch again = PpongMatch.of(
                    ppong.rules(), ppong.length(), ppong.rounds().get(0).leader());
            for (PpongRound round : ppong.rounds().subList(0, earlier)) {
                again = again.append(round);
            }
            return frame(again.append(ppong.round().get().at(count)), false);
        }
        GoStopMatch goStop = (GoStopMatch) match;
        GoStopMatch again =
                GoStopMatch.of(goStop.rules(), goStop.rounds().get(0).leader());
        for (GoStopRound round : goStop.rounds().subList(0, earlier)) {
            again = again.append(round);
        }
        return frame(again.append(goStop.round().get().at(count)), false);
    }

    /** The number of moves before it, or -1 if there is none. */
    private static int yourLastMove(Round<?> round) {
        return round.history().stream()
                .map(SeatMove::seat)
                .collect(Collectors.toList())
                .lastIndexOf(Opponents.YOU);
    }

    private Fields after(SeatMove<?> made) {
        return frame(match.apply(made.seat(), made.move().toString()), true);
    }

    private Fields frame(Match<?> now, boolean hasMoved) {
        String text = Records.writeSealed(now);
        latest = Map.of(text, now);
        Round<?> round = now.round().get();
        View<?> view = round.viewFor(Opponents.YOU);
        boolean isYours = opponents.waitForYou(round);
        List<? extends Move> moves = isYours ? view.legalMoves() : List.of();
        Fields frame = new Fields()
                .put("match", text)
                .put("title", title(now))
                .put("scene", Scenes.of(view, voice))
                .objects("beats", hasMoved ? Beats.of(round, Opponents.YOU, voice) : List.of())
                .texts("told", hasMoved ? List.of() : Beats.toldSoFar(round, Opponents.YOU, voice))
                .objects("choices", moves, move -> Choices.of(move, view, voice))
                .put("mayPass", isYours && round.seatToMove() != Opponents.YOU)
                .put("mayUndo", yourLastMove(round) >= 0)
                .put("mayDeal", now.canDeal())
                .texts("totals", now.totals(), now instanceof PpongMatch ? Speech::grouped : Speech::signed);
        if (moves.contains(GoStopMove.stop())) {
            frame.put(
                    "ifStopped",
                    voice.points(GoStopHints.of((GoStopView) view)
                            .billIfStopped(Opponents.YOU)
                            .points()));
        }
        if (now instanceof PpongMatch ppong && ppong.isOver()) {
            frame.texts("places", ppong.places(), Object::toString);
        }
        return round.isOver() ? frame.put("outcome", Outcomes.of(round, voice)).put("record", record(round)) : frame;
    }

    private String title(Match<?> now) {
        String number = now.rounds().size() + (now instanceof PpongMatch ppong ? "/" + ppong.length() : "");
        return voice.wording.game(now.rules()) + voice.say(" " + number + "판", ", round " + number);
    }

    /** The tag tells a replay, here and in {@code hwatu review}, that seat 0 was a person among bots. */
    private String record(Round<?> round) {
        return Records.writeSealed(RoundRecord.of(round).withTag("opponent", "level-" + request.number("level")));
    }
}
