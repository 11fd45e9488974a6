package io.github.hwatu.text;

import io.github.hwatu.game.Kind;

/** The part that a {@link ReceiptLine} plays in its receipt. More may come: keep a default branch. */
public enum ReceiptLineKind implements Kind {
    /** Names the player, or the payer and the payee, whom the lines below it are about. It has only a label. */
    HEADING,
    /** Something that is counted, such as a set of cards or a debt. */
    ITEM,
    /** Something that multiplies an amount, moves it to another payer, or cuts it short. Its note says why. */
    FACTOR,
    /** What the lines above it come to: the winner's points, or what one player pays. */
    SUM,
    /** The last line of a bill. Its figure is the points with their unit, and the coins if the bill has stakes. */
    TOTAL,
    /** A sentence about money that is outside the bill, such as an opening bonus. It has only a label. */
    REMARK,
    /** The last line of a round or a settlement, with what each seat won or lost. It has only a label. */
    NETS
}
