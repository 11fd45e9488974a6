package io.github.hwatu.promises;

import io.github.hwatu.game.Match;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiMatch;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * All that the library writes of a round, by shape. It calls only what is released, so it runs on the released jar too.
 */
public final class Transcript {
    private static final Salt SALT = Salt.parse("00112233445566778899aabbccddeeff");

    private Transcript() {}

    /** The record of a round of any game, under any of the settings that the library has, played at random. */
    public static String anyRecord(long seed) {
        Random random = new Random(seed);
        Match<?> match = switch (random.nextInt(4)) {
            case 0 -> GoStopMatch.of(anyHouse(GoStopRules.matgo(), GoStopRules.class, random), random.nextInt(2));
            case 1 -> GoStopMatch.of(anyHouse(GoStopRules.goStop(), GoStopRules.class, random), random.nextInt(3));
            case 2 ->
                GwangpalgiMatch.of(
                        anyHouse(GwangpalgiRules.forPlayers(random.nextInt(4, 7)), GwangpalgiRules.class, random), 1);
            default ->
                PpongMatch.of(anyHouse(PpongRules.forPlayers(random.nextInt(4, 9)), PpongRules.class, random), 10, 2);
        };
        return Records.write(playOut(match.deal(seed).round().orElseThrow(), random));
    }

    private static <R extends Rules> R anyHouse(Rules standard, Class<R> type, Random random) {
        Rules rules = standard;
        for (Setting setting : standard.settings()) {
            if (random.nextInt(3) == 0) {
                rules = rules.with(
                        setting.name(),
                        setting.name().equals("sets")
                                ? "bidori 4 2Y 4Y 11G / 팔싸리 x2 4Y 7Y"
                                : setting.values()
                                        .get(random.nextInt(setting.values().size())));
            }
        }
        return type.cast(rules);
    }

    private static <M extends Move> Round<M> playOut(Round<M> start, Random random) {
        Round<M> round = start;
        while (!round.isOver()) {
            int seat = random.nextInt(round.rules().players());
            List<M> moves = round.legalMoves(seat);
            round = moves.isEmpty() ? round : round.apply(seat, moves.get(random.nextInt(moves.size())));
        }
        return round;
    }

    /** Each entry is the name of a shape and its JSON, or "text" and a stored form. */
    public static List<Map.Entry<String, String>> of(String text) {
        RoundRecord plain = Records.read(text).withSalt(SALT).withTag("table", "설날");
        RoundRecord record = plain.round() instanceof PpongRound ? plain : forMoney(plain);
        Round<?> round = record.round();
        String game = round.rules().game();
        List<Map.Entry<String, String>> written = new ArrayList<>();
        written.add(
                Map.entry("text", Records.write(record) + Records.writeSealed(record) + Commitment.of(round, SALT)));
        record.settlement().ifPresent(settlement -> written.add(Map.entry("settlement", Json.of(settlement))));
        written.add(Map.entry(game + "-record", Json.of(record)));
        written.add(Map.entry(game + "-result", Json.of(round.result().orElseThrow())));
        for (int count = 0; count <= round.moveCount(); count++) {
            addMoment(round.at(count), written);
        }
        return written;
    }

    /** Some purses are short, so that each cap has something to cut. */
    private static RoundRecord forMoney(RoundRecord plain) {
        Stakes stakes = Stakes.of(100).withLimit(900);
        List<Long> purses = List.of(700L, 9_000L, 250L, 9_000L, 50L, 9_000L)
                .subList(0, plain.round().rules().players());
        return plain.round().moveCount() % 2 == 0
                ? plain.withStakes(stakes)
                : plain.withTerms(HouseTerms.of(stakes).withWinnerCap(true).withCommission(500), purses);
    }

    private static <M extends Move> void addMoment(Round<M> round, List<Map.Entry<String, String>> written) {
        String game = round.rules().game();
        int seat = round.moveCount() % round.rules().players();
        written.add(Map.entry(game + "-view", Json.of(round.viewFor(round.isOver() ? seat : round.seatToMove()))));
        written.add(Map.entry(game + "-view", Json.of(seat == 0 ? round.spectatorView() : round.viewFor(seat))));
        written.add(Map.entry(game + "-events", Json.ofEvents(round.spectatorEvents())));
        for (int viewer = 0; viewer < round.rules().players(); viewer++) {
            written.add(Map.entry(game + "-events", Json.ofEvents(round.eventsFor(viewer))));
        }
        round.defaultMove().ifPresent(move -> written.add(Map.entry(game + "-move", Json.of(move))));
        round.check(seat, round.parseMove("stop"))
                .ifPresent(refusal -> written.add(Map.entry("refusal", Json.of(refusal))));
        if (round instanceof GoStopRound goStop) {
            written.add(Map.entry("text", Records.writeSealed(GoStopRound.from(goStop.position()))));
            written.add(Map.entry("board", Json.of(Board.of(goStop))));
            written.add(Map.entry(
                    "score", Json.of(ScoreCalculator.of(goStop.rules()).score(goStop.pile(seat)))));
        } else if (round instanceof PpongRound ppong) {
            written.add(Map.entry("text", Records.writeSealed(PpongRound.from(ppong.position()))));
        }
    }
}
