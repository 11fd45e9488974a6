package io.github.hwatu.fuzz;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Gives one fuzzer a folder of sound inputs to start from, and runs Jazzer on it. */
public final class Fuzz {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final int ROUNDS_A_TABLE = 6;

    private Fuzz() {}

    /** Takes the name of a fuzzer, which is Json, Record, Sheet or Journal, and the seconds for which it runs. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        String name = arguments[0];
        Path corpus = Files.createDirectories(Path.of("target/fuzz", name));
        List<String> seeds = seeds(name);
        for (int i = 0; i < seeds.size(); i++) {
            Files.writeString(corpus.resolve("seed-" + i), seeds.get(i));
        }
        System.exit(new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + Fuzz.class.getPackageName() + "." + name + "Fuzzer",
                        "--instrumentation_includes=io.github.hwatu.**",
                        "--reproducer_path=target/fuzz",
                        "-artifact_prefix=target/fuzz/" + name + "-",
                        "-max_total_time=" + arguments[1],
                        "-max_len=8192",
                        "-timeout=10",
                        corpus.toString())
                .inheritIO()
                .start()
                .waitFor());
    }

    /** Sound inputs for a fuzzer, by its name. */
    public static List<String> seeds(String name) throws IOException {
        return switch (name) {
            case "Json" ->
                Stream.concat(
                                JsonFuzzer.TABLES.stream().flatMap(Fuzz::json),
                                rooms().stream()
                                        .flatMap(room -> room.messagesFor(0, 0).stream())
                                        .filter(message -> message.number() % 5 == 0
                                                || message.events().isEmpty())
                                        .map(Message::toJson))
                        .toList();
            case "Journal" -> Lists.map(rooms(), Room::journal);
            case "Record" -> frozen(".hwatu");
            case "Sheet" ->
                Stream.concat(frozen(".txt").stream(), typedSheets()).toList();
            default -> throw new IllegalArgumentException(name + " is no fuzzer; write Json, Record, Sheet or Journal");
        };
    }

    private static Stream<String> json(Rules rules) {
        List<String> seeds = new ArrayList<>();
        Random random = new Random(1);
        for (long seed = 0; seed < ROUNDS_A_TABLE; seed++) {
            Round<?> over = playOut(Games.match(rules).deal(seed).round().orElseThrow(), random);
            for (int count = over.moveCount(); count >= 0; count -= 5) {
                seeds.add(Json.of(over.at(count).viewFor(count % rules.players())));
                seeds.add(Json.ofEvents(over.at(count).eventsFor(0)));
            }
            seeds.add(Json.of(over.result().orElseThrow()));
            seeds.add(Json.of(over.check(0, "stop").orElseThrow()));
            over.at(0).defaultMove().ifPresent(move -> seeds.add(Json.of(move)));
            if (over instanceof GoStopRound round) {
                seeds.add(Json.of(ScoreCalculator.of(round.rules())
                        .bill(round.winIfStopped(0))
                        .withPurse(0, 9)));
                seeds.add(Json.of(round.winIfStopped(0)));
                seeds.add(Json.of(Win.ofCounts(PileCounts.of(round.pile(0)), PileCounts.of(round.pile(1)))));
                seeds.add(Json.of(Win.ofPoints(7).withPibak(0).withLoserFactor(0, "late", 2)));
                seeds.add(Json.of(Settlement.of(round, Stakes.of(10).withLimit(90))));
            }
        }
        return seeds.stream();
    }

    private static List<String> frozen(String ending) throws IOException {
        try (Stream<Path> files = Files.walk(RESOURCES.resolve("frozen"))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .map(Fuzz::read)
                    .toList();
        }
    }

    /** A row's sheet is its column with a bar for each line end. */
    private static Stream<String> typedSheets() {
        return Stream.of("sheets.tsv", "sheets-by-kind.tsv", "grids.tsv", "grids-by-kind.tsv")
                .flatMap(
                        file -> read(RESOURCES.resolve("vectors").resolve(file)).lines())
                .flatMap(row -> Arrays.stream(row.split("\t", -1)))
                .filter(column -> column.contains("|"))
                .map(sheet -> sheet.replace('|', '\n').replace('⇥', '\t').replace('¦', '|'));
    }

    /** The rooms of the frozen journals, and a new room of each table after a fair deal and after its round. */
    private static List<Room> rooms() throws IOException {
        List<Room> rooms = new ArrayList<>(Lists.map(frozen(".journal"), Room::restore));
        for (Rules rules : JsonFuzzer.TABLES) {
            Room dealt = Room.of(rules)
                    .commit(new SecureRandom(), 0)
                    .addText(0, "복", 0)
                    .deal(0);
            rooms.add(dealt);
            rooms.add(dealt.playOut(0));
        }
        return rooms;
    }

    private static <M extends Move> Round<M> playOut(Round<M> start, Random random) {
        Round<M> round = start;
        while (!round.isOver()) {
            List<M> moves = round.legalMoves(round.seatToMove());
            round = round.apply(round.seatToMove(), moves.get(random.nextInt(moves.size())));
        }
        return round;
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
