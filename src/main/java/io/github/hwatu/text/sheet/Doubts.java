package io.github.hwatu.text.sheet;

import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects a sheet's warnings. A long sheet repeats its doubts, so warnings that read the same share their sentences. */
final class Doubts {
    private final List<Warning> warnings = new ArrayList<>();
    private final Map<String, Warning> byMessage = new HashMap<>();

    void add(TypedLine line, Reason doubt) {
        add(line, Checks.warning(0, doubt));
    }

    void add(TypedLine line, Warning warning) {
        warnings.add(
                byMessage.computeIfAbsent(warning.message(), message -> warning).withLine(line.number));
    }

    List<Warning> inOrder() {
        warnings.sort(Comparator.comparingLong(Warning::line));
        return warnings;
    }
}
