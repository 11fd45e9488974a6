package io.github.hwatu.internal;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** Chooses between the two forms of a Korean particle, by how the word before it ends when it is read aloud. */
public final class Particles {
    /** The form after a consonant, and the form after a vowel. */
    private static final Map<String, String> AFTER_A_VOWEL = Map.of("은", "는", "이", "가", "을", "를", "과", "와", "으로", "로");

    /** How each digit is read. A number that ends in 0 ends in 영, 십, 백, 천 or 만, which all end alike. */
    private static final String DIGITS = "영일이삼사오육칠팔구";

    /** The last syllable of the name of each Latin letter. */
    private static final String LETTERS = "이비씨디이프지치이이이엘엠엔오피큐알스티유이유스이트";

    /** Closing marks, which are not read. */
    private static final String SILENT = "\"'…)]}>.,!? ";

    private static final int FINALS = 28;
    private static final int NO_FINAL = 0;
    private static final int FINAL_RIEUL = 8;

    private Particles() {}

    /**
     * The form of a particle that fits after the word. The particle is given as it is after a consonant. Where the
     * word's last sound can't be told, both forms are returned.
     */
    public static String after(String word, String particle) {
        String afterAVowel = requireNonNull(AFTER_A_VOWEL.get(particle), particle);
        char syllable = lastSyllable(Text.normalize(word));
        if (!isSyllable(syllable)) {
            return particle + "(" + afterAVowel + ")";
        }
        int last = (syllable - '가') % FINALS;
        return last == NO_FINAL || (last == FINAL_RIEUL && particle.equals("으로")) ? afterAVowel : particle;
    }

    private static char lastSyllable(String text) {
        int end = text.length();
        while (end > 0 && SILENT.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        int start = end;
        while (start > 0 && text.charAt(start - 1) >= 'a' && text.charAt(start - 1) <= 'z') {
            start--;
        }
        if (start < end) {
            return lastSyllableOfLatin(text.substring(start, end));
        }
        char last = end == 0 ? ' ' : text.charAt(end - 1);
        return last >= '0' && last <= '9' ? DIGITS.charAt(last - '0') : last;
    }

    /** A syllable that ends as the word does in Korean. Letters that make no word are read by their names. */
    private static char lastSyllableOfLatin(String word) {
        if (word.length() == 1 || !word.matches(".*[aeiouy].*")) {
            return LETTERS.charAt(word.charAt(word.length() - 1) - 'a');
        }
        if (word.matches(".*le?")) {
            return '엘';
        }
        return word.matches(".*([mn]e?|ng|mb|ck|(^|[^aeiou])[aeiou][bckpt])") ? '엠' : '이';
    }

    private static boolean isSyllable(char c) {
        return c >= '가' && c <= '힣';
    }
}
