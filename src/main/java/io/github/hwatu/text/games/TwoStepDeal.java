package io.github.hwatu.text.games;

import io.github.hwatu.card.Deck;
import io.github.hwatu.catalog.Arrangement;
import io.github.hwatu.catalog.Carry;
import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.FisherYates;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Sha256;
import io.github.hwatu.text.lines.ExactText;
import io.github.hwatu.text.lines.LineWriter;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * The hash and the cards that follow from a secret and the players' texts. It is a stored format, so none of it may
 * change.
 */
public final class TwoStepDeal {
    private final Rules rules;
    private final Carry carry;
    private final String secret;

    public TwoStepDeal(Rules rules, Carry carry, String secretInHex) {
        this.rules = rules;
        this.carry = carry;
        this.secret = secretInHex;
    }

    /** The hash that players get before they write. It binds all that the deal depends on but their texts. */
    public String commitment() {
        return new Sha256().add(promisedLines().under("hwatu fair commitment")).finishInHex();
    }

    /** The texts are by seat, lowest first. */
    public Round<?> deal(Map<Integer, String> texts) {
        LineWriter lines = promisedLines();
        writeTexts(texts, lines);
        return Catalog.of(rules)
                .deal(rules, carry, Arrangement.NONE, new Draws(lines.under("hwatu fair deal"))::shuffle);
    }

    public static void writeTexts(Map<Integer, String> texts, LineWriter out) {
        texts.forEach((seat, text) -> out.line("text " + seat, ExactText.asOneWord(text)));
    }

    private LineWriter promisedLines() {
        return CarryLines.write(carry, Formats.writeTable(rules, new LineWriter().line("secret", secret)));
    }

    /** Every number comes straight from a hash over all the lines, so there is no narrower seed on the way. */
    private static final class Draws {
        private static final long RANGE = 1L << Integer.SIZE;

        private final String lines;
        private ByteBuffer block = ByteBuffer.allocate(0);
        private int blocks;

        Draws(String lines) {
            this.lines = lines;
        }

        Deck shuffle(Deck deck) {
            byte[] order = new byte[deck.size()];
            for (int i = 0; i < order.length; i++) {
                order[i] = (byte) i;
            }
            FisherYates.shuffle(order, this::below);
            return Deck.of(Lists.tabulate(order.length, i -> deck.get(order[i])));
        }

        /** A number past the last whole multiple of the bound is passed over, or low results would be likelier. */
        private int below(int bound) {
            long number = next();
            while (number >= RANGE - RANGE % bound) {
                number = next();
            }
            return (int) (number % bound);
        }

        private long next() {
            if (!block.hasRemaining()) {
                block = ByteBuffer.wrap(
                        new Sha256().add(lines + "block " + blocks++ + "\n").finish());
            }
            return block.getInt() & (RANGE - 1);
        }
    }
}
