package io.github.hwatu.internal;

import java.util.Collection;
import java.util.Optional;

/** Finds what a misspelt word was meant to be. Hangul is compared letter by letter, and not by whole syllables. */
public final class Spelling {
    private static final int LONGEST = 48;

    /** A word is near if no more than one letter in so many is wrong. */
    private static final int LETTERS_TO_A_SLIP = 3;

    private static final int VOWELS = 21;
    private static final int FINALS = 28;

    private Spelling() {}

    /** The candidate with the fewest slips from the word, if it is near; the first of them on a tie. */
    public static Optional<String> nearest(String word, Collection<String> candidates) {
        String typed = letters(word.substring(0, Math.min(word.length(), LONGEST)));
        String best = null;
        int fewest = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            String meant = letters(candidate);
            int most = Math.min(fewest - 1, Math.max(typed.length(), meant.length()) / LETTERS_TO_A_SLIP);
            // Each letter that the other word lacks is a slip, which rules most words out at little cost.
            int slips = Math.max(lacking(typed, meant), lacking(meant, typed)) > most ? most + 1 : slips(typed, meant);
            if (slips <= most) {
                best = candidate;
                fewest = slips;
            }
        }
        return Optional.ofNullable(best);
    }

    /** "; did you mean …?" for a sentence to end with, or nothing where no candidate is near. */
    public static Phrase suggestion(String word, Collection<String> candidates) {
        return nearest(word, candidates).map(Faults.DID_YOU_MEAN::with).orElse(Phrase.of(""));
    }

    /** Whether two words are the same but for one slip at most, or for one syllable of three or more. */
    public static boolean areAlike(String word, String other) {
        if (Math.abs(word.length() - other.length()) > 1) {
            return false;
        }
        boolean oneSyllableOff =
                word.length() >= LETTERS_TO_A_SLIP && word.length() == other.length() && slips(word, other) <= 1;
        return oneSyllableOff || slips(letters(word), letters(other)) <= 1;
    }

    private static String letters(String word) {
        StringBuilder letters = new StringBuilder();
        for (char c : Text.normalize(word).toCharArray()) {
            int syllable = c - '가';
            if (c < '가' || c > '힣') {
                letters.append(c);
            } else {
                letters.append((char) (0x1100 + syllable / FINALS / VOWELS))
                        .append((char) (0x1161 + syllable / FINALS % VOWELS));
                letters.append(syllable % FINALS == 0 ? "" : String.valueOf((char) (0x11A7 + syllable % FINALS)));
            }
        }
        return letters.toString();
    }

    private static int lacking(String word, String other) {
        int lacking = 0;
        for (int i = 0; i < word.length(); i++) {
            lacking += other.indexOf(word.charAt(i)) < 0 ? 1 : 0;
        }
        return lacking;
    }

    /** A slip is a letter added, left out or changed, or two neighbours swapped. */
    private static int slips(String a, String b) {
        int[][] slips = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    slips[i][j] = i + j;
                    continue;
                }
                int changed = slips[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                slips[i][j] = Math.min(changed, Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    slips[i][j] = Math.min(slips[i][j], slips[i - 2][j - 2] + 1);
                }
            }
        }
        return slips[a.length()][b.length()];
    }
}
