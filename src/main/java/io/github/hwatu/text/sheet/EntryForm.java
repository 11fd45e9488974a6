package io.github.hwatu.text.sheet;

import io.github.hwatu.text.lines.Line;
import java.util.Arrays;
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
    GAINS("NAME figure POINTS? (AND? NAME figure POINTS?)+", "(?=any* LOST|NAME COINS WINS) gain (AND? gain)+"),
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
    SOME_FIGURES("(AND? NAME figure POINTS?)+"),
    /** A typed line that starts so is meant as an entry, and refuses the sheet if it can't be read. */
    MEANT_AS_AN_ENTRY(
            "(NAGARI|SOLD|PUSH|SHODANG|HEODANG|CHEOTPPEOK|CHEOTTTADAK|YEONPPEOK|SAMYEONPPEOK) any*",
            "NAME any* (NUMBER POINTS|CHONGTONG|SAMPPEOK|HEODANG|CARDS|SOLD|PUSH|SHAKE|BOMB|PIBAK|GWANGBAK) any*",
            "NAME (PAYS|FROM) NAME",
            "UNKNOWN? NUMBER POINTS any*"),
    /** An entry whose names may not be known yet, and one that gives each player's figure. */
    OF_STRANGERS(
            "who any* (NUMBER (POINTS|GO)|COUNT NUMBER|CHONGTONG|SAMPPEOK|SHAKE|BOMB|PIBAK|GWANGBAK|GOBAK) any*",
            "who (WINS|LOST)? figure (WINS|LOST|AND)* who (WINS|LOST)? figure any*",
            "NAME NUMBER any*",
            "NAME (PAYS|FROM|NAME) any* figure any*",
            "SOLD who any*"),
    GAINS_OF_STRANGERS("(AND? UNKNOWN (WINS|LOST)? figure POINTS? (WINS|LOST)?)+");

    @SuppressWarnings("ImmutableEnumChecker") // A pattern is immutable.
    private final Pattern pattern;

    EntryForm(String... ways) {
        String grammar = String.join("|", ways)
                .replace("gain", "(NAME (WINS|LOST)? figure POINTS? (WINS|LOST)?)")
                .replace("who", "(NAME|UNKNOWN)")
                .replace("amount", "(NUMBER|COINS)(?!POINTS|GO|FOLD)")
                .replace("figure", "(NUMBER|COINS|DASHED)")
                .replace("any", ".");
        StringBuilder regex = new StringBuilder();
        for (int at = 0; at < grammar.length(); ) {
            int end = Math.max(at + 1, Line.skip(grammar, at, c -> c == '_' || Character.isUpperCase(c)));
            regex.append(end == at + 1 ? grammar.charAt(at) : symbol(grammar.substring(at, end)));
            at = end;
        }
        pattern = Pattern.compile(regex.toString().replace(" ", ""));
    }

    static Optional<EntryForm> of(List<Token> tokens) {
        String symbols = symbols(tokens);
        for (EntryForm form : EnumSet.range(PUSH, ROUND)) {
            if (form.pattern.matcher(symbols).matches()) {
                return Optional.of(form);
            }
        }
        return Optional.empty();
    }

    boolean fits(List<Token> tokens) {
        return pattern.matcher(symbols(tokens)).matches();
    }

    /** Each kind of token is one character to the patterns. */
    private static String symbols(List<Token> tokens) {
        StringBuilder symbols = new StringBuilder();
        for (Token token : tokens) {
            symbols.append(token.word != null ? symbol(token.word) : symbol(token.type));
        }
        return symbols.toString();
    }

    private static char symbol(String name) {
        boolean isAType =
                Arrays.stream(Token.Type.values()).anyMatch(type -> type.name().equals(name));
        return isAType ? symbol(Token.Type.valueOf(name)) : symbol(SheetWord.valueOf(name));
    }

    private static char symbol(Token.Type type) {
        return (char) ('a' + type.ordinal());
    }

    private static char symbol(SheetWord word) {
        return (char) ('가' + word.ordinal());
    }
}
