package io.github.hwatu.cli;

import io.github.hwatu.text.Json;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The words after a command's name, sorted into options and operands. */
final class Arguments {
    private static final int MOST_QUOTED = 24;

    private final Map<String, List<String>> given = new HashMap<>();
    private final List<String> operands = new ArrayList<>();

    Arguments(Command command, List<String> words) {
        List<String> switches = new ArrayList<>(command.switches());
        switches.add("--json");
        Deque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty()) {
            String word = rest.remove();
            int equals = word.indexOf('=');
            String name = equals < 0 ? word : word.substring(0, equals);
            if (word.equals("--")) {
                operands.addAll(rest);
                rest.clear();
            } else if (!word.startsWith("--")) {
                operands.add(word);
            } else if (command.options().contains(name)) {
                add(name, equals < 0 ? valueOf(name, rest) : word.substring(equals + 1));
            } else if (switches.contains(word)) {
                add(word, "");
            } else {
                throw new IllegalArgumentException(
                        switches.contains(name)
                                ? name + " takes no value"
                                : quote(name) + " is no option of " + command.name() + "; see hwatu " + command.name()
                                        + " --help");
            }
        }
    }

    private static String valueOf(String name, Deque<String> rest) {
        if (rest.isEmpty() || rest.element().startsWith("--")) {
            throw new IllegalArgumentException(name + " needs a value after it");
        }
        String value = rest.remove();
        // A rule may be two words, as in a record.
        boolean half = name.equals("--rule") && !value.trim().matches(".*[= ].*");
        return half && !rest.isEmpty() && !rest.element().startsWith("--") ? value + "=" + rest.remove() : value;
    }

    private void add(String name, String value) {
        given.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
    }

    boolean has(String name) {
        return given.containsKey(name);
    }

    boolean json() {
        return has("--json");
    }

    List<String> all(String name) {
        return given.getOrDefault(name, List.of());
    }

    Optional<String> one(String name) {
        if (all(name).size() > 1) {
            throw new IllegalArgumentException(name + " is given more than once");
        }
        return all(name).stream().findFirst();
    }

    /** An option's number, from 0 up; 0 where it is left out. */
    int count(String name) {
        return one(name)
                .map(text -> (int) number(name, text, 0, Integer.MAX_VALUE))
                .orElse(0);
    }

    List<String> operands(int most) {
        if (operands.size() > most) {
            throw new IllegalArgumentException(
                    quote(operands.get(most)) + " belongs to no option; put quotes around a value that has spaces");
        }
        return operands;
    }

    /** A number as typed: full-width digits, a plus sign and commas between thousands are read. */
    static long number(String what, String text, long min, long max) {
        String digits = plain(text).replace('−', '-');
        if (digits.matches("[+-]?([0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5})")) {
            long number = Long.parseLong(digits.replace(",", ""));
            if (number >= min && number <= max) {
                return number;
            }
        }
        String range = min == Long.MIN_VALUE ? "" : " from " + min + (max >= Integer.MAX_VALUE ? " up" : " to " + max);
        throw new IllegalArgumentException(what + " must be a whole number" + range + ", but is " + quote(text));
    }

    /** The two halves of a value such as {@code pibak-limit=6}. */
    static List<String> pair(String name, String text, String example) {
        String[] halves = text.trim().split(text.contains("=") ? " *= *" : " +", 2);
        if (halves.length < 2) {
            throw new IllegalArgumentException(
                    name + " needs two parts, as in " + name + " " + example + ", but has " + quote(text));
        }
        return Arrays.asList(halves);
    }

    /** One of these words, in any letter case. */
    static String choice(String what, String text, List<String> choices) {
        if (!choices.contains(plain(text))) {
            throw new IllegalArgumentException(
                    what + " must be one of " + String.join(", ", choices) + ", but is " + quote(text));
        }
        return plain(text);
    }

    /** A typed word in small letters, with Hangul composed and full-width forms made plain. */
    static String plain(String text) {
        StringBuilder folded = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFC)
                .chars()
                .forEach(c -> folded.append((char) (c >= '！' && c <= '～' ? c - '！' + '!' : c == '\u3000' ? ' ' : c)));
        return folded.toString().trim().toLowerCase(Locale.ROOT);
    }

    /** The text of a pile or a hand, where "none" is no cards. */
    static String cards(String text) {
        return List.of("none", "없음").contains(plain(text)) ? "" : text;
    }

    /** A short, escaped piece of what was typed. */
    static String quote(String text) {
        return Json.quote(text.length() > MOST_QUOTED ? text.substring(0, MOST_QUOTED) + "…" : text);
    }
}
