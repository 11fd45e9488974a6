package io.github.hwatu.text.lines;

import io.github.hwatu.game.Rules;
import io.github.hwatu.game.support.RuleChanges;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Spelling;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** The lines of one record, by key. */
public final class Block {
    public static final String KEY = "hwatu";

    /** The first version in which a record closes with {@link #END}, so that it can't be cut short unnoticed. */
    public static final int FIRST_WITH_END = 3;

    static final String END = "end";
    private static final int NEWEST = 3;

    /** Far more characters than the lines of any round have, tags aside. It bounds what a bad record can hold on to. */
    private static final int MOST_CHARACTERS = 1_000_000;

    /** The {@code hwatu 1} line, where a fault of the whole record is placed. */
    public final Line start;

    private final Map<String, List<Line>> byKey = new LinkedHashMap<>();
    private final List<Line> moves = new ArrayList<>();
    private int characters;

    public Block(Line start) {
        this.start = start;
    }

    /** The version that a record's first line gives, if this release knows it. */
    public static int version(Line line) {
        long version = line.number(line.words(1, KEY + " 1").get(0), LineFaults.THE_VERSION, 1, Long.MAX_VALUE);
        if (version > NEWEST) {
            throw line.fault(LineFaults.VERSION_TOO_NEW.of(line.words().get(0)));
        }
        return (int) version;
    }

    public void add(Line line) {
        characters += line.key().equals(Line.TAG) ? 0 : line.content().length();
        if (characters > MOST_CHARACTERS) {
            throw line.fault(LineFaults.RECORD_TOO_WORDY.of(start.number()));
        }
        (Text.number(line.key()).isPresent() ? moves : byKey.computeIfAbsent(line.key(), key -> new ArrayList<>()))
                .add(line);
    }

    public List<Line> moves() {
        return moves;
    }

    /** Refuses every key but these. */
    public void allowOnly(List<String> keys) {
        byKey.forEach((key, lines) -> {
            if (!keys.contains(key)) {
                throw lines.get(0).fault(LineFaults.KEY_UNKNOWN.of(Text.quote(key), Spelling.suggestion(key, keys)));
            }
        });
    }

    public List<Line> all(String key) {
        return byKey.getOrDefault(key, List.of());
    }

    /** Reads each line of a key and lets it go, so that a large record is not held twice. */
    public <T> List<T> drain(String key, Function<Line, T> reading) {
        List<Line> lines = all(key);
        List<T> values = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            values.add(reading.apply(lines.set(i, start)));
        }
        byKey.remove(key);
        return values;
    }

    public Optional<Line> optional(String key) {
        List<Line> lines = all(key);
        if (lines.size() > 1) {
            throw lines.get(1)
                    .fault(LineFaults.KEY_REPEATED.of(key, lines.get(0).number()));
        }
        return lines.stream().findFirst();
    }

    public Line required(String key) {
        return optional(key).orElseThrow(() -> start.fault(LineFaults.KEY_MISSING.of(key)));
    }

    /** A line's one number, from 0 up to the most; 0 if the line is left out. */
    public int count(String key, int most) {
        return optional(key).map(line -> (int) line.number(0, most)).orElse(0);
    }

    /** The lines that give a seat and then more, each under its seat and without that word. */
    public Map<Integer, Line> bySeat(String key, int players) {
        Map<Integer, Line> lines = new TreeMap<>();
        for (Line line : all(key)) {
            List<String> words = line.words();
            int seat = line.seat(words.isEmpty() ? "" : words.get(0), players);
            Line before = lines.put(seat, line.from(1, key + " " + seat));
            if (before != null) {
                throw line.fault(LineFaults.SEAT_REPEATED.of(before.key(), before.number()));
            }
        }
        return lines;
    }

    /** The hand line of every seat. */
    public List<Line> hands(int players) {
        Map<Integer, Line> hands = bySeat("hand", players);
        return Lists.tabulate(
                players,
                seat -> Optional.ofNullable(hands.get(seat))
                        .orElseThrow(() -> start.fault(LineFaults.HAND_MISSING.of(seat))));
    }

    /** The rules with this block's {@code rule} lines. */
    public <R extends Rules> R rules(R standard) {
        return withRules(all("rule"), standard);
    }

    public static <R extends Rules> R withRules(List<Line> lines, R standard) {
        RuleChanges<R> changes = new RuleChanges<>(standard);
        R rules = standard;
        for (Line line : lines) {
            if (line.words().size() < 2) {
                throw line.misshapen("rule pibak-limit 6");
            }
            rules = line.read(() ->
                    changes.set(line.words().get(0), line.from(1, line.key()).rest()));
        }
        return rules;
    }
}
