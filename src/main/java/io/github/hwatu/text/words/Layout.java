package io.github.hwatu.text.words;

import io.github.hwatu.internal.Text;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Lines up text in a fixed-width font, where a Hangul syllable is two columns wide. */
public final class Layout {
    private static final Pattern FIGURE = Pattern.compile("[+×-]?[0-9][0-9,]*\\*?");
    private static final int[][] WIDE = {
        {0x1100, 0x115F},
        {0x2E80, 0xA4CF},
        {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F},
        {0xFF00, 0xFF60},
        {0xFFE0, 0xFFE6},
        {0x1F300, 0x1FAFF},
        {0x20000, 0x3FFFD}
    };

    private Layout() {}

    public static int width(String text) {
        return Text.compose(text).codePoints().map(Layout::width).sum();
    }

    private static int width(int point) {
        if (Text.isInvisible(point) || Character.getType(point) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return Arrays.stream(WIDE).anyMatch(range -> point >= range[0] && point <= range[1]) ? 2 : 1;
    }

    /** See {@code Columns.align}, which is its public door. */
    public static String align(List<List<String>> rows) {
        StringBuilder text = new StringBuilder();
        align(rows, text::append);
        return text.toString();
    }

    /** The same, a line at a time. */
    public static void align(List<List<String>> rows, Consumer<String> sink) {
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        int[] widths = new int[columns];
        boolean[] hasWords = new boolean[columns];
        boolean[] hasFigures = new boolean[columns];
        for (int r = 0; r < rows.size(); r++) {
            List<String> row = rows.get(r);
            for (int c = 0; row.size() > 1 && c < row.size(); c++) {
                boolean figure = FIGURE.matcher(row.get(c).trim()).matches();
                widths[c] = Math.max(widths[c], width(row.get(c)));
                hasFigures[c] |= figure;
                hasWords[c] |= r > 0 && !figure && !row.get(c).isEmpty();
            }
        }
        for (List<String> row : rows) {
            StringBuilder text = new StringBuilder();
            for (int c = 0; c < row.size(); c++) {
                String gap =
                        String.join("", Collections.nCopies(row.size() == 1 ? 0 : widths[c] - width(row.get(c)), " "));
                text.append(hasFigures[c] && !hasWords[c] ? gap + row.get(c) : row.get(c) + gap)
                        .append("  ");
            }
            while (text.length() > 0 && text.charAt(text.length() - 1) == ' ') {
                text.setLength(text.length() - 1);
            }
            sink.accept(text.append('\n').toString());
        }
    }
}
