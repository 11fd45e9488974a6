package io.github.hwatu.table;

import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import java.util.List;

/** What a sheet knows of the text that it is read from. It is no part of a sheet's equality. */
final class Source {
    static final Source NONE = new Source(0, List.of());

    /** The line of the next entry. */
    final long line;

    final List<Warning> warnings;

    private Source(long line, List<Warning> warnings) {
        this.line = line;
        this.warnings = warnings;
    }

    Source atLine(long number) {
        return new Source(Checks.notNegative(TableFaults.THE_LINE, number), warnings);
    }

    Source withWarnings(List<Warning> doubts) {
        return new Source(line, List.copyOf(doubts));
    }
}
