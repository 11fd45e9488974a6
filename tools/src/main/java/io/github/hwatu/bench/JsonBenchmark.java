package io.github.hwatu.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * A view as JSON, both ways, beside Jackson with the same JSON as a tree. The views are from the first 20 moves of
 * rounds.
 */
public class JsonBenchmark extends Timed {
    private static final int VIEWS = 256;

    /** The tables that are measured. */
    public enum Table {
        MATGO(GoStopRules.matgo()),
        ROOM(GoStopRules.matgoRoom()),
        GOSTOP(GoStopRules.goStop()),
        GWANGPALGI(GwangpalgiRules.forPlayers(5)),
        PPONG(PpongRules.forPlayers(4));

        @SuppressWarnings("ImmutableEnumChecker") // All rules are immutable.
        private final Rules rules;

        Table(Rules rules) {
            this.rules = rules;
        }
    }

    @Param
    public Table table;

    private final ObjectMapper jackson = new ObjectMapper();
    private final List<View<?>> views = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private final List<JsonNode> trees = new ArrayList<>();
    private int at;

    @Setup
    public void setUp() throws IOException {
        while (views.size() < VIEWS) {
            Round<?> round =
                    Games.match(table.rules).deal(random.nextLong()).round().orElseThrow();
            for (int moves = random.nextInt(20); moves > 0 && !round.isOver(); moves--) {
                round = round.applyDefault();
            }
            View<?> view = round.viewFor(random.nextInt(table.rules.players()));
            views.add(view);
            texts.add(Json.of(view));
            trees.add(jackson.readTree(Json.of(view)));
        }
    }

    private int next() {
        at = (at + 1) % VIEWS;
        return at;
    }

    @Benchmark
    public String write() {
        return Json.of(views.get(next()));
    }

    @Benchmark
    public String jacksonWrite() throws IOException {
        return jackson.writeValueAsString(trees.get(next()));
    }

    @Benchmark
    public View<?> read() {
        return Json.readView(texts.get(next()));
    }

    @Benchmark
    public JsonNode jacksonRead() throws IOException {
        return jackson.readTree(texts.get(next()));
    }
}
