package io.github.hwatu.text.sheet;

import io.github.hwatu.card.Warning;
import io.github.hwatu.table.Sheet;
import java.util.List;

/** Reads the lines of a sheet that are no headings, for one game. */
interface Entries {
    /** Adds the line to the sheet, or refuses it. Returns false for a line that is no entry at all. */
    boolean add(TypedLine line, boolean mayBeTitle);

    Sheet sheet(List<Warning> warnings);
}
