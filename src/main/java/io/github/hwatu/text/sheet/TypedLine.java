package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.CountWords;
import io.github.hwatu.internal.Reason;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A line of a sheet that is not blank. Headings may stand below the entries, so every line is kept until the end: it is
 * cut down to what can have a meaning, and a sheet at its limits takes a fraction of its size.
 */
final class TypedLine {
    /** Beside spaces, these part the words of a sheet. */
    static final String SEPARATORS = ",:;/";

    /** More than the longest entry: three names, and the whole deck by its longest names. */
    private static final int MOST_KEPT = 800;

    private static final int MOST_OF_A_COMMENT = 120;

    /** A run of marks keeps so much of each end, which is more than any name. */
    private static final int END_OF_A_RUN = 44;

    final long number;

    /** As typed, with Hangul composed, and without a comment or what a chat puts before it. */
    final String typed;

    final String comment;

    /** Whether it has more words than any heading or entry, so that only its start was kept. */
    final boolean isTooWordy;

    private TypedLine(long number, String whole) {
        String composed = Text.compose(whole);
        int sign = Line.skip(composed, 0, c -> Text.fold(c) != '#');
        String content =
                condensed(Noise.withoutChatPrefix(composed.substring(0, sign))).trim();
        this.number = number;
        this.isTooWordy = content.length() > MOST_KEPT;
        this.typed = start(content, isTooWordy ? MOST_OF_A_COMMENT : MOST_KEPT);
        this.comment = start(Text.squeeze(composed.substring(sign), ""), MOST_OF_A_COMMENT);
    }

    static List<TypedLine> readAll(LineReader reader) throws IOException {
        List<TypedLine> lines = new ArrayList<>();
        for (Line line = reader.next(); line != null; line = reader.next()) {
            line.requireReadable();
            if (line.number() > LineReader.MAX_LINES) {
                throw line.fault(SheetFaults.SHEET_TOO_LONG.of());
            }
            lines.add(new TypedLine(line.number(), reader.typed()));
        }
        return lines;
    }

    private static String condensed(String text) {
        String squeezed = text.length() > MOST_KEPT ? Text.squeeze(text, SEPARATORS) : text;
        return squeezed.length() > MOST_KEPT ? withoutRepeatedFlags(withShortRuns(squeezed)) : squeezed;
    }

    private static String withShortRuns(String text) {
        StringBuilder kept = new StringBuilder();
        for (int at = 0; at < text.length(); ) {
            int end = Line.skip(text, at, c -> Noise.isMark(Text.fold(c)));
            if (end - at > 2 * END_OF_A_RUN) {
                kept.append(text, at, at + END_OF_A_RUN).append(' ').append(text, end - END_OF_A_RUN, end);
            } else {
                end = Math.max(end, at + 1);
                kept.append(text, at, end);
            }
            at = end;
        }
        return kept.toString();
    }

    /** A set may be named any number of times in a pile's counts. */
    private static String withoutRepeatedFlags(String text) {
        StringBuilder kept = new StringBuilder();
        Set<String> run = new HashSet<>();
        for (int at = 0; at < text.length() && kept.length() <= MOST_KEPT + 1; ) {
            int end = Line.skip(text, at, c -> c != ' ' && c != ',');
            String word = Text.normalize(text.substring(at, end));
            if (!CountWords.FLAGS.contains(word)) {
                run.clear();
            }
            if (run.add(word)) {
                kept.append(text, at, Math.min(text.length(), end + 1));
            }
            at = end + 1;
        }
        return kept.toString();
    }

    private static String start(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }

    /** The text as it is compared. Each character stands where it does in {@link #typed}. */
    String text() {
        return Text.fold(typed);
    }

    String firstWord() {
        String text = text();
        int start = Line.skip(text, 0, TypedLine::parts);
        return text.substring(start, endOfWord(text, start));
    }

    static boolean parts(char c) {
        return c == ' ' || SEPARATORS.indexOf(c) >= 0;
    }

    static int endOfWord(String text, int from) {
        return Line.skip(text, from, c -> !parts(c));
    }

    String quoted() {
        return Text.quote(typed);
    }

    HwatuFormatException fault(Reason reason) {
        return Checks.unreadable(number, reason);
    }

    /** The value, with any refusal of it placed on this line. */
    <T> T read(Supplier<T> value) {
        try {
            return value.get();
        } catch (HwatuException refusal) {
            throw Checks.unreadable(number, refusal);
        }
    }
}
