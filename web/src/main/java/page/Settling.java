package page;

import io.github.hwatu.card.Warning;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.Sheets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A typed score sheet as a table, with its totals, transfers and warnings. */
final class Settling {
    /** The headings end with any house rules, which the page shows by their titles instead. */
    private static final String RULES_AS_CODES = ", [a-z-]+=.*";

    private Settling() {}

    static Fields sheet(Request request) {
        Speech voice = request.voice();
        Sheet sheet = Sheets.read(request.text("text"));
        // The lines that were not counted stand together, after the other doubts.
        List<Warning> warnings = new ArrayList<>(sheet.warnings());
        warnings.removeAll(new HashSet<>(sheet.notCounted()));
        warnings.addAll(sheet.notCounted());
        Fields table = new Fields()
                .put("headings", voice.wording.headings(sheet).replaceFirst(RULES_AS_CODES, ""))
                .texts("players", sheet.players())
                .texts("waitsOn", List.copyOf(doubtful(sheet)), String::valueOf)
                .objects("warnings", warnings, warning -> Doubts.of(warning, voice));
        return PagePart.all().stream()
                .map(part -> part.sheet(table, sheet, voice))
                .filter(Optional::isPresent)
                .findFirst()
                .get()
                .get();
    }

    static Set<Long> doubtful(Sheet sheet) {
        return sheet.warnings().stream().map(Warning::line).collect(Collectors.toCollection(TreeSet::new));
    }
}
