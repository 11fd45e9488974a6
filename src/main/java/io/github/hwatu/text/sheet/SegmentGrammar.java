package io.github.hwatu.text.sheet;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.CountWords;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of a {@link Segment}. Each rule is the method of its name, and capitals are as in {@link EntryForm}.
 *
 * <pre>
 * segment  = (NAME | BOTH) (counted | count | set | word | COINS | CARD)*
 * counted  = NUMBER (POINTS | GO | FOLD | OCCASIONS? (SHAKE | BOMB) | COUNT)?
 * count    = COUNT (NUMBER COUNTER?)?
 * word     = (SHAKE | BOMB) (NUMBER OCCASIONS?)? | GO NUMBER OCCASIONS
 *          | TIMES NUMBER FOLD? | MISSION TIMES? NUMBER FOLD?
 *          | bak | (NOT | ESCAPED) bak | a word that stands alone
 * bak      = (PIBAK | GWANGBAK | TTIBAK | MEONGBAK | GOBAK | SHODANG) ESCAPED?
 * </pre>
 */
final class SegmentGrammar {

    private final Token head;
    private final boolean isWinner;
    private final GoStopRules rules;
    private final SheetNames names;
    private final List<FaultMessage> doubts;

    /** The tokens after the head, but for the cards, and how many of them have been taken. */
    private List<Token> tokens = List.of();

    private int taken;

    private final Map<SheetWord, Integer> said = new EnumMap<>(SheetWord.class);
    private final Set<SheetWord> escaped = EnumSet.noneOf(SheetWord.class);
    private final List<Long> coins = new ArrayList<>();
    private final List<OwnSet> sets = new ArrayList<>();
    private final List<String> countWords = new ArrayList<>();
    private @Nullable SheetWord lastSaid;

    SegmentGrammar(Token head, boolean isWinner, GoStopRules rules, SheetNames names, List<FaultMessage> doubts) {
        this.head = head;
        this.isWinner = isWinner;
        this.rules = rules;
        this.names = names;
        this.doubts = doubts;
    }

    Segment segment(List<Token> words) {
        tokens = Lists.filter(words, token -> !token.is(Token.Type.CARD));
        while (taken < tokens.size()) {
            Token token = take();
            switch (token.type) {
                case NUMBER -> counted(token);
                case COUNT -> count(token);
                case SET -> set(token);
                case WORD -> word(token, requireNonNull(token.word));
                case COINS -> coins.add(token.coins());
                case UNKNOWN, DASHED ->
                    throw Checks.unreadable(
                            SheetFaults.ENTRY_WORD_UNKNOWN.of(Text.quote(token.text), names.suggestion(token.text)));
                case NAME, CARD, COUNTER, TO_WHOM, FROM_WHOM -> throw misplaced(token);
            }
        }
        String cards = Token.has(tokens, SheetWord.CARDS) ? cards(words) : null;
        PileCounts counts = countWords.isEmpty() ? null : PileCounts.parse(Text.spaced(countWords));
        return new Segment(head, said, escaped, coins, sets, cards, counts, taken == 0 ? head : tokens.get(taken - 1));
    }

    private void counted(Token number) {
        SheetWord unit = wordAhead(0);
        boolean hasPoints =
                said.containsKey(SheetWord.POINTS) || Token.has(Lists.drop(tokens, taken), SheetWord.POINTS);
        if (unit == SheetWord.OCCASIONS && isShakeOrBomb(wordAhead(1))) {
            take();
            say(requireNonNull(take().word), figure(number));
        } else if (unit != null && SheetWord.UNITS.contains(unit)) {
            take();
            say(unit == SheetWord.FOLD ? SheetWord.TIMES : unit, figure(number));
        } else if (isAhead(Token.Type.COUNT) && CountWords.FAMILIES.contains(tokens.get(taken).text)) {
            countBeforeFamily(number, take(), hasPoints);
        } else if (isShakeOrBomb(unit) && (hasPoints || !countWords.isEmpty())) {
            say(requireNonNull(take().word), figure(number));
        } else if ((hasPoints || !isWinner) && Math.abs(number.coins()) >= Amount.FEWEST_COINS) {
            coins.add(number.coins());
        } else {
            say(SheetWord.POINTS, figure(number));
        }
    }

    /** "3광" may be March's 광 or three of them. "5광" can only be five, and beside the points it is a count. */
    private void countBeforeFamily(Token number, Token family, boolean hasPoints) {
        String word = number.text + family.text;
        if (!(hasPoints || CountWords.SHORT.containsKey(word)) || !family.marks.isEmpty()) {
            throw Checks.unreadable(SheetFaults.ENTRY_CARD_OR_COUNT.of(Text.quote(word), family.text + number.text));
        }
        countWords.add(family.text + " " + number.text);
    }

    private void count(Token count) {
        boolean isFamily = CountWords.FAMILIES.contains(count.text);
        if (isFamily && wordAhead(1) == SheetWord.POINTS) {
            return; // "광 3점" only says where the points came from.
        }
        countWords.add(count.text);
        if (isFamily && isAhead(Token.Type.NUMBER)) {
            countWords.add(take().text);
            taken += isAhead(Token.Type.COUNTER) ? 1 : 0;
        }
    }

    /** A receipt prints a set with its factor, and people copy that, so the same factor after it is doubtful. */
    private void set(Token name) {
        OwnSet set = Lists.filter(rules.sets(), each -> each.name().equals(name.text))
                .get(0);
        if (!isWinner || sets.contains(set)) {
            throw misplaced(name);
        }
        sets.add(set);
        int factor = wordAhead(0) == SheetWord.TIMES ? taken + 1 : wordAhead(1) == SheetWord.FOLD ? taken : -1;
        if (set.factor() > 1
                && factor >= 0
                && factor < tokens.size()
                && tokens.get(factor).text.equals(String.valueOf(set.factor()))) {
            doubts.add(SheetDoubts.FACTOR_AFTER_DOUBLING.of(set.name(), set.factor()));
        }
    }

    private void word(Token token, SheetWord word) {
        boolean numbered = isAhead(Token.Type.NUMBER) && !SheetWord.UNITS.contains(wordAhead(1));
        switch (word) {
            case SHAKE, BOMB -> say(word, numbered ? numberAndThen(SheetWord.OCCASIONS) : 1);
            case GO, POINTS, FOLD -> {
                Checks.require(
                        word == SheetWord.GO && numbered && wordAhead(1) == SheetWord.OCCASIONS,
                        () -> SheetFaults.ENTRY_NUMBER_MISSING.of(token.text));
                say(word, numberAndThen(SheetWord.OCCASIONS));
            }
            case TIMES -> factor(token, numbered || wordAhead(1) == SheetWord.FOLD);
            case MISSION -> {
                skip(SheetWord.TIMES);
                factor(
                        token,
                        isAhead(Token.Type.NUMBER) && wordAhead(1) != SheetWord.POINTS && wordAhead(1) != SheetWord.GO);
            }
            case PIBAK, GWANGBAK, TTIBAK, MEONGBAK, GOBAK, SHODANG -> bak(word);
            case NOT, ESCAPED -> {
                if (!SheetWord.OF_A_LOSER.contains(wordAhead(0))) {
                    throw misplaced(token);
                }
                escaped.add(requireNonNull(take().word));
            }
            case CHONGTONG,
                    SAMPPEOK,
                    HEODANG,
                    YEOKGO,
                    MEONGTTA,
                    CHEOTPPEOK,
                    CHEOTTTADAK,
                    YEONPPEOK,
                    SAMYEONPPEOK,
                    OUT -> say(word, 1);
            // An arrow before a winner's points only leads the eye. Otherwise it is the losers who pay.
            case PAYS ->
                doubtIf(isWinner && (taken == tokens.size() || Character.isLetter(token.text.charAt(0))), token);
            case WINS -> doubtIf(!isWinner, token);
            case CARDS, AND, FILLER -> {}
            case PUSH -> throw Checks.unreadable(SheetFaults.PUSH_MISSHAPEN.of());
            case NAGARI, DRAW, SOLD, OCCASIONS, BOTH, FROM, HANDED, IN_CASH, RECEIVED, LOST, REBUY, TOTAL, VOID ->
                throw misplaced(token);
        }
    }

    private void factor(Token word, boolean isGiven) {
        Checks.require(isGiven, () -> SheetFaults.ENTRY_FACTOR_MISSING.of(word.text));
        say(requireNonNull(word.word), numberAndThen(SheetWord.FOLD));
    }

    private void bak(SheetWord bak) {
        if (wordAhead(0) != SheetWord.ESCAPED) {
            say(bak, 1);
            return;
        }
        escaped.add(bak);
        Token escape = take();
        // In "피박 광박 면함", the word may be about both.
        if (SheetWord.OF_A_LOSER.contains(lastSaid)) {
            doubts.add(SheetDoubts.ESCAPE_OF_ONE_OR_TWO.of(Text.quote(escape.text), bak.phrase()));
        }
    }

    /** In "joker 2 shakes", the 2 may be the joker's or the number of shakes. */
    private String cards(List<Token> words) {
        for (int at = 1; at < words.size(); at++) {
            Token number = words.get(at - 1);
            Token next = words.get(at);
            if (number.is(Token.Type.CARD)
                    && List.of("2", "3").contains(number.text)
                    && isShakeOrBomb(next.word)
                    && !next.followsABreak()) {
                doubts.add(SheetDoubts.JOKER_OR_COUNT.of(
                        number.text, requireNonNull(next.word).phrase()));
            }
        }
        String pile = Text.spaced(Token.texts(words, Token.Type.CARD));
        return SheetWord.NO_CARDS.contains(pile) ? "" : pile;
    }

    private void say(SheetWord word, int number) {
        if (word == SheetWord.POINTS && number == 0 && !isWinner) {
            return; // A loser's 0 points say only that they played.
        }
        if (word == SheetWord.TIMES && lastSaid != null && mayOnlyRepeat(lastSaid, number)) {
            doubts.add(SheetDoubts.FACTOR_AFTER_DOUBLING.of(lastSaid.phrase(), number));
        }
        Checks.require(
                said.put(word, number) == null, () -> SheetFaults.ENTRY_WORD_REPEATED.of(word.phrase(), head.text));
        lastSaid = word;
    }

    /** A receipt prints each doubling word with its factor, and people copy that. */
    private boolean mayOnlyRepeat(SheetWord before, int factor) {
        int count = said.getOrDefault(before, 1);
        if (before == SheetWord.GO) {
            return factor > 1
                    && count <= rules.handSize()
                    && factor == rules.goDoubling().factorFor(count);
        }
        if (isShakeOrBomb(before)) {
            return count == 1 || factor == 2 || factor == Math.pow(2, count);
        }
        return factor == 2
                && (before == SheetWord.MEONGTTA
                        || before == SheetWord.YEOKGO
                        || SheetWord.OF_A_LOSER.contains(before));
    }

    private void doubtIf(boolean isOutOfPlace, Token token) {
        if (isOutOfPlace) {
            doubts.add(SheetDoubts.WORDS_LEFT_OUT.of(Text.quote(token.text)));
        }
    }

    private int numberAndThen(SheetWord optional) {
        int number = figure(take());
        skip(optional);
        return number;
    }

    private Token take() {
        return tokens.get(taken++);
    }

    private void skip(SheetWord optional) {
        taken += wordAhead(0) == optional ? 1 : 0;
    }

    private @Nullable SheetWord wordAhead(int skip) {
        return taken + skip < tokens.size() ? tokens.get(taken + skip).word : null;
    }

    private boolean isAhead(Token.Type type) {
        return taken < tokens.size() && tokens.get(taken).is(type);
    }

    private static boolean isShakeOrBomb(@Nullable SheetWord word) {
        return word == SheetWord.SHAKE || word == SheetWord.BOMB;
    }

    private static int figure(Token number) {
        return number.number(SheetFaults.A_FIGURE, 0, Amount.MOST_POINTS);
    }

    private static HwatuFormatException misplaced(Token token) {
        return Checks.unreadable(SheetFaults.ENTRY_WORD_MISPLACED.of(Text.quote(token.text)));
    }
}
