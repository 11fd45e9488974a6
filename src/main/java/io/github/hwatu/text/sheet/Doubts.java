package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects a sheet's warnings. A long sheet may have the same warning on many lines, so those share one copy of their
 * text.
 */
final class Doubts {
    private final List<Warning> warnings = new ArrayList<>();
    private final Map<String, Warning> byMessage = new HashMap<>();

    /** The lines that were not counted though they are like entries. Another reading of the names may do better. */
    int unreadable;

    void add(TypedLine line, FaultMessage doubt) {
        add(line, Checks.warning(0, doubt));
    }

    /** A line is told the same thing only once. */
    void add(TypedLine line, Warning warning) {
        Warning latest = byMessage.get(warning.message());
        if (latest == null || latest.line() != line.number) {
            Warning placed = (latest == null ? warning : latest).withLine(line.number);
            byMessage.put(warning.message(), placed);
            warnings.add(placed);
        }
    }

    void leaveOut(TypedLine line, Phrase cause) {
        add(line, SheetDoubts.LINE_LEFT_OUT.of(line.quoted(), cause));
    }

    void leaveOut(TypedLine line, HwatuException cause) {
        leaveOut(line, new Phrase(": " + cause.reason(), ". " + cause.koreanReason()));
    }

    /** Whether the latest warning says that this line was not counted. */
    boolean isLeftOut(TypedLine line) {
        Warning last = warnings.isEmpty() ? null : warnings.get(warnings.size() - 1);
        return last != null && last.line() == line.number && last.code().equals(SheetDoubts.LINE_LEFT_OUT.code());
    }

    /** Refuses the sheet for a line that was typed on it. Nothing that was said in a chat does. */
    void refuse(TypedLine line, HwatuException cause) {
        if (!line.isInAChat && !line.isPartlyStruck) {
            throw Checks.unreadable(line.number, cause);
        }
        unreadable++;
        leaveOut(line, cause);
    }

    /** Names what is left over on a line that was read. */
    void accountForSigns(TypedLine line, SheetNames names) {
        String odd = Noise.oddSigns(line.text, names);
        if (!odd.isEmpty()) {
            add(line, SheetDoubts.WORDS_LEFT_OUT.of(Text.quote(odd)));
        }
        if (line.isPartlyStruck) {
            add(line, SheetDoubts.STRUCK_THROUGH.of());
        }
    }

    List<Warning> inOrder() {
        warnings.sort(Comparator.comparingLong(Warning::line));
        return warnings;
    }
}
