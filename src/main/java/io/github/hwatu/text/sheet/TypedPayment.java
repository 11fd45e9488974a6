package io.github.hwatu.text.sheet;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Money between two players: a new debt, or with a verb such as "paid", money that has been handed over. */
final class TypedPayment {
    private static final Set<SheetWord> SAY_NO_MORE =
            EnumSet.of(SheetWord.HANDED, SheetWord.RECEIVED, SheetWord.FILLER);

    final String from;
    final String to;
    final long coins;
    final boolean isHandedOver;

    /** Whether it was handed over in cash. That can't be a new debt, however little was owed. */
    final boolean isInCash;

    /** The words after the amount that a sheet doesn't understand, or that disagree with the rest about who pays. */
    final List<Token> note;

    /** The tokens have the form {@link EntryForm#PAYMENT}. */
    TypedPayment(TypedLine line, List<Token> tokens) {
        List<Token> players = Token.of(tokens, Token.Type.NAME);
        Token amount = Lists.filter(tokens, Token::isFigure).get(0);
        int end = Math.max(amount.end, players.get(1).end);
        List<Token> head = Lists.filter(tokens, token -> token.end <= end);
        coins = amount.coins();
        Checks.require(
                coins >= 0 && !Noise.hasFigure(line.text.substring(end)),
                () -> SheetFaults.PAYMENT_MISSHAPEN.of(line.quoted()));
        boolean subjectGetsIt = Token.has(tokens, SheetWord.RECEIVED)
                || Token.has(tokens, SheetWord.WINS)
                || !Token.of(tokens, Token.Type.FROM_WHOM).isEmpty();
        boolean subjectIsSecond = tokens.get(1).isParticle();
        boolean byTheVerb = !Token.has(head, SheetWord.FROM) && subjectGetsIt == subjectIsSecond;
        boolean firstPays = Token.has(head, SheetWord.PAYS) || byTheVerb;
        from = players.get(firstPays ? 0 : 1).text;
        to = players.get(firstPays ? 1 : 0).text;
        isHandedOver = Token.has(tokens, SheetWord.HANDED) || Token.has(tokens, SheetWord.RECEIVED);
        isInCash = isHandedOver
                && (Token.has(tokens, SheetWord.IN_CASH)
                        || Token.texts(tokens, Token.Type.WORD).contains("현금"));
        SheetWord agrees = firstPays == subjectIsSecond ? SheetWord.WINS : SheetWord.LOST;
        int time = Noise.withoutWhen(line.text).length();
        note = Lists.filter(
                tokens,
                token -> token.start >= end
                        && token.start < time
                        && !token.isParticle()
                        && token.word != agrees
                        && !(isInCash && token.word == SheetWord.IN_CASH)
                        && !SAY_NO_MORE.contains(token.word));
    }

    /** Whether its note says that it did not happen. */
    boolean isDenied() {
        return Token.has(note, SheetWord.NOT) || Token.has(note, SheetWord.ESCAPED) || Token.has(note, SheetWord.VOID);
    }
}
