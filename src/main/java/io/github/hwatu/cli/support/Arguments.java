package io.github.hwatu.cli.support;

import io.github.hwatu.text.TypedText;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The words after a command's name, sorted into options and operands. */
public final class Arguments {
    public static final String ENCODING = "--encoding";

    private final Map<String, List<String>> given = new HashMap<>();
    private final List<String> operands = new ArrayList<>();

    public Arguments(Command command, List<String> words) {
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
                throw switches.contains(name)
                        ? CommandFault.OPTION_TAKES_NO_VALUE.of(name)
                        : CommandFault.OPTION_UNKNOWN.of(TypedText.quote(name), command.name());
            }
        }
    }

    private static String valueOf(String name, Deque<String> rest) {
        if (rest.isEmpty() || rest.element().startsWith("--")) {
            throw CommandFault.OPTION_NEEDS_VALUE.of(name);
        }
        String value = rest.remove();
        // A rule may be two words, as in a record.
        boolean half = name.equals("--rule") && !value.trim().matches(".*[= ].*");
        return half && !rest.isEmpty() && !rest.element().startsWith("--") ? value + "=" + rest.remove() : value;
    }

    private void add(String name, String value) {
        given.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
    }

    public boolean has(String name) {
        return given.containsKey(name);
    }

    public boolean json() {
        return has("--json");
    }

    public List<String> all(String name) {
        return given.getOrDefault(name, List.of());
    }

    public Optional<String> one(String name) {
        if (all(name).size() > 1) {
            throw CommandFault.OPTION_REPEATED.of(name);
        }
        return all(name).stream().findFirst();
    }

    /** An option's number, from 0 up; 0 where it is left out. */
    public int count(String name) {
        return one(name)
                .map(text -> (int) number(name, text, 0, Integer.MAX_VALUE))
                .orElse(0);
    }

    public List<String> operands(int most) {
        if (operands.size() > most) {
            throw CommandFault.STRAY_WORD.of(TypedText.quote(operands.get(most)));
        }
        return operands;
    }

    /** An option's number. */
    public static long number(String option, String text, long min, long max) {
        OptionalLong number = number(text);
        if (number.isPresent() && number.getAsLong() >= min && number.getAsLong() <= max) {
            return number.getAsLong();
        }
        if (min == Long.MIN_VALUE) {
            throw CommandFault.NOT_A_NUMBER.of(option, TypedText.quote(text));
        }
        throw max >= Integer.MAX_VALUE
                ? CommandFault.NOT_A_COUNT.of(option, min, TypedText.quote(text))
                : CommandFault.NOT_IN_RANGE.of(option, min, max, TypedText.quote(text));
    }

    /** A number as typed: full-width digits, a plus sign and commas between thousands are read. */
    public static OptionalLong number(String text) {
        String digits = TypedText.normalize(text);
        return digits.matches("[+-]?([0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5})")
                ? OptionalLong.of(Long.parseLong(digits.replace(",", "")))
                : OptionalLong.empty();
    }

    /** The two halves of a value such as {@code pibak-limit=6}. */
    public static List<String> pair(String name, String text, String example) {
        String[] halves = text.trim().split(text.contains("=") ? " *= *" : " +", 2);
        if (halves.length < 2) {
            throw CommandFault.OPTION_NEEDS_PAIR.of(name, example, TypedText.quote(text));
        }
        return Arrays.asList(halves);
    }

    /** One of these words, in any letter case. */
    public static String choice(String what, String text, List<String> choices) {
        if (!choices.contains(TypedText.normalize(text))) {
            throw CommandFault.NOT_A_CHOICE.of(what, String.join(", ", choices), TypedText.quote(text));
        }
        return TypedText.normalize(text);
    }

    /** The text of a pile or a hand, where "none" is no cards. */
    public static String cards(String text) {
        return List.of("none", "없음").contains(TypedText.normalize(text)) ? "" : text;
    }

    /**
     * The encoding of the files to read. In Java "cp949" names IBM's code page, but people who type it mean the one of
     * Windows, so they get that.
     */
    public Charset encoding() {
        String name = one(ENCODING).map(TypedText::normalize).orElse("utf-8");
        try {
            return Charset.forName(name.equals("cp949") ? "MS949" : name);
        } catch (IllegalArgumentException unknown) {
            throw CommandFault.ENCODING_UNKNOWN.of(TypedText.quote(name));
        }
    }
}
