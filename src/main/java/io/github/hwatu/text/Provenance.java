package io.github.hwatu.text;

import io.github.hwatu.card.Warning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What reading a record found beside the record itself. It is no part of a record's equality. */
final class Provenance {
    static final Provenance NONE = new Provenance(0, null, List.of());

    final long line;
    final @Nullable WrongResult wrongResult;
    final List<Warning> warnings;

    Provenance(long line, @Nullable WrongResult wrongResult, List<Warning> warnings) {
        this.line = line;
        this.wrongResult = wrongResult;
        this.warnings = warnings;
    }
}
