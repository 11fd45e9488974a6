package io.github.hwatu.text.sheet;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The grammar of an entry of 맞고 or 고스톱. A word in capitals is a type of {@link Token} or a {@link SheetWord}, and the
 * first form that fits the whole line is the one that reads it. {@link RoundGrammar} has the rest of a round.
 */
enum EntryForm {
    PUSH("PUSH NAME?", "NAME PUSH"),
    NAGARI("(NAGARI|DRAW) (NUMBER OCCASIONS)?"),
    ACCEPTED_SHODANG("NAGARI? SHODANG NAGARI? NAME? NAGARI?", "NAGARI? NAME NAGARI? SHODANG NAGARI?"),
    SALE("any* SOLD any*"),
    REBUY("REBUY NAME figure", "NAME REBUY figure", "NAME figure REBUY"),
    GAINS("NAME figure POINTS? (AND? NAME figure POINTS?)+", "figure POINTS? (figure POINTS?)+"),
    PAYMENT(
            "HANDED? NAME (PAYS|FROM|HANDED) NAME TO_WHOM? amount any*",
            "NAME NAME (TO_WHOM|FROM_WHOM) amount any*",
            "NAME (TO_WHOM|FROM_WHOM) NAME amount any*",
            "NAME amount NAME (TO_WHOM|FROM_WHOM) (HANDED|RECEIVED|LOST)+",
            "NAME (PAYS|HANDED|LOST|RECEIVED|WINS) amount (PAYS|FROM) NAME"),
    PAYMENT_WITHOUT_AMOUNT("NAME (PAYS|FROM) NAME any*", "NAME NAME TO_WHOM any*"),
    ROUND("NAME any*", "(CHEOTPPEOK|CHEOTTTADAK|YEONPPEOK|SAMYEONPPEOK) NAME any*"),
    /** The seller is never the one "to whom". */
    WHOLE_SALE("(?!SOLD? NAME TO_WHOM) (SOLD|NAME|NUMBER|COUNTER|TO_WHOM|AND|FILLER|WINS)+"),
    /** What only a sheet's totals have. */
    SOME_FIGURES("(AND? NAME figure POINTS?)+", "(figure POINTS?)+"),
    /** A typed line that starts so is meant as an entry, and refuses the sheet if it can't be read. */
    MEANT_AS_AN_ENTRY(
            "(NAGARI|SOLD|PUSH|SHODANG|HEODANG|CHEOTPPEOK|CHEOTTTADAK|YEONPPEOK|SAMYEONPPEOK) any*",
            "NAME any* (NUMBER POINTS|CHONGTONG|SAMPPEOK|HEODANG|CARDS|SOLD|PUSH|SHAKE|BOMB|PIBAK|GWANGBAK) any*",
            "NAME (PAYS|FROM) NAME",
            "UNKNOWN? NUMBER POINTS any*");

    @SuppressWarnings("ImmutableEnumChecker") // A pattern is immutable.
    private final Pattern pattern;

    EntryForm(String... ways) {
        pattern = Pattern.compile(String.join("|", ways)
                .replace("amount", "(NUMBER|COINS)(?!POINTS|GO|FOLD)")
                .replace("figure", "(NUMBER|COINS|DASHED)")
                .replaceAll("[A-Z_]+", "(?:$0,)")
                .replace("any*", ".*")
                .replace(" ", ""));
    }

    static Optional<EntryForm> of(List<Token> tokens) {
        return EnumSet.range(PUSH, ROUND).stream()
                .filter(form -> form.fits(tokens))
                .findFirst();
    }

    boolean fits(List<Token> tokens) {
        StringBuilder symbols = new StringBuilder();
        tokens.forEach(token -> symbols.append(token.word != null ? token.word.name() : token.type.name())
                .append(','));
        return pattern.matcher(symbols).matches();
    }
}
