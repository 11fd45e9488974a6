package io.github.hwatu.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.Sampler;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.room.Message;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Wording;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Any text is refused, or is read as a value that comes back again and that a client can use. */
public final class JsonFuzzer {
    static final List<Rules> TABLES = List.of(
            GoStopRules.matgoRoom().withForfeits(true),
            GoStopRules.goStop()
                    .withShodang(true)
                    .withHeodangPoints(3)
                    .withYeokgo(true)
                    .withGukjin(GukjinRule.ASKED),
            GwangpalgiRules.forPlayers(5).withYeonsa(true),
            PpongRules.forPlayers(3).withDecks(1));

    private JsonFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        readAll(new String(input, UTF_8));
    }

    public static void readAll(String json) {
        if (isMalformed(json)) {
            return;
        }
        comesBack(json, Json::readView, Json::of).ifPresent(JsonFuzzer::use);
        comesBack(json, Message::fromJson, Message::toJson)
                .ifPresent(message -> message.recordMatches(List.of(message)));
        comesBack(json, Json::readRules, Json::ofRules);
        comesBack(json, Json::readWin, Json::of).ifPresent(JsonFuzzer::bill);
        comesBack(json, Json::readBill, Json::of).ifPresent(Wording.korean()::receipt);
        comesBack(json, Json::readSettlement, Json::of);
        for (Rules rules : TABLES) {
            comesBack(json, text -> Json.readEvents(rules, text), Json::ofEvents)
                    .ifPresent(events -> events.forEach(Wording.english()::describe));
            comesBack(json, text -> Json.readResult(rules, text), Json::of).ifPresent(Wording.korean()::describe);
            comesBack(json, text -> Json.readMove(rules, text), Json::of);
            comesBack(json, text -> Json.readViolation(rules, text), Json::of);
        }
    }

    /** Most of what a fuzzer makes is no JSON at all, which one reader can tell as well as twenty. */
    private static boolean isMalformed(String json) {
        try {
            Json.readRules(json);
            return false;
        } catch (HwatuFormatException refusal) {
            return refusal.code().equals("json-malformed");
        }
    }

    private static <T> Optional<T> comesBack(String json, Function<String, T> read, Function<T, String> write) {
        Optional<T> value = Fuzzing.unlessRefused(HwatuFormatException.class, () -> read.apply(json));
        value.ifPresent(
                first -> Fuzzing.require(read.apply(write.apply(first)).equals(first), "it does not come back"));
        return value;
    }

    private static void bill(Win win) {
        for (Rules rules : TABLES) {
            if (rules instanceof GoStopRules table) {
                ScoreCalculator calculator = ScoreCalculator.of(table);
                Fuzzing.unlessRefused(HwatuException.class, () -> calculator.bill(win))
                        .ifPresent(bill -> calculator.warningsFor(win));
            }
        }
    }

    private static void use(View<?> view) {
        if (view instanceof GwangpalgiView table) {
            table.play().ifPresent(JsonFuzzer::use);
        } else if (view instanceof GoStopView goStop && !view.isOver()) {
            playOut(Sampler.sample(goStop, 1));
            if (!view.legalMoves().isEmpty()) {
                Fuzzing.require(
                        view.legalMoves().contains(GoStopBots.greedy().choose(goStop)), "the bot's move is not legal");
            }
        } else if (view instanceof PpongView ppong && !view.isOver()) {
            playOut(Sampler.sample(ppong, 1));
        }
    }

    private static void playOut(Round<?> start) {
        Round<?> round = start;
        while (!round.isOver()) {
            round = round.applyDefault();
        }
        Fuzzing.require(round.result().isPresent(), "the round has no result");
    }
}
