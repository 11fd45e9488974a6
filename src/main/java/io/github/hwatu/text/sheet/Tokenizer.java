package io.github.hwatu.text.sheet;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.support.CountWords;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts an entry into names, numbers and words, whether or not there are spaces between them. The longest match wins.
 * But a whole word that is a player's name always means that player, so a word that a later release learns can't take a
 * player's name away.
 */
final class Tokenizer {
    private static final Map<String, SheetWord> WORDS = words();
    private static final Set<String> COUNTS = new HashSet<>(Lists.concat(
            Lists.concat(CountWords.FAMILIES, CountWords.FLAGS),
            Lists.filter(List.copyOf(CountWords.SHORT.keySet()), word -> word.charAt(0) > '9')));
    private static final List<String> AND_PARTICLES = Text.words("랑 와 과 하고");
    private static final List<String> TO_PARTICLES = Text.words("한테 에게 께");
    private static final List<String> FROM_PARTICLES = Text.words("한테서 에게서 로부터 으로부터");
    private static final Map<Character, List<String>> PARTICLES = byFirstLetter(Lists.concat(
            Text.words("가 이 은 는 도 만 을 를 의 께서 으로 로 에 임 요 's"),
            Lists.concat(AND_PARTICLES, Lists.concat(TO_PARTICLES, FROM_PARTICLES))));
    private static final Map<Character, List<String>> SPELLINGS = byFirstLetter(Lists.concat(
            Lists.concat(List.copyOf(WORDS.keySet()), List.copyOf(COUNTS)),
            Lists.concat(List.copyOf(SheetWord.SHORT.keySet()), List.copyOf(CountWords.COUNTERS))));

    private static final Pattern SPELLED_POINTS = Pattern.compile("(?:[이삼사오육칠팔구]?십[일이삼사오육칠팔구]?|[일이삼사오육칠팔구])(?=점)");

    /** A bare number may be points, and a dash before a space is no minus. */
    private static final Pattern NO_COINS = Pattern.compile("[+-]?[0-9]+(?: ?won)?|- .*");

    private final String text;
    private final SheetNames names;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int lastEnd;
    private boolean inPile;

    /** Where the letters that run together here began, and how many tokens came before them. */
    private int runStart;

    private int tokensBeforeRun;

    private Tokenizer(String text, int from, SheetNames names) {
        this.text = text;
        this.names = names;
        this.at = from;
        this.lastEnd = from;
    }

    static List<Token> tokens(String text, int from, SheetNames names) {
        Tokenizer tokenizer = new Tokenizer(text, from, names);
        while (tokenizer.at < text.length()) {
            tokenizer.readOne();
        }
        return tokenizer.tokens;
    }

    /** Every spelling of every word of an entry. */
    static List<String> spellings() {
        return Lists.concat(List.copyOf(WORDS.keySet()), Lists.concat(CountWords.FLAGS, CountWords.FAMILIES));
    }

    /** Whether a text has a meaning in an entry by itself. */
    static boolean isAWord(String text) {
        return !text.isEmpty()
                && SPELLINGS.getOrDefault(text.charAt(0), List.of()).contains(text);
    }

    private static Map<Character, List<String>> byFirstLetter(List<String> words) {
        Map<Character, List<String>> index = new HashMap<>();
        words.forEach(word -> index.computeIfAbsent(word.charAt(0), first -> new ArrayList<>())
                .add(word));
        return index;
    }

    private static Map<String, SheetWord> words() {
        Map<String, SheetWord> words = new LinkedHashMap<>();
        for (SheetWord word : SheetWord.values()) {
            word.spellings.forEach(spelling -> words.put(spelling, word));
        }
        return words;
    }

    private void readOne() {
        if (at == lastEnd && at > 0 && isLetter(at - 1) && isLetter(at)) {
            readInRun();
            return;
        }
        // The "won" after a number is the coin.
        if (text.startsWith("won", at)
                && at - lastEnd < 2
                && !tokens.isEmpty()
                && last().is(Token.Type.NUMBER)
                && !SheetNames.runsOn(text, at + 3, true)) {
            at += 3;
            return;
        }
        runStart = at;
        tokensBeforeRun = tokens.size();
        boolean startsWord = at == 0 || TypedLine.parts(text.charAt(at - 1));
        String word = startsWord ? text.substring(at, TypedLine.endOfWord(text, at)) : "";
        String name = names.at(text, at);
        if (name != null && name.length() >= word.length() && startsWord) {
            addName(name);
        } else if (!(inPile && readCard()) && !readSpelledPoints()) {
            readInRun();
        }
    }

    private void readInRun() {
        String name = names.at(text, at);
        String word = longest(SPELLINGS);
        String set = names.setAt(text, at);
        String particle = takesParticle() ? longest(PARTICLES) : "";
        int nameLength = name == null ? 0 : name.length();
        if (set != null && set.length() > Math.max(Math.max(nameLength, word.length()), particle.length())) {
            add(Token.Type.SET, set, null, at + set.length());
        } else if (!particle.isEmpty() && particle.length() >= Math.max(nameLength, word.length())) {
            addParticle(particle);
        } else if (name != null
                && (nameLength > word.length() || (nameLength == word.length() && !follows(Token.Type.NUMBER)))) {
            addName(name);
        } else if (!word.isEmpty()) {
            addWord(word);
        } else if (!readCoins() && !readNumber()) {
            readMarkOrUnknown();
        }
    }

    /** The longest of the words that starts here. One that ends in a Latin letter must end the word. */
    private String longest(Map<Character, List<String>> words) {
        String longest = "";
        for (String word : words.getOrDefault(text.charAt(at), List.of())) {
            if (word.length() > longest.length()
                    && text.startsWith(word, at)
                    && !SheetNames.runsOn(text, at + word.length(), true)) {
                longest = word;
            }
        }
        return longest;
    }

    private boolean takesParticle() {
        return at == lastEnd
                && !tokens.isEmpty()
                && !follows(Token.Type.NUMBER)
                && (!follows(Token.Type.COUNT) || text.startsWith("로", at) || text.startsWith("으로", at));
    }

    private boolean follows(Token.Type type) {
        return at == lastEnd && !tokens.isEmpty() && last().is(type);
    }

    private void addParticle(String particle) {
        if (TO_PARTICLES.contains(particle)) {
            add(Token.Type.TO_WHOM, particle, null, at + particle.length());
        } else if (FROM_PARTICLES.contains(particle)) {
            add(Token.Type.FROM_WHOM, particle, null, at + particle.length());
        } else if (AND_PARTICLES.contains(particle)) {
            add(Token.Type.WORD, particle, SheetWord.AND, at + particle.length());
        } else {
            at += particle.length();
            lastEnd = at;
        }
    }

    private void addName(String word) {
        inPile = false;
        add(Token.Type.NAME, names.use(word), null, at + word.length());
    }

    private void addWord(String word) {
        int end = at + word.length();
        if (SheetWord.SHORT.containsKey(word)) {
            tokens(SheetWord.SHORT.get(word), 0, SheetNames.NONE)
                    .forEach(token -> add(token.type, token.text, token.word, end));
        } else if (WORDS.containsKey(word)) {
            inPile |= WORDS.get(word) == SheetWord.CARDS;
            add(Token.Type.WORD, word, WORDS.get(word), end);
        } else {
            add(COUNTS.contains(word) ? Token.Type.COUNT : Token.Type.COUNTER, word, null, end);
        }
    }

    /** The 원 of "7 원고", the 만 of "7 만수" and the "won" of "7 won" belong to other words. */
    private boolean readCoins() {
        boolean isNegative = text.charAt(at) == '-';
        int digits = Noise.endOfDigits(text, isNegative || text.charAt(at) == '+' ? at + 1 : at);
        int next = digits + (text.startsWith(" ", digits) ? 1 : 0);
        boolean isBare = digits > at
                && isDigit(digits - 1)
                && (next == text.length() || ",.십백천만억원wck".indexOf(text.charAt(next)) < 0);
        Amount amount = isBare || text.charAt(at) == ' ' ? null : Amount.at(text, isNegative ? at + 1 : at);
        String typed = amount == null ? "" : text.substring(at, amount.end);
        if (amount == null
                || NO_COINS.matcher(typed).matches()
                || text.startsWith("원고", amount.end - 1)
                || IntStream.range(at + 1, amount.end)
                        .anyMatch(inside -> isLetter(inside) && names.at(text, inside) != null)) {
            return false;
        }
        add(
                Token.Type.COINS,
                String.valueOf(isNegative ? -amount.coins : amount.coins),
                null,
                amount.end + (text.startsWith("씩", amount.end) ? 1 : 0));
        return true;
    }

    /** A decimal is no figure of a sheet, and a minus straight after a word may be a dash, so neither is guessed at. */
    private boolean readNumber() {
        char first = text.charAt(at);
        int digits = first == '+' || first == '-' ? at + 1 : at;
        if (!isDigit(digits)) {
            return false;
        }
        int end = Noise.endOfDigits(text, digits);
        boolean decimal = text.startsWith(".", end) && isDigit(end + 1);
        boolean dashed = first == '-' && at > 0 && Character.isLetterOrDigit(text.charAt(at - 1));
        end = decimal ? Line.skip(text, end + 1, Character::isDigit) : end;
        add(
                decimal ? Token.Type.UNKNOWN : dashed ? Token.Type.DASHED : Token.Type.NUMBER,
                text.substring(at, end),
                null,
                end);
        return true;
    }

    /** Only at the start of a word: straight after a name, the 이 of 이십 could be a particle. */
    private boolean readSpelledPoints() {
        if ("일이삼사오육칠팔구십".indexOf(text.charAt(at)) < 0) {
            return false;
        }
        Matcher spelled = SPELLED_POINTS.matcher(text).region(at, text.length());
        if (!spelled.lookingAt()) {
            return false;
        }
        add(Token.Type.NUMBER, String.valueOf(Amount.value(spelled.group())), null, spelled.end());
        return true;
    }

    /** After 패, a word is a card unless it is a word of the sheet, or the number of one. */
    private boolean readCard() {
        int end = Line.skip(text, at, c -> !Noise.isMark(c));
        if (end == at || Noise.endOfLaughter(text, at) > at) {
            return false;
        }
        String word = text.substring(at, end);
        List<Token> alone = tokens(word, 0, names);
        boolean isNumber = alone.size() == 1 && alone.get(0).is(Token.Type.NUMBER);
        boolean hasOtherMeaning =
                alone.stream().anyMatch(token -> token.is(Token.Type.WORD) || token.is(Token.Type.NAME));
        boolean isCard = isNumber
                ? !isFigure(end)
                : (!hasOtherMeaning || SheetWord.NO_CARDS.contains(word) || isACardAllTheSame(word, end));
        if (isCard) {
            add(Token.Type.CARD, word, null, end);
        }
        return isCard;
    }

    /**
     * A code or a Korean name is a card whatever else could be read in it, but "joker" may be a player. The "double" of
     * "rain double junk" is no factor.
     */
    private boolean isACardAllTheSame(String word, int end) {
        if (!word.matches("[a-z][a-z].*")) {
            return namesACard(word);
        }
        int next = Line.skip(text, end, Noise::isMark);
        String after = text.substring(next, Line.skip(text, next, c -> !Noise.isMark(c)));
        return last().is(Token.Type.CARD)
                && word.equals("double")
                && after.equals("junk")
                && namesACard(last().text + word + after);
    }

    private boolean isFigure(int end) {
        int next = Line.skip(text, end, TypedLine::parts);
        List<Token> after = tokens(text.substring(next, TypedLine.endOfWord(text, next)), 0, SheetNames.NONE);
        return SheetWord.TAKE_A_NUMBER.contains(last().word)
                || (!after.isEmpty() && SheetWord.UNITS.contains(after.get(0).word));
    }

    private static boolean namesACard(String word) {
        try {
            return !CardSet.parse(word).isEmpty();
        } catch (HwatuFormatException noCard) {
            return false;
        }
    }

    private void readMarkOrUnknown() {
        if (text.charAt(at) == '*' && isDigit(at + 1)) {
            add(Token.Type.WORD, "*", SheetWord.TIMES, at + 1);
        } else if (Noise.endOfLaughter(text, at) > at) {
            at = Noise.endOfLaughter(text, at);
        } else if (Noise.isMark(text.charAt(at))) {
            at++;
        } else {
            addUnknown();
        }
    }

    /** What the run of letters began with was only a guess, so the whole of it is unknown, but for a name before it. */
    private void addUnknown() {
        int end = Math.max(at + 1, Line.skip(text, at, c -> Character.isLetter(c) && !Noise.isMark(c)));
        boolean keepsName = tokens.size() > tokensBeforeRun
                && tokens.get(tokensBeforeRun).is(Token.Type.NAME)
                && end - tokens.get(tokensBeforeRun).end > 1;
        int start = keepsName ? tokens.get(tokensBeforeRun).end : runStart;
        tokens.subList(tokensBeforeRun + (keepsName ? 1 : 0), tokens.size()).clear();
        add(
                Token.Type.UNKNOWN,
                text.substring(Character.isLowSurrogate(text.charAt(start)) && start > 0 ? start - 1 : start, end),
                null,
                end);
    }

    private void add(Token.Type type, String word, @Nullable SheetWord meaning, int end) {
        tokens.add(new Token(type, word, meaning, text.substring(Math.min(lastEnd, at), at), at, end));
        at = end;
        lastEnd = end;
    }

    private Token last() {
        return tokens.get(tokens.size() - 1);
    }

    private boolean isDigit(int index) {
        return index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9';
    }

    private boolean isLetter(int index) {
        return Character.isLetter(text.charAt(index)) && !Noise.isMark(text.charAt(index));
    }
}
