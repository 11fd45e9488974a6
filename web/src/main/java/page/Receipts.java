package page;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.text.ReceiptLine;
import io.github.hwatu.text.ReceiptLineKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The library's lines of a bill, grouped under their headings for the page to draw. */
final class Receipts {
    private Receipts() {}

    /** The lines of one bill, with other names for its first headings. */
    static Fields of(List<ReceiptLine> lines, List<String> names) {
        return of(lines, names, ReceiptLine::cards);
    }

    static Fields of(List<ReceiptLine> lines, List<String> names, Function<ReceiptLine, CardSet> cards) {
        List<Fields> parts = new ArrayList<>();
        int heading = 0;
        for (int at = 1; at < lines.size(); at++) {
            if (lines.get(at).kind() == ReceiptLineKind.HEADING || at == lines.size() - 1) {
                String name = parts.size() < names.size()
                        ? names.get(parts.size())
                        : lines.get(heading).label();
                parts.add(new Fields()
                        .put("name", name)
                        .objects("rows", lines.subList(heading + 1, at), line -> row(line, cards.apply(line))));
                heading = at;
            }
        }
        ReceiptLine total = lines.get(lines.size() - 1);
        return new Fields()
                .objects("parts", parts)
                .put("totalLabel", total.label())
                .put("total", total.figure());
    }

    /** Each bill among the lines of a round. */
    static List<Fields> ofARound(List<ReceiptLine> lines) {
        List<Fields> receipts = new ArrayList<>();
        int from = 0;
        for (int at = 0; at < lines.size(); at++) {
            ReceiptLineKind kind = lines.get(at).kind();
            if (kind == ReceiptLineKind.TOTAL) {
                receipts.add(of(lines.subList(from, at + 1), List.of()));
            }
            from = kind == ReceiptLineKind.TOTAL || kind == ReceiptLineKind.REMARK ? at + 1 : from;
        }
        return receipts;
    }

    private static Fields row(ReceiptLine line, CardSet cards) {
        return new Fields()
                .put("kind", line.kind().id())
                .put("id", line.id())
                .put("label", line.label())
                .put("figure", line.figure())
                .put("note", line.note())
                .cards("cards", cards);
    }
}
