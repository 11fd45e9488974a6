package io.github.hwatu.text;

import io.github.hwatu.game.Rules;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The lines of one record, by key. */
final class Block {
    static final String VERSION = "hwatu 1";

    /** The {@code hwatu 1} line, where a fault of the whole record is placed. */
    final Line start;

    private final Map<String, List<Line>> byKey = new LinkedHashMap<>();
    private final List<Line> moves = new ArrayList<>();

    Block(Line start) {
        this.start = start;
    }

    static void requireKnownVersion(Line line) {
        if (line.number(line.words(1, VERSION).get(0), "the format's version", 1, Long.MAX_VALUE) > 1) {
            throw line.fault("this is format version " + line.words().get(0)
                    + ", and this release reads only version 1; use a newer hwatu-rules");
        }
    }

    void add(Line line) {
        (Text.number(line.key()).isPresent() ? moves : byKey.computeIfAbsent(line.key(), key -> new ArrayList<>()))
                .add(line);
    }

    List<Line> moves() {
        return moves;
    }

    /** Refuses every key but these. */
    void allowOnly(List<String> keys) {
        byKey.forEach((key, lines) -> {
            if (!keys.contains(key)) {
                throw lines.get(0)
                        .fault(Text.quote(key) + " is no key of this kind of record; did you mean "
                                + Text.nearest(key, keys) + "? A move starts with its seat, as in \"0 stop\"");
            }
        });
    }

    List<Line> all(String key) {
        return byKey.getOrDefault(key, List.of());
    }

    Optional<Line> optional(String key) {
        List<Line> lines = all(key);
        if (lines.size() > 1) {
            throw lines.get(1)
                    .fault(key + " was given on line " + lines.get(0).number()
                            + " already; remove one, or start a new record with \"" + VERSION + "\"");
        }
        return lines.stream().findFirst();
    }

    Line required(String key) {
        return optional(key).orElseThrow(() -> start.fault("this record has no " + key + " line; add one"));
    }

    /** A line's one number, from 0 up to the most; 0 if the line is left out. */
    int count(String key, int most) {
        return optional(key).map(line -> (int) line.number(0, most)).orElse(0);
    }

    /** The lines that give a seat and then more, each under its seat and without that word. */
    Map<Integer, Line> bySeat(String key, int players) {
        Map<Integer, Line> lines = new TreeMap<>();
        for (Line line : all(key)) {
            List<String> words = line.words();
            int seat = line.seat(words.isEmpty() ? "" : words.get(0), players);
            Line before = lines.put(
                    seat,
                    new Line(
                            line.number(),
                            key + " " + seat,
                            String.join(" ", words.subList(1, words.size())),
                            line.content(),
                            null));
            if (before != null) {
                throw line.fault(before.key() + " was given on line " + before.number()
                        + " already; remove one, or correct its seat");
            }
        }
        return lines;
    }

    /** The hand line of every seat. */
    List<Line> hands(int players) {
        Map<Integer, Line> hands = bySeat("hand", players);
        return Rounds.bySeat(
                players,
                seat -> Optional.ofNullable(hands.get(seat))
                        .orElseThrow(() -> start.fault("this record has no \"hand " + seat + "\" line; add one")));
    }

    /** The rules with this block's {@code rule} lines. */
    <R extends Rules> R rules(R standard, RuleSetter<R> setter) {
        return withRules(all("rule"), standard, setter);
    }

    interface RuleSetter<R> {
        R with(R rules, String name, String value);
    }

    static <R extends Rules> R withRules(List<Line> lines, R standard, RuleSetter<R> setter) {
        R rules = standard;
        Set<String> named = new HashSet<>();
        for (Line line : lines) {
            List<String> words = line.words();
            if (words.size() < 2) {
                throw line.misshapen("rule NAME VALUE");
            }
            R before = rules;
            rules = line.read(() ->
                    setter.with(before, words.get(0), String.join(" ", words.subList(1, words.size()))));
            if (!named.add(words.get(0))) {
                throw line.fault("the rule " + words.get(0) + " is set twice; remove one");
            }
        }
        return rules;
    }
}
