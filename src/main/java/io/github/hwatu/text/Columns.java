package io.github.hwatu.text;

import io.github.hwatu.text.words.Layout;
import java.util.List;

/** Lines up text in a fixed-width font, where a Hangul syllable is two columns wide. */
public final class Columns {
    private Columns() {}

    /** Returns the columns that the text takes in a terminal. */
    public static int width(String text) {
        return Layout.width(text);
    }

    /**
     * Returns rows of cells as lines, each ended by LF, with two spaces between columns. A column whose cells below the
     * first row are all figures is aligned to the right. A row of one cell stands apart from the columns.
     */
    public static String align(List<List<String>> rows) {
        return Layout.align(rows);
    }
}
