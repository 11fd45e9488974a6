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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What an entry says of one player, or of both losers: the words from that name up to the next. */
final class Segment {

    private static final int MOST = 999;

    /** A bare number after the points is taken for coins from this size on. */
    private static final int FEWEST_COINS = 100;

    /** The name, or the word for both. */
    final Token head;

    /** Each word that was said, with its number, or 1. A factor is under {@link SheetWord#TIMES}. */
    final Map<SheetWord, Integer> said = new EnumMap<>(SheetWord.class);

    /** Each 박 that was escaped, and the coins that stand beside the words. */
    final Set<SheetWord> escaped = EnumSet.noneOf(SheetWord.class);

    final List<Long> coins = new ArrayList<>();

    /** The table's own sets that the winner is said to have. */
    final List<OwnSet> sets = new ArrayList<>();

    @Nullable
    String cards;

    @Nullable
    PileCounts counts;

    /** Whether it ends with "and", which joins it to the next. */
    boolean isJoined;

    /** A 박 at its end that a comma parts from the words before. */
    @Nullable
    SheetWord looseBak;

    private final GoStopRules rules;
    private final SheetNames names;
    private final List<FaultMessage> doubts;
    private final boolean isWinner;
    private final Deque<Token> rest;
    private final List<String> countWords = new ArrayList<>();
    private @Nullable SheetWord lastSaid;

    Segment(
            Token head,
            List<Token> tokens,
            boolean isWinner,
            GoStopRules rules,
            SheetNames names,
            List<FaultMessage> doubts) {
        this.rules = rules;
        this.isWinner = isWinner;
        this.doubts = doubts;
        this.head = head;
        this.names = names;
        this.rest = new ArrayDeque<>(Lists.filter(tokens, token -> !token.is(Token.Type.CARD)));
        while (!rest.isEmpty()) {
            read(rest.remove());
        }
        if (cards != null) {
            doubtJokersNumber(tokens);
            String pile = Text.spaced(
                    Lists.map(Lists.filter(tokens, token -> token.is(Token.Type.CARD)), token -> token.text));
            cards = SheetWord.NO_CARDS.contains(pile) ? "" : pile;
        }
        counts = countWords.isEmpty() ? null : PileCounts.parse(Text.spaced(countWords));
    }

    /** In "joker 2 shakes", the 2 may be the joker's or the number of shakes. */
    private void doubtJokersNumber(List<Token> tokens) {
        for (int at = 1; at < tokens.size(); at++) {
            Token number = tokens.get(at - 1);
            Token next = tokens.get(at);
            boolean isCounted = next.word == SheetWord.SHAKE || next.word == SheetWord.BOMB;
            if (number.is(Token.Type.CARD)
                    && List.of("2", "3").contains(number.text)
                    && isCounted
                    && !next.followsABreak()) {
                doubts.add(SheetDoubts.JOKER_OR_COUNT.of(
                        number.text, requireNonNull(next.word).phrase()));
            }
        }
    }

    String name() {
        return head.text;
    }

    boolean isBare() {
        return said.isEmpty()
                && escaped.isEmpty()
                && coins.isEmpty()
                && sets.isEmpty()
                && cards == null
                && counts == null;
    }

    private void read(Token token) {
        switch (token.type) {
            case NUMBER -> readNumber(token);
            case COUNT -> readCount(token);
            case WORD -> readWord(token, requireNonNull(token.word));
            case SET -> readSet(token);
            case COINS -> coins.add(token.coins());
            case UNKNOWN, DASHED ->
                throw Checks.unreadable(
                        SheetFaults.ENTRY_WORD_UNKNOWN.of(Text.quote(token.text), names.suggestion(token.text)));
            case NAME, CARD, COUNTER, TO_WHOM, FROM_WHOM -> throw misplaced(token);
        }
    }

    private void readNumber(Token number) {
        SheetWord unit = wordAhead(0);
        boolean hasPoints = said.containsKey(SheetWord.POINTS) || Token.has(List.copyOf(rest), SheetWord.POINTS);
        if (unit == SheetWord.OCCASIONS && (wordAhead(1) == SheetWord.SHAKE || wordAhead(1) == SheetWord.BOMB)) {
            rest.remove();
            say(requireNonNull(rest.remove().word), figure(number));
        } else if (unit != null && SheetWord.UNITS.contains(unit)) {
            rest.remove();
            say(unit == SheetWord.FOLD ? SheetWord.TIMES : unit, figure(number));
        } else if (isAhead(Token.Type.COUNT) && CountWords.FAMILIES.contains(rest.element().text)) {
            readCountBeforeFamily(number, rest.remove(), hasPoints);
        } else if ((unit == SheetWord.SHAKE || unit == SheetWord.BOMB) && (hasPoints || !countWords.isEmpty())) {
            say(requireNonNull(rest.remove().word), figure(number));
        } else if ((hasPoints || !isWinner) && Math.abs(number.coins()) >= FEWEST_COINS) {
            coins.add(number.coins());
        } else {
            say(SheetWord.POINTS, figure(number));
        }
    }

    /** "3광" may be March's 광 or three of them. "5광" can only be five, and beside the points it is a count. */
    private void readCountBeforeFamily(Token number, Token family, boolean hasPoints) {
        String word = number.text + family.text;
        if (!(hasPoints || CountWords.SHORT.containsKey(word)) || !family.marks.isEmpty()) {
            throw Checks.unreadable(SheetFaults.ENTRY_CARD_OR_COUNT.of(Text.quote(word), family.text + number.text));
        }
        countWords.add(family.text + " " + number.text);
    }

    private void readCount(Token count) {
        if (CountWords.FAMILIES.contains(count.text) && wordAhead(1) == SheetWord.POINTS) {
            return; // "광 3점" only says where the points came from.
        }
        countWords.add(count.text);
        if (CountWords.FAMILIES.contains(count.text) && isAhead(Token.Type.NUMBER)) {
            countWords.add(rest.remove().text);
            if (isAhead(Token.Type.COUNTER)) {
                rest.remove();
            }
        }
    }

    /** A receipt prints a set with its factor, and people copy that, so the same factor after it is doubtful. */
    private void readSet(Token name) {
        OwnSet set = Lists.filter(rules.sets(), each -> each.name().equals(name.text))
                .get(0);
        if (!isWinner || sets.contains(set)) {
            throw misplaced(name);
        }
        sets.add(set);
        List<Token> ahead = rest.stream().limit(2).collect(Collectors.toList());
        if (set.factor() > 1
                && (wordAhead(0) == SheetWord.TIMES || wordAhead(1) == SheetWord.FOLD)
                && ahead.stream().anyMatch(token -> token.text.equals(String.valueOf(set.factor())))) {
            doubts.add(SheetDoubts.FACTOR_AFTER_DOUBLING.of(set.name(), set.factor()));
        }
    }

    private void readWord(Token token, SheetWord word) {
        boolean numbered = isAhead(Token.Type.NUMBER) && !SheetWord.UNITS.contains(wordAhead(1));
        switch (word) {
            case SHAKE, BOMB -> say(word, numbered ? numberAndThen(SheetWord.OCCASIONS) : 1);
            case TIMES -> {
                Checks.require(
                        numbered || wordAhead(1) == SheetWord.FOLD,
                        () -> SheetFaults.ENTRY_FACTOR_MISSING.of(token.text));
                say(word, numberAndThen(SheetWord.FOLD));
            }
            case GO, POINTS, FOLD -> {
                Checks.require(
                        word == SheetWord.GO && numbered && wordAhead(1) == SheetWord.OCCASIONS,
                        () -> SheetFaults.ENTRY_NUMBER_MISSING.of(token.text));
                say(word, numberAndThen(SheetWord.OCCASIONS));
            }
            case MISSION -> {
                if (wordAhead(0) == SheetWord.TIMES) {
                    rest.remove();
                }
                Checks.require(
                        isAhead(Token.Type.NUMBER) && wordAhead(1) != SheetWord.POINTS && wordAhead(1) != SheetWord.GO,
                        () -> SheetFaults.ENTRY_FACTOR_MISSING.of(token.text));
                say(word, numberAndThen(SheetWord.FOLD));
            }
            case PIBAK, GWANGBAK, TTIBAK, MEONGBAK, GOBAK, SHODANG -> {
                if (wordAhead(0) == SheetWord.ESCAPED) {
                    escape(word, rest.remove());
                    return;
                }
                say(word, 1);
                looseBak = rest.isEmpty() && token.followsABreak() ? word : null;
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
            case CARDS -> cards = "";
            case AND -> isJoined = rest.isEmpty();
            case NOT, ESCAPED -> {
                if (!SheetWord.OF_A_LOSER.contains(wordAhead(0))) {
                    throw misplaced(token);
                }
                escaped.add(requireNonNull(rest.remove().word));
            }
            // An arrow before a winner's points only leads the eye. Otherwise it is the losers who pay.
            case PAYS -> doubtIf(isWinner && (rest.isEmpty() || Character.isLetter(token.text.charAt(0))), token);
            case WINS -> doubtIf(!isWinner, token);
            case FILLER -> {}
            case PUSH -> throw Checks.unreadable(SheetFaults.PUSH_MISSHAPEN.of());
            case NAGARI, DRAW, SOLD, OCCASIONS, BOTH, FROM, HANDED, RECEIVED, LOST, REBUY, TOTAL, VOID ->
                throw misplaced(token);
        }
    }

    /** In "피박 광박 면함", the word may be about both. */
    private void escape(SheetWord bak, Token word) {
        escaped.add(bak);
        if (SheetWord.OF_A_LOSER.contains(lastSaid)) {
            doubts.add(SheetDoubts.ESCAPE_OF_ONE_OR_TWO.of(Text.quote(word.text), bak.phrase()));
        }
    }

    private void doubtIf(boolean isOutOfPlace, Token token) {
        if (isOutOfPlace) {
            doubts.add(SheetDoubts.WORDS_LEFT_OUT.of(Text.quote(token.text)));
        }
    }

    private int numberAndThen(SheetWord optional) {
        int number = figure(rest.remove());
        if (wordAhead(0) == optional) {
            rest.remove();
        }
        return number;
    }

    private void say(SheetWord word, int number) {
        if (word == SheetWord.TIMES && lastSaid != null && mayOnlyRepeat(lastSaid, number)) {
            doubts.add(SheetDoubts.FACTOR_AFTER_DOUBLING.of(lastSaid.phrase(), number));
        }
        Checks.require(said.put(word, number) == null, () -> SheetFaults.ENTRY_WORD_REPEATED.of(word.phrase(), name()));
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
        if (before == SheetWord.SHAKE || before == SheetWord.BOMB) {
            return count == 1 || factor == 2 || factor == Math.pow(2, count);
        }
        return factor == 2
                && (before == SheetWord.MEONGTTA
                        || before == SheetWord.YEOKGO
                        || SheetWord.OF_A_LOSER.contains(before));
    }

    private @Nullable SheetWord wordAhead(int skip) {
        return rest.stream().skip(skip).findFirst().map(token -> token.word).orElse(null);
    }

    private boolean isAhead(Token.Type type) {
        return !rest.isEmpty() && rest.element().is(type);
    }

    private static int figure(Token number) {
        return number.number(SheetFaults.A_FIGURE, 0, MOST);
    }

    private static HwatuFormatException misplaced(Token token) {
        return Checks.unreadable(SheetFaults.ENTRY_WORD_MISPLACED.of(Text.quote(token.text)));
    }
}
