package io.github.hwatu.text;

import io.github.hwatu.card.Warning;
import java.util.List;

/** What reading a record found beside the record itself. It is no part of a record's equality. */
final class Provenance {
    static final Provenance NONE = new Provenance(0, List.of(), List.of());

    final long line;

    /** The result line and then the coins line, where they differ from the replay. */
    final List<WrongResult> wrongResults;

    final List<Warning> warnings;

    Provenance(long line, List<WrongResult> wrongResults, List<Warning> warnings) {
        this.line = line;
        this.wrongResults = List.copyOf(wrongResults);
        this.warnings = warnings;
    }
}
