package io.github.hwatu.cli.play;

import io.github.hwatu.bot.Danger;
import io.github.hwatu.bot.Estimate;
import io.github.hwatu.bot.GoOrStop;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.bot.OwnSetProgress;
import io.github.hwatu.bot.RankedMove;
import io.github.hwatu.bot.SetProgress;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.cli.support.CardFaces;
import io.github.hwatu.cli.support.GoStopCommandPart;
import io.github.hwatu.cli.support.ReviewReport;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.text.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** What {@code hint} prints in 맞고 and 고스톱. */
final class GoStopAdvice {
    private static final int HINTED_MOVES = 3;
    private static final String INDENT = "     ";

    private final GoStopView view;
    private final GoStopHints hints;
    private final CardFaces faces;
    private final Terminal terminal;

    GoStopAdvice(GoStopView view, CardFaces faces) {
        this.view = view;
        this.hints = GoStopHints.of(view);
        this.faces = faces;
        this.terminal = faces.terminal;
    }

    void print(List<String> names) {
        List<RankedMove> ranking = hints.ranking();
        Optional<GoOrStop> weighed = hints.goOrStop();
        Wording wording = terminal.wording().withNames(names);
        for (RankedMove ranked : ranking.subList(0, Math.min(HINTED_MOVES, ranking.size()))) {
            String note = weighed.map(both -> goOrStop(both, ranked)).orElse(expect(ranked.net()));
            String choice = (weighed.isPresent() && ranked.equals(ranking.get(0)))
                    ? terminal.say(". 고수의 선택", "; the expert's choice")
                    : "";
            printMove(
                    ranked.move(),
                    note
                            + terminal.say(", 이길 확률 ", ", chance of winning ")
                            + terminal.wording().percent(ranked.chanceOfWinning())
                            + choice);
            if (!ranked.reasons().isEmpty() && !ranked.move().equals(GoStopMove.stop())) {
                terminal.sentence(INDENT, ReviewReport.inWords(ranked.reasons(), wording, faces));
            }
        }
        printThreats(names);
    }

    private String goOrStop(GoOrStop weighed, RankedMove ranked) {
        if (ranked.move().equals(GoStopMove.go())) {
            return expect(weighed.goingOn())
                    + terminal.say(", 고박 위험 ", ", risk of gobak ")
                    + terminal.wording().percent(weighed.gobakRisk().mean());
        }
        if (ranked.move().equals(GoStopMove.stop())) {
            return terminal.say("받을 점수 ", "win ") + terminal.points(weighed.stopping());
        }
        return expect(ranked.net());
    }

    private String expect(Estimate net) {
        return terminal.say("기대 점수 ", "expect ")
                + String.format(Locale.ROOT, "%+.1f ± %.1f", net.mean(), net.standardError());
    }

    private void printMove(GoStopMove move, String note) {
        String number = String.format(Locale.ROOT, "%3d) ", view.legalMoves().indexOf(move) + 1);
        terminal.fill(
                number,
                INDENT,
                List.of((new GoStopCommandPart().inFull(move, faces) + ": " + note).split(" ", -1)),
                " ");
    }

    private void printThreats(List<String> names) {
        for (int seat = 0; seat < names.size(); seat++) {
            for (SetProgress set : hints.sets(seat)) {
                if (!set.isDead()) {
                    printIfNear(
                            names.get(seat),
                            terminal.say(set.set().koreanName(), set.set().romanizedName()),
                            set.missing());
                }
            }
            for (OwnSetProgress set : hints.ownSets(seat)) {
                if (!set.isDead()) {
                    printIfNear(names.get(seat), set.set().name(), set.missing());
                }
            }
            warn(names.get(seat), hints.pibak(seat), FactorKind.PIBAK);
            warn(names.get(seat), hints.gwangbak(seat), FactorKind.GWANGBAK);
            warn(names.get(seat), hints.ttibak(seat), FactorKind.TTIBAK);
        }
        if (!hints.deadSets().isEmpty()) {
            terminal.sentence(
                    "  ",
                    terminal.say("깨진 약: ", "Dead sets: ")
                            + hints.deadSets().stream()
                                    .map(set -> terminal.say(set.koreanName(), set.romanizedName()))
                                    .collect(Collectors.joining(", ")));
        }
    }

    private void printIfNear(String player, String set, CardSet missing) {
        if (missing.size() == 1) {
            String card = faces.inLine(missing.toString());
            terminal.sentence(
                    "  ", player + ": " + terminal.say(set + "까지 " + card + " 한 장", set + " lacks only " + card));
        }
    }

    private void warn(String name, Danger danger, FactorKind bak) {
        if (danger == Danger.DUE) {
            terminal.sentence(
                    "  ",
                    name
                            + terminal.say(": 지금 지면 ", ": a loss now would be ")
                            + terminal.wording().name(bak));
        }
    }
}
