package io.github.hwatu.teavm;

/**
 * Composes Hangul by Unicode's arithmetic, under TeaVM. Other scripts would need tables, and stay as they were typed.
 */
public final class CompositionSubstitute {
    private static final char SYLLABLES = 0xAC00;
    private static final char INITIALS = 0x1100;
    private static final char VOWELS = 0x1161;

    /** The first final comes after this, since 0 stands for none. */
    private static final char FINALS = 0x11A7;

    private static final int INITIAL_COUNT = 19;
    private static final int VOWEL_COUNT = 21;
    private static final int FINAL_COUNT = 28;
    private static final int SYLLABLE_COUNT = INITIAL_COUNT * VOWEL_COUNT * FINAL_COUNT;

    private CompositionSubstitute() {}

    public static String of(String text) {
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
}
