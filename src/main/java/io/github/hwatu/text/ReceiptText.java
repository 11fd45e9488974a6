package io.github.hwatu.text;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.words.Layout;
import java.util.ArrayList;
import java.util.List;

/** Draws a receipt's lines as text for a fixed-width font, within 80 columns unless a name is very long. */
final class ReceiptText {
    private static final int CHARS_TO_A_LINE = 48;

    /** Fewer, since each syllable is two columns wide. */
    private static final int KOREAN_CHARS_TO_A_LINE = 32;

    private ReceiptText() {}

    static String of(List<ReceiptLine> lines) {
        List<List<String>> rows = new ArrayList<>();
        String indent = "";
        for (ReceiptLine line : lines) {
            switch (line.kind()) {
                case HEADING -> {
                    rows.add(List.of(line.label()));
                    indent = "  ";
                }
                case ITEM, FACTOR, SUM -> {
                    List<String> note = line.cards().isEmpty() ? List.of(line.note()) : wrapped(line.note());
                    rows.add(List.of(indent + line.label(), line.figure(), note.get(0)));
                    Lists.drop(note, 1).forEach(more -> rows.add(List.of("", "", more)));
                }
                case TOTAL -> rows.add(List.of(line.label() + ": " + line.figure()));
                case REMARK, NETS -> rows.add(List.of(line.label()));
            }
        }
        return Layout.align(rows);
    }

    /** Breaks a list of cards between two of them. Commas part their Korean names, and spaces their codes. */
    private static List<String> wrapped(String cards) {
        boolean isKorean = cards.contains(",");
        String between = isKorean ? ", " : " ";
        int most = isKorean ? KOREAN_CHARS_TO_A_LINE : CHARS_TO_A_LINE;
        List<String> pieces = new ArrayList<>();
        String rest = cards;
        while (rest.length() > most && rest.lastIndexOf(between, most) >= 0) {
            int next = rest.lastIndexOf(between, most) + between.length();
            pieces.add(rest.substring(0, next));
            rest = rest.substring(next);
        }
        pieces.add(rest);
        return pieces;
    }
}
