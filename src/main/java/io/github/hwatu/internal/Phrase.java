package io.github.hwatu.internal;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Some words in both languages: a part of a {@link Fault}'s sentences, or the whole of them. */
public final class Phrase {
    private final String english;
    private final String korean;

    public Phrase(String english, String korean) {
        this.english = english;
        this.korean = korean;
    }

    /** Words that read the same in both languages, such as a key of a record. */
    public static Phrase of(String words) {
        return new Phrase(words, words);
    }

    /**
     * This phrase with each {@code {0}} replaced by that argument, in the language at hand if it is a phrase too. In
     * Korean, {@code {0:은}} adds the form of that particle that fits the argument.
     */
    public Phrase with(Object... arguments) {
        return new Phrase(fill(english, Phrase::english, arguments), fill(korean, Phrase::korean, arguments));
    }

    private static String fill(String template, Function<Phrase, String> language, Object... arguments) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', copied)) {
            int close = template.indexOf('}', open);
            Object argument = arguments[template.charAt(open + 1) - '0'];
            String words = argument instanceof Phrase phrase ? language.apply(phrase) : argument.toString();
            text.append(template, copied, open).append(words);
            if (template.charAt(open + 2) == ':') {
                text.append(Particles.after(words, template.substring(open + 3, close)));
            }
            copied = close + 1;
        }
        return text.append(template, copied, template.length()).toString();
    }

    public String english() {
        return english;
    }

    public String korean() {
        return korean;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Phrase that && english.equals(that.english) && korean.equals(that.korean);
    }

    @Override
    public int hashCode() {
        return english.hashCode();
    }

    @Override
    public String toString() {
        return english;
    }
}
