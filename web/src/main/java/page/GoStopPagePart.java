package page;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.GoStopExpert;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.bot.RankedMove;
import io.github.hwatu.bot.ReviewedChoice;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiMatch;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** 맞고, 고스톱 and 광팔기 on the page. */
final class GoStopPagePart implements PagePart {

    @Override
    public boolean isFor(Rules rules) {
        return rules instanceof GoStopRules || rules instanceof GwangpalgiRules;
    }

    @Override
    public Optional<Rules> preset(Request request) {
        return switch (request.text("preset")) {
            case "matgo" -> Optional.of(GoStopRules.matgo());
            case "online" -> Optional.of(GoStopRules.matgoOnline());
            case "room" -> Optional.of(GoStopRules.matgoRoom());
            case "gostop" -> Optional.of(GoStopRules.goStop());
            case "gwangpalgi" -> Optional.of(GwangpalgiRules.forPlayers(request.number("players")));
            default -> Optional.empty();
        };
    }

    @Override
    public Lineup lineup(int level, long seed, int players, int effort, Caps caps) {
        GoStopBot bot = GoStopBots.level(level, seed, caps);
        return GoStopBots.lineup(
                Collections.nCopies(players, bot instanceof GoStopExpert expert ? expert.withEffort(effort) : bot));
    }

    @Override
    public Fields scene(Fields scene, View<?> view, Speech voice) {
        return GoStopScenes.of(scene, view, voice);
    }

    @Override
    public Fields beat(Event event, Round<?> after, Speech voice) {
        return GoStopBeats.beat(event, after, voice);
    }

    @Override
    public Kind kindOf(Event event) {
        return GoStopBeats.shown(event).kind();
    }

    @Override
    public List<Fields> cueBeats(Round<?> round, int viewer, Speech voice) {
        return GoStopBeats.cues(round, viewer).stream()
                .map(cue -> GoStopBeats.cue(cue, voice))
                .collect(Collectors.toList());
    }

    @Override
    public List<String> cueTexts(Round<?> round, int viewer, Speech voice) {
        return GoStopBeats.cues(round, viewer).stream()
                .map(voice.wording::describe)
                .collect(Collectors.toList());
    }

    @Override
    public Fields choice(Fields choice, Move move, View<?> view, Speech voice) {
        GoStopMove own = (GoStopMove) move;
        Optional<GoStopView> table = play(view);
        return choice.put("label", own.placement().map(voice::name).orElse(voice.name(move.kind())))
                .put("note", GoStopNotes.effect(own, view, voice))
                .cards("cards", table.map(each -> played(own, each)).orElse(CardSet.empty()))
                .cards(
                        "takes",
                        table.map(each -> GoStopHints.of(each).takes(own)).orElse(CardSet.empty()));
    }

    private static CardSet played(GoStopMove move, GoStopView view) {
        return (move.kind() == GoStopMoveKind.BOMB ? CardSet.ofMonth(move.month()) : Choices.setOf(move.card()))
                .intersection(view.hand());
    }

    /** The round itself, which a table of 광팔기 has once three seats are in. */
    static Optional<GoStopView> play(View<?> view) {
        return view instanceof GwangpalgiView seated ? seated.play() : Optional.of((GoStopView) view);
    }

    @Override
    public List<Fields> advice(View<?> view, int effort, Caps caps, Speech voice) {
        return GoStopNotes.advice(view, effort, caps, voice);
    }

    @Override
    public String odds(ReviewedChoice<?> choice, int effort, Speech voice) {
        List<RankedMove> ranking = play(choice.view())
                .map(view -> GoStopHints.of(view).withEffort(effort).ranking())
                .orElse(List.of());
        Function<Move, String> chance = move -> ranking.stream()
                .filter(ranked -> ranked.move().equals(move))
                .map(ranked -> voice.wording.percent(ranked.chanceOfWinning()))
                .collect(Collectors.joining());
        return ranking.isEmpty()
                ? ""
                : voice.say("이길 확률 ", "Chance of winning: ") + chance.apply(choice.made()) + " → "
                        + chance.apply(choice.best());
    }

    @Override
    public Fields outcome(Fields outcome, Round<?> round, Speech voice) {
        return GoStopOutcomes.of(outcome, round, voice);
    }

    @Override
    public String roundNumber(Match<?> match) {
        return String.valueOf(match.rounds().size());
    }

    @Override
    public Fields standing(Fields frame, Match<?> match, List<? extends Move> moves, Speech voice) {
        if (moves.contains(GoStopMove.stop())) {
            GoStopView view = play(match.round().get().viewFor(Playing.YOU)).get();
            frame.put(
                    "ifStopped",
                    voice.points(view.resultIfStopped(view.seatToMove()).net(view.seatToMove())));
        }
        return frame.texts("totals", match.totals(), Speech::signed);
    }

    @Override
    public Match<?> rewound(Match<?> match, int moveCount) {
        if (match instanceof GwangpalgiMatch table) {
            GwangpalgiMatch again =
                    GwangpalgiMatch.of(table.rules(), table.rounds().get(0).leader());
            for (GwangpalgiRound round :
                    table.rounds().subList(0, table.rounds().size() - 1)) {
                again = again.append(round);
            }
            return again.append(table.round().get().at(moveCount));
        }

        List<GoStopRound> rounds = ((GoStopMatch) match).rounds();
        GoStopMatch again = GoStopMatch.of(rounds.get(0).rules(), rounds.get(0).leader());
        for (GoStopRound round : rounds.subList(0, rounds.size() - 1)) {
            again = again.append(round);
        }
        return again.append(rounds.get(rounds.size() - 1).at(moveCount));
    }

    @Override
    public Optional<Fields> sheet(Fields table, Sheet sheet, Speech voice) {
        return sheet instanceof ScoreSheet own ? Optional.of(GoStopSheets.of(table, own, voice)) : Optional.empty();
    }
}
