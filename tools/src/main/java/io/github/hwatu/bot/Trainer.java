package io.github.hwatu.bot;

import io.github.hwatu.bot.network.Learner;
import io.github.hwatu.bot.network.Network;
import io.github.hwatu.bot.network.WeightsFile;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.SplitMix;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.ObjIntConsumer;

/**
 * Makes the weights that the library ships, by self-play from a seed. The networks for two and for three players learn
 * apart, each on a thread of its own, so the same arguments give the same bytes.
 */
public final class Trainer {
    private static final long SEED = 1;
    private static final int ROUNDS = 4_000_000;
    private static final Path FOLDER = Path.of("src/main/resources/io/github/hwatu/bot/network");

    /** The rate of learning falls in a straight line, from this to a fiftieth of it. */
    private static final float FIRST_RATE = 0.003f;

    private static final float POLISHING_RATE = 0.0012f;
    private static final int ROUNDS_TO_A_POLISH = 5;

    private static final int REPORTS = 20;
    private static final int DEALS_TO_A_REPORT = 1_000;

    private Trainer() {}

    /** Takes the seed, the rounds for each network, and the folder to write to. Any of them may be left off the end. */
    public static void main(String[] arguments) throws IOException {
        long seed = arguments.length > 0 ? Long.parseLong(arguments[0]) : SEED;
        int rounds = arguments.length > 1 ? Integer.parseInt(arguments[1]) : ROUNDS;
        Path folder = Files.createDirectories(arguments.length > 2 ? Path.of(arguments[2]) : FOLDER);
        List<GoStopRules> games = List.of(GoStopRules.matgo(), GoStopRules.goStop());
        List<byte[]> weights = games.parallelStream()
                .map(rules -> WeightsFile.bytes(
                        train(rules, seed, rounds, (network, done) -> report(rules, network, done, rounds))))
                .toList();
        for (int game = 0; game < games.size(); game++) {
            byte[] last = game == 0 ? polish(weights.get(game), seed, rounds / ROUNDS_TO_A_POLISH) : weights.get(game);
            System.out.println(Files.write(folder.resolve(games.get(game).game() + ".weights"), last));
        }
    }

    static Network train(GoStopRules standard, long seed, int rounds, ObjIntConsumer<Network> progress) {
        SplitMix chance = new SplitMix(SplitMix.combine(seed, standard.players()));
        float usualAmount = usualAmount(standard);
        Network network = Learner.untrained(standard, usualAmount, chance);
        SelfPlay selfPlay = new SelfPlay(network, new Learner(network, usualAmount), chance);
        TrainingTables tables = new TrainingTables(standard, chance);
        for (int done = 1; done <= rounds; done++) {
            selfPlay.playAndLearn(tables.deal(), tables.caps(), FIRST_RATE * (1 - 0.98f * done / rounds));
            if (done % Math.max(1, rounds / REPORTS) == 0) {
                progress.accept(network, done);
            }
        }
        return network;
    }

    /**
     * Trains matgo's stored weights further, at a lower rate, and with half of the rounds in rooms. A room's bills soon
     * reach a purse, and the earlier lessons had few such rounds.
     */
    static byte[] polish(byte[] weights, long seed, int rounds) throws IOException {
        Network network = WeightsFile.read(weights);
        SplitMix chance = new SplitMix(SplitMix.combine(seed, 0));
        SelfPlay selfPlay = new SelfPlay(network, new Learner(network, usualAmount(GoStopRules.matgo())), chance);
        TrainingTables tables = new TrainingTables(GoStopRules.matgo(), chance);
        for (int done = 1; done <= rounds; done++) {
            boolean isARoom = chance.nextInt(2) == 0;
            selfPlay.playAndLearn(
                    isARoom ? tables.dealInARoom() : tables.deal(),
                    isARoom ? tables.capsOfARoom() : tables.caps(),
                    POLISHING_RATE * (1 - 0.98f * done / rounds));
        }
        return WeightsFile.bytes(network);
    }

    /** About what a round is won by, which sets the scale of the errors. */
    private static float usualAmount(GoStopRules standard) {
        return standard.players() == 2 ? 25 : 8;
    }

    private static void report(GoStopRules rules, Network network, int done, int rounds) {
        List<GoStopBot> players = new ArrayList<>(Collections.nCopies(rules.players(), GoStopBots.greedy()));
        players.set(0, new QuickBot(seats -> network, Caps.none()));
        System.out.printf(
                Locale.ROOT,
                "%-6s %,9d of %,d rounds: %s points a round against greedy%n",
                rules.game(),
                done,
                rounds,
                Tournament.play(rules, players, DEALS_TO_A_REPORT, 0).figure(0));
    }
}
