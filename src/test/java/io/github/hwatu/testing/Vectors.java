package io.github.hwatu.testing;

import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.text.Records;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of whole rounds, cut up without the library's reader. */
public final class Vectors {
    public static final List<String> GO_STOP = List.of("matgo", "gostop", "gostop-house", "gostop-table", "gostop-own");
    public static final List<String> PPONG = List.of("ppong", "ppong-house", "ppong-table");

    private static final Pattern STEP = Pattern.compile("(\\d) (.*?) *# (\\d+) legal(?:; (.*))?");

    private Vectors() {}

    public record Step(int seat, String move, int legal, String outcome) {}

    /** The next round's start is empty where the file does not give it. */
    public record Game(String name, String header, List<Step> steps, String result, String next) {}

    public static Path path(String file) {
        return Path.of("src/test/resources/vectors", file);
    }

    public static String read(Path path) {
        try {
            return Files.readString(path);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static List<Game> games(String file) {
        List<Game> games = new ArrayList<>();
        for (String record : read(path(file + ".hwatu")).split("\n\n", -1)) {
            StringBuilder header = new StringBuilder();
            List<Step> steps = new ArrayList<>();
            for (String line : record.lines().toList()) {
                Matcher step = STEP.matcher(line);
                if (step.matches()) {
                    steps.add(new Step(
                            Integer.parseInt(step.group(1)),
                            step.group(2),
                            Integer.parseInt(step.group(3)),
                            Objects.toString(step.group(4), "")));
                } else if (line.startsWith("result ")) {
                    String[] parts = line.substring("result ".length()).split(" *# ", -1);
                    String name = file + " #" + (games.size() + 1);
                    String end = record.contains("\nend") ? "end\n" : "";
                    games.add(new Game(name, header + end, steps, parts[0], parts.length > 1 ? parts[1] : ""));
                } else if (!line.equals("end")) {
                    header.append(line).append('\n');
                }
            }
        }
        return games;
    }

    /** The finished rounds of a file, read by the library. */
    public static List<Round<?>> rounds(String file) {
        return Arrays.stream(read(path(file + ".hwatu")).split("\n\n", -1))
                .filter(record -> record.contains("\nresult "))
                .<Round<?>>map(record -> Records.read(record).round())
                .toList();
    }

    public static List<GoStopRound> goStopRounds(String file) {
        return rounds(file).stream().map(GoStopRound.class::cast).toList();
    }
}
