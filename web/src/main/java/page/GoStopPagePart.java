package page;

import io.github.hwatu.bot.GoOrStop;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.bot.RankedMove;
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
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** 맞고, 고스톱 and 광팔기 on the page. 광팔기 can be replayed, and not played. */
final class GoStopPagePart implements PagePart {
    private static final int HINTED_MOVES = 3;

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
            default -> Optional.empty();
        };
    }

    @Override
    public boolean isPlayable(Rules rules) {
        return rules instanceof GoStopRules;
    }

    @Override
    public Lineup lineup(int level, long seed, int players) {
        return GoStopBots.lineup(Collections.nCopies(players, GoStopBots.level(level, seed)));
    }

    @Override
    public Fields scene(Fields scene, View<?> view, Speech voice) {
        return GoStopScenes.of(scene, view, voice);
    }

    @Override
    public Fields beat(Event event, Speech voice) {
        return GoStopBeats.beat(event, voice);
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
        Optional<GoStopView> table =
                view instanceof GwangpalgiView seated ? seated.play() : Optional.of((GoStopView) view);
        return choice.put("label", own.placement().map(voice::name).orElse(voice.name(move.kind())))
                .cards("cards", table.map(each -> played(own, each)).orElse(CardSet.empty()))
                .cards(
                        "takes",
                        table.map(each -> GoStopHints.of(each).takes(own)).orElse(CardSet.empty()));
    }

    private static CardSet played(GoStopMove move, GoStopView view) {
        return (move.kind() == GoStopMoveKind.BOMB ? CardSet.ofMonth(move.month()) : Choices.setOf(move.card()))
                .intersection(view.hand());
    }

    @Override
    public List<Fields> advice(View<?> view, Speech voice) {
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
            return voice.say("받을 점수 ", "win ") + voice.points(weighed.get().stopping());
        }
        return expect + Speech.estimate(ranked.net());
    }

    @Override
    public Fields outcome(Fields outcome, Round<?> round, Speech voice) {
        return GoStopOutcomes.of(outcome, round.result().get(), voice);
    }

    @Override
    public String roundNumber(Match<?> match) {
        return String.valueOf(match.rounds().size());
    }

    @Override
    public Fields standing(Fields frame, Match<?> match, List<? extends Move> moves, Speech voice) {
        if (moves.contains(GoStopMove.stop())) {
            GoStopView view = ((GoStopMatch) match).round().get().viewFor(Playing.YOU);
            frame.put(
                    "ifStopped", voice.points(view.resultIfStopped(Playing.YOU).net(Playing.YOU)));
        }
        return frame.texts("totals", match.totals(), Speech::signed);
    }

    @Override
    public Match<?> rewound(Match<?> match, int moveCount) {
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
