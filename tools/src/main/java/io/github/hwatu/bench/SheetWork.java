package io.github.hwatu.bench;

import io.github.hwatu.text.Sheets;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Random sheets of several kinds, each of which 1.2.0 reads rightly too. */
public final class SheetWork implements Function<String, LongSupplier> {
    static final List<String> KINDS =
            List.of("short sheet", "sheet of entries", "pasted chat", "grid of ppong", "grid of gains", "longest grid");

    private static final int SHORT = 10;
    private static final int LONG = 500;
    private static final int LONGEST = 9_900;
    private static final List<String> NAMES = List.of("할머니", "삼촌", "지훈");
    private static final String PLAYERS = "사람 " + String.join(" ", NAMES) + "\n";
    private static final String GO_STOP = "고스톱\n" + PLAYERS + "점당 100\n";

    @Override
    public LongSupplier apply(String kind) {
        Random random = new Random(1);
        String text = switch (kind) {
            case "short sheet" -> GO_STOP + lines(SHORT, round -> entry(round, random));
            case "sheet of entries" -> GO_STOP + lines(LONG, round -> entry(round, random));
            case "pasted chat" ->
                GO_STOP + lines(LONG, round -> "[삼촌] [오후 9:12] " + (round % 3 == 0 ? "귤 좀 가져와" : entry(round, random)));
            case "grid of ppong" -> "뽕\n" + PLAYERS + lines(LONG, round -> scores(round, random));
            case "grid of gains" -> PLAYERS + String.join("\t", NAMES) + "\n" + lines(LONG, round -> gains(random));
            case "longest grid" -> "뽕\n" + PLAYERS + lines(LONGEST, round -> scores(round, random));
            default -> throw new IllegalArgumentException("no such work: " + kind);
        };
        return () -> Sheets.read(text).totals().get(0);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.rangeClosed(1, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    private static String entry(int round, Random random) {
        int seat = random.nextInt(NAMES.size());
        String winner = NAMES.get(seat);
        String loser = NAMES.get((seat + 1) % NAMES.size());
        String other = NAMES.get((seat + 2) % NAMES.size());
        String points = " " + random.nextInt(3, 12) + "점";
        return switch (random.nextInt(7)) {
            case 0 -> "나가리";
            case 1 -> round + "판 " + winner + points;
            case 2 -> winner + points + " 1고, " + loser + " 피박";
            case 3 -> winner + points + " 흔들기, " + loser + " 고박";
            case 4 -> winner + " 광3 피11, " + loser + " 광1 피4, " + other + " 피8";
            case 5 -> winner + " +600 " + loser + " -400 " + other + " -200";
            default -> loser + " → " + winner + " 500";
        };
    }

    private static String scores(int round, Random random) {
        return round + "회 " + random.nextInt(40) + " 0 " + random.nextInt(40);
    }

    private static String gains(Random random) {
        int one = 100 * random.nextInt(3, 20);
        int other = 100 * random.nextInt(3, 20);
        return String.format(Locale.ROOT, "%,d\t%,d\t%,d", -one, one + other, -other);
    }
}
