package io.github.hwatu.game.support;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Setting;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A setting and its values. A value is held as a number: the number itself, or the code of a word. */
public final class Option implements Setting {
    /** The code of {@code off} in a setting that is otherwise a number. */
    public static final int OFF = -1;

    private final String name;
    private final Map<String, Integer> words;
    private final int min;
    private final int max;
    private final int standard;
    private final String korean;
    private final String english;

    /** The constant of each code, for a setting that is a choice. */
    private final List<Enum<?>> constants;

    private Option(
            String name,
            Map<String, Integer> words,
            List<Enum<?>> constants,
            int min,
            int max,
            int standard,
            String korean,
            String english) {
        this.name = name;
        this.words = words;
        this.constants = constants;
        this.min = min;
        this.max = max;
        this.standard = standard;
        this.korean = korean;
        this.english = english;
    }

    /** A setting that is a number in a range. */
    public static Option range(String name, int standard, int min, int max, String korean, String english) {
        return new Option(name, Map.of(), List.of(), min, max, standard, korean, english);
    }

    /** A setting that is off as standard, or else a number in a range. */
    public static Option offOrRange(String name, int min, int max, String korean, String english) {
        return new Option(name, Map.of("off", OFF), List.of(), min, max, OFF, korean, english);
    }

    /** A setting that is off (0) as standard, or on (1). */
    public static Option off(String name, String korean, String english) {
        return words(name, List.of(0, 1), Option::onOrOff, korean, english);
    }

    /** A setting that is on (1) as standard, or off (0). */
    public static Option on(String name, String korean, String english) {
        return words(name, List.of(1, 0), Option::onOrOff, korean, english);
    }

    /** A setting whose values are an enum's constants, coded by ordinal. The first is standard. */
    public static Option choice(String name, Enum<?>[] constants, String korean, String english) {
        List<Integer> codes = IntStream.range(0, constants.length).boxed().collect(Collectors.toList());
        return new Option(
                name, wordsFor(codes, code -> Text.id(constants[code])), List.of(constants), 1, 0, 0, korean, english);
    }

    /** A setting with a word for each code. The first is standard. */
    public static Option words(
            String name, List<Integer> codes, IntFunction<String> word, String korean, String english) {
        return new Option(name, wordsFor(codes, word), List.of(), 1, 0, codes.get(0), korean, english);
    }

    private static Map<String, Integer> wordsFor(List<Integer> codes, IntFunction<String> word) {
        Map<String, Integer> words = new LinkedHashMap<>();
        codes.forEach(code -> words.put(word.apply(code), code));
        return words;
    }

    private static String onOrOff(int code) {
        return code == 1 ? "on" : "off";
    }

    Enum<?> constant(int code) {
        return constants.get(code);
    }

    int standardCode() {
        return standard;
    }

    /** The code of a value as typed. The parts of a value such as {@code J1,J3} may come in any order. */
    int parse(String text) {
        Integer exact = words.get(text);
        if (exact != null) {
            return exact;
        }
        List<String> typed = Text.isTooLong(text) ? List.of() : sortedWords(text);
        for (Map.Entry<String, Integer> word : words.entrySet()) {
            if (sortedWords(word.getKey()).equals(typed)) {
                return word.getValue();
            }
        }
        OptionalLong number = typed.size() == 1 ? Text.number(typed.get(0)) : OptionalLong.empty();
        if (number.isPresent() && number.getAsLong() >= min && number.getAsLong() <= max) {
            return (int) number.getAsLong();
        }
        throw Checks.unreadable(GameFaults.RULE_VALUE_UNKNOWN.of(
                Text.quote(text), name, new Phrase(valuesInShort(), valuesInShort("~"))));
    }

    private static List<String> sortedWords(String text) {
        List<String> sorted = Text.words(text);
        Collections.sort(sorted);
        return sorted;
    }

    String format(int code) {
        for (Map.Entry<String, Integer> word : words.entrySet()) {
            if (word.getValue() == code) {
                return word.getKey();
            }
        }
        return String.valueOf(code);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String standard() {
        return format(standard);
    }

    @Override
    public List<String> values() {
        List<String> values = new ArrayList<>(words.keySet());
        IntStream.rangeClosed(min, max).forEach(number -> values.add(String.valueOf(number)));
        return List.copyOf(values);
    }

    @Override
    public String valuesInShort() {
        return valuesInShort(" to ");
    }

    private String valuesInShort(String through) {
        List<String> parts = new ArrayList<>(words.keySet());
        if (min <= max) {
            parts.add(min + through + max);
        }
        return String.join(String.join("", parts).contains(",") ? " / " : ", ", parts);
    }

    @Override
    public String koreanDescription() {
        return korean;
    }

    @Override
    public String englishDescription() {
        return english;
    }

    @Override
    public String toString() {
        return name;
    }
}
