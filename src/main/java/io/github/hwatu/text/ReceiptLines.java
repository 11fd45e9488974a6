package io.github.hwatu.text;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.text.words.ReceiptWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Collects what a receipt writes as {@link ReceiptLine}s. */
final class ReceiptLines implements ReceiptWriter {
    private final List<ReceiptLine> lines = new ArrayList<>();

    private ReceiptLines() {}

    static List<ReceiptLine> of(Consumer<ReceiptWriter> receipt) {
        ReceiptLines collected = new ReceiptLines();
        receipt.accept(collected);
        return Collections.unmodifiableList(collected.lines);
    }

    @Override
    public void heading(String who) {
        add(ReceiptLineKind.HEADING, "heading", who, "");
    }

    @Override
    public void item(String id, String label, String figure, String note, CardSet cards) {
        lines.add(new ReceiptLine(ReceiptLineKind.ITEM, id, label, figure, note, cards));
    }

    @Override
    public void factor(String id, String label, String figure, String note, CardSet cards) {
        lines.add(new ReceiptLine(ReceiptLineKind.FACTOR, id, label, figure, note, cards));
    }

    @Override
    public void sum(String id, String label, String figure, String note) {
        lines.add(new ReceiptLine(ReceiptLineKind.SUM, id, label, figure, note, CardSet.empty()));
    }

    @Override
    public void total(String label, String figure) {
        add(ReceiptLineKind.TOTAL, "total", label, figure);
    }

    @Override
    public void remark(String id, String sentence) {
        add(ReceiptLineKind.REMARK, id, sentence, "");
    }

    @Override
    public void nets(String sentence) {
        add(ReceiptLineKind.NETS, "nets", sentence, "");
    }

    private void add(ReceiptLineKind kind, String id, String label, String figure) {
        lines.add(new ReceiptLine(kind, id, label, figure, "", CardSet.empty()));
    }
}
