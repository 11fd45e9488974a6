package io.github.hwatu.text.words;

import io.github.hwatu.card.CardSet;

/** Takes the lines of a receipt, from top to bottom. It has a method for each {@code ReceiptLineKind}. */
public interface ReceiptWriter {
    void heading(String who);

    void item(String id, String label, String figure, String note, CardSet cards);

    default void item(String id, String label, String figure, String note) {
        item(id, label, figure, note, CardSet.empty());
    }

    void factor(String id, String label, String figure, String note, CardSet cards);

    void sum(String id, String label, String figure, String note);

    void total(String label, String figure);

    void remark(String id, String sentence);

    void nets(String sentence);
}
