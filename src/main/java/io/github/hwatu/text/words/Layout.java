package io.github.hwatu.text.words;

import io.github.hwatu.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Lines up text in a fixed-width font, where a Hangul syllable is two columns wide. */
public final class Layout {
    private static final String GAP = "  ";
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

    private final int[] widths;
    private final boolean[] hasWords;
    private final boolean[] hasFigures;

    /** Measures the columns. The top row may be a heading, so its words don't keep figures from the right. */
    private Layout(List<List<String>> rows) {
        int columns = 0;
        for (List<String> row : rows) {
            columns = Math.max(columns, row.size());
        }
        widths = new int[columns];
        hasWords = new boolean[columns];
        hasFigures = new boolean[columns];
        for (int r = 0; r < rows.size(); r++) {
            List<String> row = rows.get(r);
            for (int c = 0; row.size() > 1 && c < row.size(); c++) {
                boolean figure = isFigure(row.get(c).trim());
                widths[c] = Math.max(widths[c], width(row.get(c)));
                hasFigures[c] |= figure;
                hasWords[c] |= r > 0 && !figure && !row.get(c).isEmpty();
            }
        }
    }

    public static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean isSyllable = c >= '가' && c <= '힣';
            if (!isSyllable && !(c >= ' ' && c <= '~') && c != '×') {
                // Only a player's name comes here. Composing every cell would take most of a receipt's time.
                return Text.compose(text).codePoints().map(Layout::width).sum();
            }
            width += isSyllable ? 2 : 1;
        }
        return width;
    }

    private static int width(int point) {
        if (Text.isInvisible(point) || Character.getType(point) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return Arrays.stream(WIDE).anyMatch(range -> point >= range[0] && point <= range[1]) ? 2 : 1;
    }

    /** See {@code Columns.align}, which is its public door. */
    public static String align(List<List<String>> rows) {
        Layout layout = new Layout(rows);
        StringBuilder text = new StringBuilder(rows.size() * 40);
        rows.forEach(row -> layout.append(row, text));
        return text.toString();
    }

    /** The same, a line at a time. */
    public static void align(List<List<String>> rows, Consumer<String> sink) {
        Layout layout = new Layout(rows);
        rows.forEach(row -> sink.accept(layout.append(row, new StringBuilder()).toString()));
    }

    private StringBuilder append(List<String> row, StringBuilder text) {
        for (int c = 0; c < row.size(); c++) {
            String cell = row.get(c);
            if (row.size() > 1 && hasFigures[c] && !hasWords[c]) {
                pad(text, widths[c] - width(cell)).append(cell).append(GAP);
            } else if (c + 1 < row.size()) {
                pad(text.append(cell), widths[c] - width(cell)).append(GAP);
            } else {
                text.append(cell);
            }
        }
        while (text.length() > 0 && text.charAt(text.length() - 1) == ' ') {
            text.setLength(text.length() - 1);
        }
        return text.append('\n');
    }

    private static StringBuilder pad(StringBuilder text, int spaces) {
        for (int i = 0; i < spaces; i++) {
            text.append(' ');
        }
        return text;
    }

    /** Whether a cell is digits and commas, with perhaps a sign before them and a star after. */
    private static boolean isFigure(String cell) {
        int from = cell.startsWith("+") || cell.startsWith("-") || cell.startsWith("×") ? 1 : 0;
        int to = cell.length() - (cell.endsWith("*") ? 1 : 0);
        boolean isFigure = from < to;
        for (int i = from; isFigure && i < to; i++) {
            char c = cell.charAt(i);
            isFigure = (c >= '0' && c <= '9') || (c == ',' && i > from);
        }
        return isFigure;
    }
}
