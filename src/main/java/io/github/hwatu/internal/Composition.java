package io.github.hwatu.internal;

import static java.util.Objects.requireNonNull;

/**
 * Puts text into Unicode's composed form, NFC. Hangul is composed by Unicode's arithmetic. Other scripts need the runtime's
 * tables, which TeaVM lacks, so there they stay as they were typed.
 */
public final class Composition {
    private static final char SYLLABLES = 0xAC00;
    private static final char INITIALS = 0x1100;
    private static final char VOWELS = 0x1161;

    /** The first final comes after this, since 0 stands for none. */
    private static final char FINALS = 0x11A7;

    private static final int INITIAL_COUNT = 19;
    private static final int VOWEL_COUNT = 21;
    private static final int FINAL_COUNT = 28;
    private static final int SYLLABLE_COUNT = INITIAL_COUNT * VOWEL_COUNT * FINAL_COUNT;

    /** No character below the first combining mark is changed by NFC, or changes another. */
    private static final char FIRST_MARK = 0x300;

    private Composition() {}

    public static String of(String text) {
        boolean hasJamo = false;
        boolean hasOthers = false;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            boolean isJamo = isAmong(c, INITIALS, FINALS + FINAL_COUNT - INITIALS);
            hasJamo |= isJamo;
            hasOthers |= c >= FIRST_MARK && !isJamo && !isAmong(c, SYLLABLES, SYLLABLE_COUNT);
        }
        String composed = hasJamo ? ofHangul(text) : text;
        return hasOthers ? byTheRuntime(composed) : composed;
    }

    private static String ofHangul(String text) {
        StringBuilder composed = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            int end = composed.length() - 1;
            char last = end < 0 ? ' ' : composed.charAt(end);
            if (isAmong(last, INITIALS, INITIAL_COUNT) && isAmong(c, VOWELS, VOWEL_COUNT)) {
                composed.setCharAt(
                        end, (char) (SYLLABLES + ((last - INITIALS) * VOWEL_COUNT + c - VOWELS) * FINAL_COUNT));
            } else if (lacksAFinal(last) && isAmong(c, FINALS + 1, FINAL_COUNT - 1)) {
                composed.setCharAt(end, (char) (last + c - FINALS));
            } else {
                composed.append(c);
            }
        }
        return composed.toString();
    }

    private static boolean lacksAFinal(char c) {
        return isAmong(c, SYLLABLES, SYLLABLE_COUNT) && (c - SYLLABLES) % FINAL_COUNT == 0;
    }

    private static boolean isAmong(char c, int first, int count) {
        return c >= first && c < first + count;
    }

    /** TeaVM refuses to compile a call to a class that it lacks, and even that class's name as a constant. */
    private static String byTheRuntime(String text) {
        try {
            Class<?> normalizer = Class.forName(String.join(".", "java.text", "Normalizer"));
            Class<?> form = Class.forName(normalizer.getName() + "$Form");
            return (String) requireNonNull(normalizer
                    .getMethod("normalize", CharSequence.class, form)
                    .invoke(null, text, form.getField("NFC").get(null)));
        } catch (ReflectiveOperationException lacking) {
            return text;
        }
    }
}
