package page;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.View;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A match against the bots. The page keeps it as the library's sealed text, and sends that with each call. */
final class Playing {
    static final int YOU = 0;

    /** The bots choose alike whenever they see the same, so a reload changes nothing. */
    private static final long BOT_SEED = 0;

    /** The last match that was written, so that an evening of rounds is not replayed for each move. */
    private static Map<String, Match<?>> latest = Map.of();

    private final Request request;
    private final Match<?> match;
    private final PagePart game;
    private final Lineup lineup;
    private final Speech voice;
    private final Caps caps;

    /**
     * For each choice of the person's in this round that the record does not show, the number of moves that had been
     * made by then. Those are the claims that they let go, and the draws and stops that a bot's claim came before.
     */
    private final List<Integer> passes;

    Playing(Request request) {
        this(request, stored(request.text("match")));
    }

    private Playing(Request request, Match<?> match) {
        if (request.number("level") < 1 || request.number("level") > 5) {
            throw request.misread("level", "1부터 5까지의 수", "from 1 to 5");
        }
        this.request = request;
        this.match = match;
        this.game = PagePart.of(match.rules());
        this.caps = Purses.caps(Purses.of(match, request));
        this.passes = Stream.of(request.text("passes").split(" ", -1))
                .filter(count -> count.matches("[0-9]{1,6}"))
                .map(Integer::valueOf)
                .collect(Collectors.toList());
        this.lineup = game.lineup(
                        request.number("level"), BOT_SEED, match.rules().players(), request.effort(), caps)
                .withPerson(YOU);
        this.voice = request.voice().amongBots(match.rules().players());
    }

    private static Match<?> stored(String text) {
        Match<?> match = latest.containsKey(text) ? latest.get(text) : Records.readMatch(text);
        if (!match.round().isPresent()) {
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
        passes.clear();
        return frame(match.deal(request.seed()), true);
    }

    Fields move() {
        Round<?> round = match.round().get();
        return after(lineup.resolve(round, YOU, round.parseMove(request.text("move"))));
    }

    /** The bots' next move, where the person has none or has passed on a discard. */
    Fields opponent() {
        Round<?> round = match.round().get();
        return after(lineup.nextMove(round, Set.of(YOU))
                .orElseThrow(() -> Request.refusal("상대가 낼 차례가 아닙니다", "no bot has a move")));
    }

    Fields hint() {
        return new Fields()
                .objects("advice", game.advice(match.round().get().viewFor(YOU), request.effort(), caps, voice));
    }

    /** Goes back to where the person last chose, whether or not a move of theirs came of it. */
    Fields undo() {
        int moves = yourLastChoice(match.round().get());
        passes.removeIf(count -> count >= moves);
        return frame(game.rewound(match, moves), false);
    }

    /** The number of moves before it, or -1 if there is none. */
    private int yourLastChoice(Round<?> round) {
        int moved = round.history().stream()
                .map(SeatMove::seat)
                .collect(Collectors.toList())
                .lastIndexOf(YOU);
        return passes.stream().reduce(moved, Math::max);
    }

    private Fields after(SeatMove<?> made) {
        Round<?> round = match.round().get();
        if (lineup.seatToAct(round) == YOU && made.seat() != YOU) {
            passes.add(round.moveCount());
        }
        return frame(match.apply(made.seat(), made.move().toString()), true);
    }

    private Fields frame(Match<?> now, boolean hasMoved) {
        String text = Records.writeSealed(now);
        latest = Map.of(text, now);
        Round<?> round = now.round().get();
        View<?> view = round.viewFor(YOU);
        boolean isYours = lineup.seatToAct(round) == YOU;
        List<? extends Move> moves = isYours ? view.legalMoves() : List.of();
        Optional<Purses> purses = Purses.of(now, request);
        Fields frame = new Fields()
                .put("match", text)
                .put("passes", passes.stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .put("title", title(now))
                .put("scene", Scenes.of(view, voice))
                .objects("beats", hasMoved ? Beats.of(round, YOU, voice) : List.of())
                .texts("told", hasMoved ? List.of() : Beats.toldSoFar(round, YOU, voice))
                .objects("choices", moves, move -> Choices.of(move, view, voice))
                .put("mayPass", isYours && round.seatToMove() != YOU)
                .put("mayUndo", yourLastChoice(round) >= 0)
                .put(
                        "mayDeal",
                        now.canDeal()
                                && purses.map(known -> !known.now.contains(0L)).orElse(true));
        purses.ifPresent(known -> known.addTo(frame, round, voice));
        game.standing(frame, now, moves, voice);
        return round.isOver()
                ? frame.put("outcome", Outcomes.of(round, voice)).put("record", record(round, purses))
                : frame;
    }

    private String title(Match<?> now) {
        String number = game.roundNumber(now);
        return voice.game(now.rules()) + voice.say(" " + number + "판", ", round " + number);
    }

    /** The tag tells a replay, here and in {@code hwatu review}, that seat 0 was a person among bots. */
    private String record(Round<?> round, Optional<Purses> purses) {
        RoundRecord record = RoundRecord.of(round).withTag("opponent", "level-" + request.number("level"));
        return Records.writeSealed(
                purses.map(known -> record.withTerms(known.terms, known.before)).orElse(record));
    }
}
