package io.github.hwatu.game.support;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.SettingGroup;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A setting and its values. A value is held as a number: the number itself, or the code of a word. */
public final class Option implements Setting {
    /** The code of the one word, such as {@code off}, in a setting that is otherwise a number. */
    public static final int OFF = -1;

    private static final Map<String, String> COMMON_WORDS = Map.of("on", "켬", "off", "끔", "none", "없음", "same", "같음");

    private final Caption caption;
    private final Phrase description;
    private final Map<String, Integer> words;
    private final int min;
    private final int max;
    private final int standard;

    /** The constant of each code, and its Korean name, for a setting that is a choice. */
    private final List<Enum<?>> constants;

    private final List<String> koreanNames;

    /** How a setting that is free text is written; null for any other. */
    private final @Nullable String form;

    private Option(Caption caption, Phrase description, Map<String, Integer> words, int min, int max, int standard) {
        this.caption = caption;
        this.description = description;
        this.words = words;
        this.min = min;
        this.max = max;
        this.standard = standard;
        this.constants = List.of();
        this.koreanNames = List.of();
        this.form = null;
    }

    private Option(Option plain, List<Enum<?>> constants, List<String> koreanNames, @Nullable String form) {
        this.caption = plain.caption;
        this.description = plain.description;
        this.words = plain.words;
        this.min = plain.min;
        this.max = plain.max;
        this.standard = plain.standard;
        this.constants = constants;
        this.koreanNames = koreanNames;
        this.form = form;
    }

    /** A setting that is a number in a range. */
    public static Option range(Caption caption, int standard, int min, int max, String korean, String english) {
        return new Option(caption, new Phrase(english, korean), Map.of(), min, max, standard);
    }

    /** A setting that is one word as standard, or else a number in a range. */
    public static Option wordOrRange(Caption caption, String word, int min, int max, String korean, String english) {
        return new Option(caption, new Phrase(english, korean), Map.of(word, OFF), min, max, OFF);
    }

    /** A setting that is off (0) as standard, or on (1). */
    public static Option off(Caption caption, String korean, String english) {
        return words(caption, List.of(0, 1), Option::onOrOff, korean, english);
    }

    /** A setting that is on (1) as standard, or off (0). */
    public static Option on(Caption caption, String korean, String english) {
        return words(caption, List.of(1, 0), Option::onOrOff, korean, english);
    }

    /**
     * A setting whose values are an enum's constants, of which the first is standard. Their Korean names are given in
     * one text, separated by slashes.
     */
    public static Option choice(
            Caption caption, Enum<?>[] constants, String koreanNames, String korean, String english) {
        Option plain = words(
                caption,
                Lists.tabulate(constants.length, code -> code),
                code -> Text.id(constants[code]),
                korean,
                english);
        return new Option(plain, List.of(constants), List.of(koreanNames.split("/", -1)), null);
    }

    /** A setting with a word for each code. The first is standard. */
    public static Option words(
            Caption caption, List<Integer> codes, IntFunction<String> word, String korean, String english) {
        return new Option(caption, new Phrase(english, korean), wordsFor(codes, word), 1, 0, codes.get(0));
    }

    /**
     * A setting that is {@code none} as standard, or else text in this form. The rules class itself holds the value.
     */
    public static Option freeText(Caption caption, String form, String korean, String english) {
        return new Option(wordOrRange(caption, "none", 1, 0, korean, english), List.of(), List.of(), form);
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
                Text.quote(text), name(), new Phrase(valuesInShort(), valuesInShort("~"))));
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
        return caption.name;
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
        if (form != null) {
            parts.add(form);
        }
        if (min <= max) {
            parts.add(min + through + max);
        }
        return String.join(String.join("", parts).contains(",") ? " / " : ", ", parts);
    }

    @Override
    public String koreanDescription() {
        return description.korean();
    }

    @Override
    public String englishDescription() {
        return description.english();
    }

    @Override
    public String koreanTitle() {
        return caption.title.korean();
    }

    @Override
    public String englishTitle() {
        return caption.title.english();
    }

    @Override
    public String koreanNameOf(String value) {
        Integer code = words.get(value);
        return code != null && !koreanNames.isEmpty() ? koreanNames.get(code) : COMMON_WORDS.getOrDefault(value, value);
    }

    @Override
    public SettingGroup group() {
        return caption.group;
    }

    @Override
    public boolean changesABill() {
        return caption.changesABill;
    }

    @Override
    public boolean isFreeText() {
        return form != null;
    }

    @Override
    public String toString() {
        return caption.name;
    }
}
