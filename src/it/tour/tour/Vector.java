package tour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One of the test vectors: a whole round, a row of bills, or a typed sheet. */
public record Vector(String kind, String text) {
    /** Every vector in a folder. A table that is not of bills is of sheets. */
    public static List<Vector> allIn(Path folder) throws IOException {
        List<Vector> vectors = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                vectors.addAll(in(file.getFileName().toString(), Files.readString(file))
                        .toList());
            }
        }
        return vectors;
    }

    private static Stream<Vector> in(String file, String text) {
        if (file.endsWith(".hwatu")) {
            return Stream.of(text.split("\n\n", -1))
                    .filter(record -> record.contains("\nresult "))
                    .map(record -> new Vector("round", record));
        }
        Stream<String> rows = file.endsWith(".tsv") ? text.lines().skip(1) : Stream.empty();
        return rows.map(row -> file.equals("bills.tsv") ? new Vector("bill", row) : new Vector("sheet", sheetIn(row)));
    }

    /** The first column, whose line ends, tabs and bars are written with other signs. */
    private static String sheetIn(String row) {
        return row.substring(0, row.indexOf('\t'))
                .replace('|', '\n')
                .replace('⇥', '\t')
                .replace("\\t", "\t")
                .replace('¦', '|');
    }

    /**
     * The JavaScript build is some twenty times slower, so it gets every sheet, and a tenth of the rounds and the
     * bills.
     */
    public static List<Vector> shareForJavaScript(List<Vector> all) {
        List<Vector> share = new ArrayList<>();
        for (int at = 0; at < all.size(); at++) {
            if (at % 10 == 0 || all.get(at).kind.equals("sheet")) {
                share.add(all.get(at));
            }
        }
        return share;
    }
}
