package io.github.hwatu.text;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiMatch;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.internal.Checks;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import java.util.ArrayList;
import java.util.List;

/** The heading of a stored match. The records of its rounds follow it. */
final class MatchText {
    private final Line line;

    /** How many records follow, so that a file that was cut short is noticed. */
    final int rounds;

    private final Rules rules;
    private final int leader;
    private final int length;

    MatchText(Block block) {
        line = block.required("match");
        String game = StartText.game(line);
        List<String> keys = new ArrayList<>(List.of("match", "rule", "leader", "rounds"));
        keys.addAll(
                game.equals("ppong")
                        ? List.of("players", "decks", "length")
                        : game.equals("gwangpalgi") ? List.of("players") : List.of());
        block.allowOnly(keys);
        if (!block.moves().isEmpty()) {
            throw block.moves()
                    .get(0)
                    .fault("a match's heading has no moves; start the round's record with \"" + Block.VERSION + "\"");
        }
        rules = block.rules(line.read(() -> standardRules(game, block)), Rules::with);
        leader = block.count("leader", rules.players() - 1);
        length = rules instanceof PpongRules
                ? (int) block.required("length").number(1, Integer.MAX_VALUE)
                : Integer.MAX_VALUE;
        rounds = (int) block.required("rounds").number(0, length);
    }

    private static Rules standardRules(String game, Block block) {
        return switch (game) {
            case "matgo" -> GoStopRules.matgo();
            case "gostop" -> GoStopRules.goStop();
            case "gwangpalgi" ->
                GwangpalgiRules.forPlayers((int) block.required("players").number(4, 6));
            default ->
                PpongRules.forPlayers((int) block.required("players").number(4, 8))
                        .withDecks((int) block.required("decks").number(1, 2));
        };
    }

    static String write(Match<?> match) {
        List<? extends Round<?>> rounds = match.rounds();
        LineWriter out = new LineWriter()
                .line(Block.VERSION, "")
                .line("match", match.rules().game());
        if (!(match instanceof GoStopMatch)) {
            out.line("players", match.rules().players());
        }
        if (match instanceof PpongMatch ppong) {
            out.line("decks", ppong.rules().decks()).line("length", ppong.length());
        }
        out.rules(match.rules())
                .line(
                        "leader",
                        rounds.isEmpty() ? match.leader() : rounds.get(0).leader())
                .line("rounds", rounds.size());
        StringBuilder text = new StringBuilder(out.toString());
        rounds.forEach(round -> text.append('\n').append(Records.write(round)));
        return text.toString();
    }

    HwatuFormatException cutShort(int lacking) {
        return line.fault(
                "the match lacks the last " + lacking + " of its " + rounds + " rounds; was the file cut short?");
    }

    /** The match before its first round. */
    Match<?> start() {
        return start(leader);
    }

    /** A match like this one that starts at a later round, to check the next against in bounded memory. */
    Match<?> from(Round<?> round) {
        return append(start(round.leader()), round);
    }

    private Match<?> start(int first) {
        if (rules instanceof GoStopRules goStop) {
            return GoStopMatch.of(goStop, first);
        }
        return rules instanceof PpongRules ppong
                ? PpongMatch.of(ppong, length, first)
                : GwangpalgiMatch.of((GwangpalgiRules) rules, first);
    }

    static Match<?> append(Match<?> match, Round<?> round) {
        Checks.require(
                round.rules().equals(match.rules()), () -> "the round's game and rules are not those of the match");
        if (match instanceof GoStopMatch goStop) {
            return goStop.append((GoStopRound) round);
        }
        return match instanceof PpongMatch ppong
                ? ppong.append((PpongRound) round)
                : ((GwangpalgiMatch) match).append((GwangpalgiRound) round);
    }
}
