package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * A line of a sheet that is not blank. Headings may stand below the entries, so every line is kept until the end. A
 * very long one is not kept whole.
 */
final class TypedLine {
    /** Beside spaces, these part the words of a sheet. */
    private static final String SEPARATORS = ",:;/";

    /** More than the longest entry: three names, and the whole deck by its longest names. */
    private static final int MOST_KEPT = 800;

    private static final int MOST_OF_A_COMMENT = 120;
    private static final Pattern PADDING = Pattern.compile("[ ,ㅋㅎ.!~=_-]{16,}");

    /** A top row whose first heading is the sign for a number, which starts no comment there. */
    private static final Pattern NUMBER_SIGN = Pattern.compile("[ |\t\"]*#\"? *[,;|\t][^0-9#]+[,;|\t][^0-9#]+");

    private static final int MOST_EMPTY_CELLS = 400;
    private static final String TABS = String.join("", Collections.nCopies(MOST_EMPTY_CELLS, "\t"));
    private static final Pattern STRUCK =
            Pattern.compile("(?<![^ ,;|\t(])~~[^~ ][^~]*~~|<(?:s|del)>[^<]*</(?:s|del)>|.[\u0335\u0336]");

    final long number;

    /** As typed, with Hangul composed, and without a comment, what is struck through, or what a chat puts before it. */
    final String typed;

    /** The text as it is compared. Each character stands where it does in {@link #typed}. */
    final String text;

    final String comment;

    /** Whether a chat wrote this line or one before it. A message may go on over several lines. */
    final boolean isInAChat;

    final boolean isPartlyStruck;

    /** Whether it has more words than any heading or entry, so that only its start was kept. */
    final boolean isTooWordy;

    private final int tabsBefore;
    private final int tabsAfter;

    /** Whether the comment starts where a cell does, and so may be a spreadsheet's error. */
    private final boolean endsWithACell;

    private TypedLine(long number, String whole, boolean followsAChat) {
        String message = Chat.withoutPrefix(whole);
        int first = Line.skip(message, 0, c -> Text.fold(c) != '#');
        int sign = first < message.length() && NUMBER_SIGN.matcher(message).matches() ? message.length() : first;
        String content = message.substring(0, sign).trim();
        String standing = Noise.hasAnyOf(content, "~<\u0335\u0336")
                ? STRUCK.matcher(content).replaceAll(" ").trim()
                : content;
        boolean isOwnLine = Chat.isItsOwnLine(Text.fold(message).trim(), message.length() < whole.length());
        this.number = number;
        this.isInAChat = followsAChat || isOwnLine || message.length() < whole.length();
        this.isPartlyStruck = !standing.equals(content);
        String kept = isOwnLine ? "" : isPartlyStruck && Noise.isNothing(standing) ? content : withoutPadding(standing);
        this.isTooWordy = kept.length() > MOST_KEPT;
        this.typed = start(kept, isTooWordy ? MOST_OF_A_COMMENT : MOST_KEPT);
        String folded = Text.fold(typed);
        this.text = folded.equals(typed) ? typed : folded;
        String before = message.substring(0, sign);
        this.tabsBefore = tabs(before.substring(0, Line.skip(before, 0, c -> c <= ' ')));
        this.tabsAfter = content.isEmpty() ? 0 : tabs(before.substring(before.indexOf(content) + content.length()));
        this.endsWithACell = sign < message.length() && sign > 0 && ",;|\t".indexOf(message.charAt(sign - 1)) >= 0;
        this.comment = isOwnLine ? "" : start(Text.squeeze(message.substring(sign), ""), MOST_OF_A_COMMENT);
    }

    private TypedLine(TypedLine line, String typed) {
        this.number = line.number;
        this.typed = typed;
        this.text = Text.fold(typed);
        this.comment = "";
        this.isInAChat = line.isInAChat;
        this.isPartlyStruck = line.isPartlyStruck;
        this.isTooWordy = false;
        this.tabsBefore = 0;
        this.tabsAfter = 0;
        this.endsWithACell = false;
    }

    /** Another text in this line's place, such as one of its cells or the entry that it stands for. */
    TypedLine as(String other) {
        return new TypedLine(this, other);
    }

    private static int tabs(String spaces) {
        return Math.min(
                MOST_EMPTY_CELLS, spaces.length() - spaces.replace("\t", "").length());
    }

    /** The line as a row of a grid: with the tabs of its empty first and last cells, and a sign for "#N/A". */
    String untrimmed() {
        return TABS.substring(0, tabsBefore) + typed + TABS.substring(0, tabsAfter) + (endsWithACell ? "#" : "");
    }

    static List<TypedLine> readAll(LineReader reader) throws IOException {
        List<TypedLine> lines = new ArrayList<>();
        for (Line line = reader.next(); line != null; line = reader.next()) {
            line.requireReadable();
            if (line.number() > LineReader.MAX_LINES) {
                throw line.fault(SheetFaults.SHEET_TOO_LONG.of());
            }
            boolean followsAChat = !lines.isEmpty() && lines.get(lines.size() - 1).isInAChat;
            lines.add(new TypedLine(line.number(), Text.compose(reader.typed()), followsAChat));
        }
        return lines;
    }

    private static String withoutPadding(String text) {
        // A spreadsheet may write thousands of empty cells after a row.
        if (text.length() <= MOST_KEPT || Line.skip(text, MOST_KEPT, c -> ",;\t".indexOf(c) >= 0) == text.length()) {
            return start(text, MOST_KEPT);
        }
        return PADDING.matcher(Text.squeeze(Noise.withoutCheers(text), SEPARATORS))
                .replaceAll(", ");
    }

    private static String start(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }

    /** Whether it is set aside unread: it is too long, all struck through, or a question in a chat. */
    boolean isSetAside() {
        return isTooWordy || (isPartlyStruck && STRUCK.matcher(typed).find()) || (isInAChat && text.contains("?"));
    }

    String firstWord() {
        int start = Line.skip(text, 0, TypedLine::parts);
        return text.substring(start, endOfWord(text, start));
    }

    static boolean parts(char c) {
        return c == ' ' || SEPARATORS.indexOf(c) >= 0;
    }

    static int endOfWord(String text, int from) {
        return Line.skip(text, from, c -> !parts(c));
    }

    /** Tabs and quotes would be shown as escapes. */
    String quoted() {
        return Text.quote(typed.replace("\t", " | ").replace('"', '\''));
    }

    HwatuFormatException fault(FaultMessage reason) {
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
