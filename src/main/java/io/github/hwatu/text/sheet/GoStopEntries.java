package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.CountWords;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.OpeningBonus;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.LineFaults;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads each {@link EntryForm} of an entry of 맞고 or 고스톱. */
final class GoStopEntries extends Entries {
    private static final int MOST_NAGARI_AT_ONCE = 3;
    private static final int MOST_SOLD = GoStopRules.goStop().handSize();

    /** Matches a number before an entry that may say how many such rounds there were, and not which round it is. */
    private static final Pattern SEVERAL = Pattern.compile("(?<![0-9제])([2-9]) ?(?:판|회|rounds|$)");

    private static final Pattern LIKE_COINS = Pattern.compile("[+-][0-9]+|[0-9]{3,}");

    private final Headings headings;
    private ScoreSheet sheet;
    private int entries;

    /** The last 뻑 for which each player has had a bonus in the round that is being entered. */
    private Map<String, OpeningBonus> openings = Map.of();

    /** Those who have sold their cards for the round that is being entered. */
    private List<String> sellers = List.of();

    GoStopEntries(Headings headings, SheetNames names, Doubts doubts) {
        super(names, doubts);
        this.headings = headings;
        this.sheet = headings.scoreSheet();
    }

    @Override
    Sheet sheet() {
        return sheet;
    }

    @Override
    Sheet finish() {
        return headings.changeTerms(sheet, Long.MAX_VALUE, entries).atLine(0).withWarnings(doubts.inOrder());
    }

    @Override
    boolean isPpong() {
        return false;
    }

    @Override
    boolean billsPoints() {
        return headings.billsPoints();
    }

    @Override
    boolean isAnEntry(TypedLine line) {
        return EntryForm.of(tokens(line.text)).isPresent();
    }

    /** Leaves out a round's number. */
    @Override
    List<Token> tokens(String text) {
        List<Token> tokens = Tokenizer.tokens(text, Noise.start(text, names), names);
        boolean isNumbered = tokens.size() > 1
                && tokens.get(0).is(Token.Type.NUMBER)
                && !tokens.get(1).isFigure()
                && EntryForm.of(Lists.drop(tokens, 1)).isPresent();
        return Lists.drop(tokens, isNumbered ? 1 : 0);
    }

    /**
     * A line also counts as an attempt at an entry if a figure follows a name or a misspelt name, or if it has a figure
     * for each player.
     */
    @Override
    boolean isMeantAsAnEntry(TypedLine line, List<Token> tokens) {
        int numbers = Token.of(tokens, Token.Type.NUMBER).size();
        boolean startsWithAName = !tokens.isEmpty()
                && (tokens.get(0).is(Token.Type.NAME) || (numbers > 0 && names.hasOneLike(tokens.get(0).text)));
        boolean isARow = numbers == tokens.size() && numbers >= names.all().size();
        // "Ann $700" was once taken for points, and a sheet that has it must still open.
        boolean hasFigure = startsWithAName
                && Noise.hasFigure(line.text.substring(tokens.get(0).start).replaceAll("[$₩￦] ?[0-9]+", ""));
        return EntryForm.MEANT_AS_AN_ENTRY.fits(tokens) || isARow || hasFigure;
    }

    /** Totals may be what was won or what is left to settle, or a payment that would settle it. */
    @Override
    boolean agrees(TypedLine line, List<Token> tokens) {
        if (EntryForm.PAYMENT.fits(tokens)) {
            TypedPayment payment = new TypedPayment(line, tokens);
            Checks.require(!payment.isHandedOver && payment.note.isEmpty(), () -> SheetFaults.TOTAL_MISSHAPEN.of());
            return payment.coins == owed(payment);
        }
        Map<String, Long> figures = figures(tokens, sheet.stakes().coinsPerPoint());
        return areAmong(figures, sheet.totals()) || areAmong(figures, sheet.leftToSettle());
    }

    @Override
    boolean isADebt(TypedLine line, List<Token> tokens) {
        return EntryForm.PAYMENT.fits(tokens) && !new TypedPayment(line, tokens).isHandedOver;
    }

    private long owed(TypedPayment payment) {
        List<Long> left = sheet.leftToSettle();
        return Math.max(0, Math.min(-of(payment.from, left), of(payment.to, left)));
    }

    @Override
    boolean add(TypedLine line, List<Token> tokens) {
        Optional<EntryForm> form = EntryForm.of(tokens);
        if (!form.isPresent() && !isMeantAsAnEntry(line, tokens)) {
            return false;
        }
        sheet = headings.changeTerms(sheet, line.number, entries).atLine(line.number);
        sheet = switch (form.orElseThrow(() -> misshapen(line, tokens))) {
            case PUSH ->
                endRound(
                        tokens.size() == 1
                                ? sheet.addPush()
                                : sheet.addPush(Token.names(tokens).get(0)));
            case NAGARI, ACCEPTED_SHODANG -> withNagari(tokens);
            case SALE -> withSale(line, tokens);
            case REBUY -> withRebuy(tokens);
            case GAINS -> withGains(line, tokens);
            case PAYMENT -> withPayment(line, new TypedPayment(line, tokens));
            case PAYMENT_WITHOUT_AMOUNT -> throw line.fault(SheetFaults.PAYMENT_MISSHAPEN.of(line.quoted()));
            default -> withRound(line, tokens);
        };
        entries++;
        doubtTheNumberBefore(tokens);
        return true;
    }

    private HwatuException misshapen(TypedLine line, List<Token> tokens) {
        Token first = tokens.get(0);
        if (first.word == SheetWord.NAGARI) {
            return line.fault(SheetFaults.NAGARI_MISSHAPEN.of(line.quoted()));
        }
        return first.word == null
                ? names.unknown(first.text)
                : line.fault(
                        LineFaults.LINE_MISSHAPEN.of(line.quoted(), names.all().get(0) + " " + first.text));
    }

    private void doubtTheNumberBefore(List<Token> tokens) {
        String before = label();
        if (before.isEmpty()) {
            return;
        }
        Matcher several = SEVERAL.matcher(before);
        boolean mayCount = several.find()
                && (before.contains("rounds")
                        || (EntryForm.NAGARI.fits(tokens) && Integer.parseInt(several.group(1)) > entries));
        if (mayCount || (LIKE_COINS.matcher(before).matches() && !before.equals(String.valueOf(entries)))) {
            doubted.add(SheetDoubts.NUMBER_BEFORE_ENTRY.of(Text.quote(before)));
        }
    }

    private ScoreSheet endRound(ScoreSheet next) {
        rounds++;
        openings = Map.of();
        sellers = List.of();
        followsTotals = false;
        return next;
    }

    /** A 쇼당 that both accept is a 나가리. */
    private ScoreSheet withNagari(List<Token> tokens) {
        if (Token.has(tokens, SheetWord.SHODANG) && !Token.has(tokens, SheetWord.NAGARI)) {
            doubted.add(SheetDoubts.SHODANG_AS_NAGARI.of());
        }
        int count = Token.has(tokens, SheetWord.OCCASIONS)
                ? tokens.get(1).number(GameFaults.THE_NAGARI_COUNT, 1, MOST_NAGARI_AT_ONCE)
                : 1;
        ScoreSheet next = sheet;
        for (int round = 0; round < count; round++) {
            next = endRound(next.addNagari());
        }
        return next;
    }

    /** The seller is named first, and the number of cards may stand anywhere. */
    private ScoreSheet withSale(TypedLine line, List<Token> tokens) {
        for (Token word : Token.of(tokens, Token.Type.UNKNOWN)) {
            throw names.unknown(word.text);
        }
        List<Token> telling =
                Lists.filter(tokens, token -> !CountWords.GWANG.contains(token.text) && !token.text.equals("to"));
        List<String> players = Token.names(tokens);
        List<Token> numbers = Token.of(tokens, Token.Type.NUMBER);
        boolean isWhole = EntryForm.WHOLE_SALE.fits(telling) && players.size() > 2 && numbers.size() == 1;
        Checks.require(isWhole, () -> SheetFaults.SALE_MISSHAPEN.of(line.quoted()));
        int cards = numbers.get(0).number(SheetFaults.THE_CARDS_SOLD, 0, MOST_SOLD);
        ScoreSheet next = sheet.addSale(players.get(0), cards, Lists.drop(players, 1));
        sellers = Lists.plus(Lists.filter(sellers, seller -> !seller.equals(players.get(0))), players.get(0));
        return next;
    }

    private ScoreSheet withRebuy(List<Token> tokens) {
        String player = Token.names(tokens).get(0);
        if (!sheet.purse(player).isPresent()) {
            doubted.add(SheetDoubts.REBUY_WITHOUT_PURSE.of(player));
        }
        return sheet.addRebuy(
                player, Lists.filter(tokens, Token::isFigure).get(0).coins());
    }

    private ScoreSheet withGains(TypedLine line, List<Token> tokens) {
        long stake = sheet.stakes().coinsPerPoint();
        Map<String, Long> figures = figures(tokens, stake);
        List<Long> gains = Lists.map(names.all(), name -> figures.getOrDefault(name, 0L));
        List<Token> given = Lists.filter(tokens, token -> token.isFigure() && token.coins() != 0);
        if (given.size() == 1 && isAWin(tokens, tokens.indexOf(given.get(0)))) {
            List<Token> win = new ArrayList<>(Lists.filter(tokens, token -> token.word != SheetWord.AND));
            Collections.rotate(win, 1 - win.indexOf(given.get(0)));
            return withRound(line, win);
        }
        List<Token> unclear = Lists.filter(given, Token::mayBeNegative);
        Checks.require(
                unclear.isEmpty() || gains.stream().mapToLong(gain -> gain).sum() == 0,
                () -> unclear.get(0).signUnclear());
        if (gains.stream().anyMatch(gain -> gain != 0 && Math.abs(gain) < stake)) {
            doubted.add(SheetDoubts.COINS_LIKE_POINTS.of());
        }
        doubtARepeatedNumber();
        return isTheSum(line, gains) ? sheet : endRound(sheet.addGains(gains));
    }

    /** "엄마 7점 아빠 0점" gives the winner's points, and not gains. */
    private static boolean isAWin(List<Token> tokens, int figure) {
        return tokens.get(figure).coins() > 0
                && !tokens.get(figure).mayBeNegative()
                && tokens.get(figure - 1).is(Token.Type.NAME)
                && figure + 1 < tokens.size()
                && tokens.get(figure + 1).word == SheetWord.POINTS;
    }

    private ScoreSheet withPayment(TypedLine line, TypedPayment payment) {
        if (payment.isDenied() || (line.isInAChat && !payment.note.isEmpty())) {
            doubts.leaveOut(line, Phrase.of(""));
            return sheet;
        }
        if (!payment.note.isEmpty()) {
            doubted.add(SheetDoubts.WORDS_LEFT_OUT.of(
                    Text.quote(Text.spaced(Lists.map(payment.note, token -> token.text)))));
        }
        if (!payment.isHandedOver) {
            return sheet.addPayment(payment.from, payment.to, payment.coins);
        }
        if (!payment.isInCash && payment.coins > owed(payment)) {
            doubted.add(SheetDoubts.MORE_THAN_OWED.of(payment.from, payment.to, owed(payment)));
        }
        return sheet.addHandover(payment.from, payment.to, payment.coins);
    }

    /** Any opening bonuses of a round, and then its win. "첫뻑 엄마" is "엄마 첫뻑". */
    private ScoreSheet withRound(TypedLine line, List<Token> typed) {
        List<Token> tokens = new ArrayList<>(typed);
        Collections.swap(tokens, 0, tokens.get(0).is(Token.Type.NAME) ? 0 : 1);
        // Those who sat out may be named before the winner.
        for (int left = tokens.size();
                left > 2 && tokens.get(1).word == SheetWord.OUT && tokens.get(2).is(Token.Type.NAME);
                left -= 2) {
            Collections.rotate(tokens, -2);
        }
        List<Segment> said = new RoundGrammar(sheet.rules(), names, doubted).round(tokens, sellers);
        Map<String, OpeningBonus> bonuses = new HashMap<>(openings);
        ScoreSheet next = sheet;
        boolean hasBonus = false;
        for (Segment player : said) {
            for (SheetWord word : SheetWord.BONUSES) {
                if (player.says(word)) {
                    List<String> payers = Lists.map(Lists.filter(said, other -> other != player), Segment::name);
                    next = next.addOpeningBonus(player.name(), word.bonus(), payers);
                    doubtBonus(word, bonuses.put(player.name(), word.bonus()));
                    hasBonus = true;
                }
            }
        }
        List<Segment> round = hasBonus ? Lists.map(said, player -> player.without(SheetWord.BONUSES)) : said;
        if (hasBonus && round.stream().allMatch(Segment::hasOnlyCoins)) {
            Checks.require(round.stream().allMatch(Segment::isBare), () -> SheetFaults.BONUS_WITH_COINS.of());
            openings = bonuses;
            return next;
        }
        TypedWin win = new TypedWin(round, sheet.rules(), doubted);
        next = win.addTo(next);
        win.warnings.forEach(warning -> doubts.add(line, warning));
        doubtARepeatedNumber();
        return endRound(next);
    }

    /** A 연뻑 pays on top of its 첫뻑, which a person may think that it includes. */
    private void doubtBonus(SheetWord word, @Nullable OpeningBonus before) {
        SheetWord needed = word == SheetWord.YEONPPEOK
                ? SheetWord.CHEOTPPEOK
                : word == SheetWord.SAMYEONPPEOK ? SheetWord.YEONPPEOK : null;
        if (sheet.rules().openingBonus() == 0) {
            doubted.add(SheetDoubts.BONUS_NOT_SET.of());
        } else if (needed != null && needed.bonus() != before) {
            doubted.add(SheetDoubts.BONUS_WITHOUT_EARLIER.of(word.phrase(), needed.phrase()));
        }
    }
}
