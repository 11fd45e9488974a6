package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.support.MoveText;
import io.github.hwatu.game.support.PpongKorean;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.internal.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move of 뽕. Any move can be made up; a round decides whether it is legal. Immutable. */
public final class PpongMove implements Move {
    private static final Map<String, PpongMoveKind> KINDS = MoveText.names(PpongMoveKind.values(), PpongKorean.TERMS);
    private static final PpongMove DRAW = new PpongMove(PpongMoveKind.DRAW, null, false);
    private static final PpongMove PPONG = new PpongMove(PpongMoveKind.PPONG, null, false);
    private static final PpongMove WITHDRAW = new PpongMove(PpongMoveKind.WITHDRAW, null, false);
    private static final PpongMove SHOW = new PpongMove(PpongMoveKind.SHOW, null, false);
    private static final PpongMove STOP = new PpongMove(PpongMoveKind.STOP, null, false);
    private static final PpongMove[] DISCARDS = discards(false);
    private static final PpongMove[] DECLARATIONS = discards(true);
    private static final String BAGAJI = "bagaji";

    private final PpongMoveKind kind;
    private final boolean bagaji;
    final @Nullable Card card;

    /** Made at once, since moves are shared constants and every view that is sent lists some. */
    @NotInEquals
    private final String text;

    private PpongMove(PpongMoveKind kind, @Nullable Card card, boolean bagaji) {
        this.kind = kind;
        this.card = card;
        this.bagaji = bagaji;
        this.text = kind.id() + (card == null ? "" : " " + card) + (bagaji ? " " + BAGAJI : "");
    }

    private static PpongMove[] discards(boolean bagaji) {
        return Arrays.stream(Card.values())
                .map(card -> new PpongMove(PpongMoveKind.DISCARD, card, bagaji))
                .toArray(PpongMove[]::new);
    }

    /** Returns {@code draw}. */
    public static PpongMove draw() {
        return DRAW;
    }

    /** Returns {@code discard 5P}. */
    public static PpongMove discard(Card card) {
        return DISCARDS[card.ordinal()];
    }

    /** Returns {@code discard 5P bagaji}: a discard that declares 바가지. */
    public static PpongMove discardWithBagaji(Card card) {
        return DECLARATIONS[card.ordinal()];
    }

    /** Returns {@code ppong}: claim the open discard. */
    public static PpongMove ppong() {
        return PPONG;
    }

    /** Returns {@code withdraw}: take back a 바가지. */
    public static PpongMove withdraw() {
        return WITHDRAW;
    }

    /** Returns {@code show}: go out with a combination. */
    public static PpongMove show() {
        return SHOW;
    }

    /** Returns {@code stop}. */
    public static PpongMove stop() {
        return STOP;
    }

    /**
     * Reads a move's text form, in any letter case, in English or Korean: {@code discard 11G} or {@code 버리기 똥광}. It is
     * safe on untrusted text.
     *
     * @throws HwatuFormatException if the text is no move
     */
    public static PpongMove parse(String text) {
        MoveText<PpongMoveKind> words = new MoveText<>(text, KINDS);
        return switch (words.kind()) {
            case DRAW -> words.alone(DRAW);
            case DISCARD -> parseDiscard(words);
            case PPONG -> words.alone(PPONG);
            case WITHDRAW -> words.alone(WITHDRAW);
            case SHOW -> words.alone(SHOW);
            case STOP -> words.alone(STOP);
        };
    }

    private static PpongMove parseDiscard(MoveText<PpongMoveKind> words) {
        List<String> arguments = words.arguments();
        String last = arguments.isEmpty() ? "" : arguments.get(arguments.size() - 1);
        if (last.equals(BAGAJI) || last.equals(PpongKorean.TERMS.get(BAGAJI))) {
            return discardWithBagaji(words.cards(arguments.subList(0, arguments.size() - 1), 1, "discard 5P " + BAGAJI)
                    .get(0));
        }
        // Only a name such as "pine crane" has a second word that is not Korean. Any other was meant to declare.
        if (arguments.size() > 1
                && ((last.charAt(0) <= 'z' && !arguments.get(0).matches("[a-z]+"))
                        || Spelling.areAlike(last, BAGAJI)
                        || Spelling.areAlike(last, "바가지"))) {
            throw words.misshapen("discard 5P " + BAGAJI);
        }
        return discard(words.cards(arguments, 1, "discard 5P").get(0));
    }

    @Override
    public PpongMoveKind kind() {
        return kind;
    }

    /** Returns the card of a discard. */
    public Optional<Card> card() {
        return Optional.ofNullable(card);
    }

    /** Returns whether this is a discard that declares 바가지. */
    public boolean declaresBagaji() {
        return bagaji;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongMove that && kind == that.kind && card == that.card && bagaji == that.bagaji;
    }

    @Override
    public int hashCode() {
        return 31 * (card == null ? 0 : 2 * card.ordinal() + (bagaji ? 1 : 0)) + kind.ordinal();
    }

    /** Returns the text form, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return text;
    }
}
