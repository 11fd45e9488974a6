package io.github.hwatu.room;

import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.games.Formats;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.ExactText;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.time.Duration;
import java.util.List;

/** A table's rules and settings as lines of a journal: in its heading, and in an input that changes the table. */
final class SetupLines {
    static final long MOST = Long.MAX_VALUE / 4;

    private static final String RULE = "rule ";

    private SetupLines() {}

    static LineWriter write(Rules rules) {
        LineWriter out = new LineWriter();
        Formats.writeTable(rules, new LineWriter()).lines().forEach(line -> out.line(inAscii(line), ""));
        return out;
    }

    /** A table's own set has a name in the user's own words. The rest of a line never needs an escape. */
    private static String inAscii(String line) {
        StringBuilder ascii = new StringBuilder();
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            ascii.append(c > '~' || "+;|\\".indexOf(c) >= 0 ? Text.escape(c) : String.valueOf(c));
        }
        return ascii.toString();
    }

    static Line line(long number, String words) {
        return Line.of(number, words.startsWith(RULE) ? ExactText.unescape(words) : words);
    }

    static Rules readRules(Block lines) {
        return lines.rules(Formats.namedBy(lines.required("game")).readTable(lines));
    }

    private static List<TimeSetting> times(JournalVersion version) {
        return Lists.filter(List.of(TimeSetting.values()), version::stores);
    }

    static void write(RoomSettings settings, JournalVersion version, LineWriter out) {
        times(version).forEach(time -> out.line(time.id(), settings.millis(time)));
        settings.timesFor().forEach((question, millis) -> out.line("time-for " + question.id(), millis));
        out.line("claims", settings.collectsClaims() ? "collected" : "first")
                .line("stake", settings.stakes().coinsPerPoint());
        settings.stakes().limit().ifPresent(limit -> out.line("limit", limit));
        if (settings.terms().winnerCap()) {
            out.line("winner-cap", "on");
        }
        if (settings.terms().commission() > 0) {
            out.line("commission", settings.terms().commission());
        }
        out.line("first-leader", settings.start().leader());
        settings.start().length().ifPresent(length -> out.line("length", length));
    }

    static RoomSettings readSettings(Block lines, JournalVersion version) {
        RoomSettings timed = RoomSettings.standard();
        for (TimeSetting time : times(version)) {
            timed = timed.with(time, Duration.ofMillis(lines.required(time.id()).number(0, MOST)));
        }
        for (Line line : lines.all("time-for")) {
            List<String> words = line.words(2, "time-for turn 5000");
            timed = timed.withTimeToAnswer(
                    line.kind(words.get(0), RoomParts.allTimedQuestions()),
                    Duration.ofMillis(Script.number(words.get(1))));
        }
        Stakes stakes = Stakes.of(lines.required("stake").number(0, MOST));
        MatchStart start = MatchStart.standard().withLeader(lines.count("first-leader", Integer.MAX_VALUE));
        return timed.withCollectedClaims(lines.required("claims").words().contains("collected"))
                .withStakes(lines.optional("limit")
                        .map(limit -> stakes.withLimit(limit.number(0, MOST)))
                        .orElse(stakes))
                .withWinnerCap(lines.optional("winner-cap").isPresent())
                .withCommission(lines.count("commission", Integer.MAX_VALUE))
                .withStart(lines.optional("length")
                        .map(length -> start.withLength((int) length.number(1, Integer.MAX_VALUE)))
                        .orElse(start));
    }
}
