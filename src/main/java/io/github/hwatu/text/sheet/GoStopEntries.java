package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.CountWords;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.gostop.score.WinKind;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Reason;
import io.github.hwatu.internal.Spelling;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.OpeningBonus;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineFaults;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The entries of 맞고 and 고스톱: a win, an opening bonus, 나가리, a push, a sale or a payment. */
final class GoStopEntries implements Entries {
    private static final Set<SheetWord> STARTERS =
            EnumSet.of(SheetWord.NAGARI, SheetWord.SOLD, SheetWord.PUSH, SheetWord.SHODANG, SheetWord.HEODANG);
    private static final int MOST_NAGARI_AT_ONCE = 3;

    private final SheetNames names;
    private final Doubts doubts;
    private ScoreSheet sheet;

    /** The last 뻑 for which each player has had a bonus in the round that is being entered. */
    private final Map<String, OpeningBonus> openings = new HashMap<>();

    GoStopEntries(ScoreSheet sheet, SheetNames names, Doubts doubts) {
        this.sheet = sheet;
        this.names = names;
        this.doubts = doubts;
    }

    @Override
    public Sheet sheet(List<Warning> warnings) {
        return sheet.withWarnings(warnings);
    }

    @Override
    public boolean add(TypedLine line, boolean mayBeTitle) {
        String text = line.text();
        Map<String, OpeningBonus> before = new HashMap<>(openings);
        try {
            return add(line, text, mayBeTitle);
        } catch (HwatuException refusal) {
            // A time at the end is looked for only now, since "흔들기 1/7" may be no date.
            String shorter = Noise.withoutWhen(text);
            if (shorter.equals(text)) {
                throw refusal;
            }
            openings.clear();
            openings.putAll(before);
            return add(line, shorter, mayBeTitle);
        }
    }

    private boolean add(TypedLine line, String text, boolean mayBeTitle) {
        int start = Noise.start(text, names);
        List<Token> tokens = Tokenizer.tokens(text, start, names);
        if (tokens.size() > 1 && tokens.get(0).is(Token.Type.NUMBER) && startsAnEntry(tokens.get(1))) {
            tokens = Lists.drop(tokens, 1); // The round's number.
        }
        if (tokens.isEmpty() || !startsAnEntry(tokens.get(0))) {
            requireNoEntry(tokens);
            return false;
        }
        if (isTalk(tokens, text.substring(start), mayBeTitle)) {
            return false;
        }
        if (isOnly(SheetWord.PUSH, tokens)) {
            addPush(tokens);
        } else if (isOnly(SheetWord.SHODANG, Lists.filter(tokens, token -> token.word != SheetWord.NAGARI))) {
            addAcceptedShodang(line, tokens);
        } else if (tokens.get(0).word == SheetWord.NAGARI) {
            addNagari(line, Lists.drop(tokens, 1));
        } else if (tokens.stream().anyMatch(token -> token.word == SheetWord.SOLD)) {
            addSale(line, tokens);
        } else if (!addPayment(line, text, tokens)) {
            addRound(line, tokens);
        }
        return true;
    }

    private static boolean startsAnEntry(Token token) {
        SheetWord word = token.word;
        return token.is(Token.Type.NAME)
                || STARTERS.contains(word)
                || (word != null && word.bonus().isPresent());
    }

    /** A line that starts with a name, and goes on with nothing that a round has. */
    private static boolean isTalk(List<Token> tokens, String text, boolean mayBeTitle) {
        boolean isTelling = tokens.stream()
                .anyMatch(token -> SheetWord.TELLING.contains(token.word)
                        || token.word == SheetWord.POINTS
                        || token.word == SheetWord.CARDS
                        || token.word == SheetWord.PAYS);
        if (tokens.stream().anyMatch(token -> token.is(Token.Type.UNKNOWN))) {
            // The figures of talk are its dates and the like.
            return !isTelling && !Noise.without(text).matches(".*[0-9].*");
        }
        return mayBeTitle
                && !isTelling
                && tokens.stream().noneMatch(token -> token.is(Token.Type.NUMBER) || token.is(Token.Type.COUNT));
    }

    /** Refuses a line that is plainly a round, though no player starts it. */
    private void requireNoEntry(List<Token> tokens) {
        long numbers =
                tokens.stream().filter(token -> token.is(Token.Type.NUMBER)).count();
        Checks.require(
                numbers < names.all().size() || numbers < tokens.size(), () -> SheetFaults.SCORES_WITHOUT_PPONG.of());
        boolean hasPoints = IntStream.range(1, tokens.size())
                .anyMatch(i -> tokens.get(i).word == SheetWord.POINTS
                        && tokens.get(i - 1).is(Token.Type.NUMBER));
        if (hasPoints || (numbers > 0 && names.hasOneLike(tokens.get(0).text))) {
            String word = tokens.get(0).text;
            throw Checks.unreadable(
                    SheetFaults.PLAYER_UNKNOWN.of(Text.quote(word), Spelling.suggestion(word, names.all())));
        }
    }

    /** Whether the line is this word alone, or with one name. */
    private static boolean isOnly(SheetWord word, List<Token> tokens) {
        List<Token> others = Lists.filter(tokens, token -> token.word != word);
        return tokens.size() - others.size() == 1
                && others.size() <= 1
                && others.stream().allMatch(token -> token.is(Token.Type.NAME));
    }

    private void addPush(List<Token> tokens) {
        List<Token> pusher = Lists.filter(tokens, token -> token.is(Token.Type.NAME));
        sheet = pusher.isEmpty() ? sheet.addPush() : sheet.addPush(pusher.get(0).text);
        openings.clear();
    }

    /** A 쇼당 that both accept is a 나가리. */
    private void addAcceptedShodang(TypedLine line, List<Token> tokens) {
        if (tokens.stream().noneMatch(token -> token.word == SheetWord.NAGARI)) {
            doubts.add(line, SheetDoubts.SHODANG_AS_NAGARI.of());
        }
        addNagari(line, List.of());
    }

    private void addNagari(TypedLine line, List<Token> rest) {
        boolean counted =
                rest.size() == 2 && rest.get(0).is(Token.Type.NUMBER) && rest.get(1).word == SheetWord.OCCASIONS;
        Checks.require(rest.isEmpty() || counted, () -> SheetFaults.NAGARI_MISSHAPEN.of(line.quoted()));
        for (int rounds = counted ? rest.get(0).number(GameFaults.THE_NAGARI_COUNT, 1, MOST_NAGARI_AT_ONCE) : 1;
                rounds > 0;
                rounds--) {
            sheet = sheet.addNagari();
        }
        openings.clear();
    }

    /** The seller is named first, and the number of cards may stand anywhere. */
    private void addSale(TypedLine line, List<Token> tokens) {
        for (Token token : tokens) {
            Checks.require(
                    !token.is(Token.Type.UNKNOWN),
                    () -> SheetFaults.PLAYER_UNKNOWN.of(
                            Text.quote(token.text), Spelling.suggestion(token.text, names.all())));
        }
        List<String> players = Lists.map(Lists.filter(tokens, token -> token.is(Token.Type.NAME)), token -> token.text);
        List<Token> numbers = Lists.filter(tokens, token -> token.is(Token.Type.NUMBER));
        boolean hasNothingElse = tokens.stream()
                .allMatch(token -> token.is(Token.Type.WORD)
                        ? EnumSet.of(SheetWord.SOLD, SheetWord.AND, SheetWord.FILLER)
                                        .contains(token.word)
                                || token.text.equals("to")
                        : !token.is(Token.Type.COUNT) || CountWords.GWANG.contains(token.text));
        boolean sellerPays = tokens.size() > 1
                && tokens.get(tokens.get(0).is(Token.Type.NAME) ? 1 : Math.min(2, tokens.size() - 1))
                        .is(Token.Type.TO_WHOM);
        Checks.require(
                players.size() > 2 && numbers.size() == 1 && hasNothingElse && !sellerPays,
                () -> SheetFaults.SALE_MISSHAPEN.of(line.quoted()));
        sheet = sheet.addSale(
                players.get(0),
                numbers.get(0)
                        .number(
                                SheetFaults.THE_CARDS_SOLD,
                                0,
                                GoStopRules.goStop().handSize()),
                Lists.drop(players, 1));
    }

    /** "아빠 → 엄마 500", or "아빠가 엄마에게 500원". Returns whether the line has that form. */
    private boolean addPayment(TypedLine line, String text, List<Token> tokens) {
        if (tokens.size() < 3 || !tokens.get(0).is(Token.Type.NAME)) {
            return false;
        }
        Token second = tokens.get(1);
        Token third = tokens.get(2);
        boolean byArrow = (second.word == SheetWord.PAYS || second.word == SheetWord.FROM) && third.is(Token.Type.NAME);
        if (!byArrow && !(second.is(Token.Type.NAME) && third.is(Token.Type.TO_WHOM))) {
            return false;
        }
        int from = tokens.size() > 3 && tokens.get(3).is(Token.Type.TO_WHOM) ? tokens.get(3).end : third.end;
        Amount amount = Amount.at(text, Line.skip(text, from, c -> TypedLine.parts(c) || "=([\"".indexOf(c) >= 0));
        String note = amount == null ? "" : text.substring(amount.end);
        if (amount == null || note.matches(" ?(?:[점쩜배고]|points?|pts?|[a-z]).*") || LeftOut.mayBearOnMoney(note)) {
            throw line.fault(SheetFaults.PAYMENT_MISSHAPEN.of(line.quoted()));
        }
        String one = tokens.get(0).text;
        String other = (byArrow ? third : second).text;
        sheet = second.word == SheetWord.FROM
                ? sheet.addPayment(other, one, amount.coins)
                : sheet.addPayment(one, other, amount.coins);
        return true;
    }

    /** Any opening bonuses of a round, and then its win. The sheet changes only once all of it is read. */
    private void addRound(TypedLine line, List<Token> typed) {
        List<Token> tokens = new ArrayList<>(typed);
        if (!tokens.get(0).is(Token.Type.NAME)) {
            // "첫뻑 엄마" is "엄마 첫뻑".
            Checks.require(
                    tokens.size() > 1 && tokens.get(1).is(Token.Type.NAME),
                    () -> LineFaults.LINE_MISSHAPEN.of(
                            line.quoted(), typed.get(0).text + " " + names.all().get(0)));
            Collections.swap(tokens, 0, 1);
        }
        Seats seats = new Seats(tokens, sheet.rules(), names);
        List<Warning> warnings = new ArrayList<>(Lists.map(seats.doubts, doubt -> Checks.warning(0, doubt)));
        boolean hasBonus = tokens.stream()
                .anyMatch(token -> token.word != null && token.word.bonus().isPresent());
        ScoreSheet next = withBonuses(seats, warnings);
        if (!hasBonus || !seats.all().stream().allMatch(Segment::isBare)) {
            next = withWin(next, seats, warnings);
            openings.clear();
        }
        sheet = next;
        warnings.forEach(warning -> doubts.add(line, warning));
    }

    private ScoreSheet withBonuses(Seats seats, List<Warning> warnings) {
        ScoreSheet next = sheet;
        for (Segment player : seats.all()) {
            for (SheetWord word : List.copyOf(player.said.keySet())) {
                if (word.bonus().isPresent()) {
                    player.said.remove(word);
                    List<String> payers = Lists.map(Lists.filter(seats.all(), other -> other != player), Segment::name);
                    next = next.addOpeningBonus(player.name(), word.bonus().get(), payers);
                    doubtBonus(player.name(), word).ifPresent(doubt -> warnings.add(Checks.warning(0, doubt)));
                }
            }
        }
        return next;
    }

    /** A 연뻑 pays on top of its 첫뻑, which a person may think that it includes. */
    private Optional<Reason> doubtBonus(String player, SheetWord word) {
        OpeningBonus before = openings.put(player, word.bonus().get());
        SheetWord needed = word == SheetWord.YEONPPEOK
                ? SheetWord.CHEOTPPEOK
                : word == SheetWord.SAMYEONPPEOK ? SheetWord.YEONPPEOK : null;
        if (sheet.rules().openingBonus() == 0) {
            return Optional.of(SheetDoubts.BONUS_NOT_SET.of());
        }
        return needed == null || needed.bonus().get() == before
                ? Optional.empty()
                : Optional.of(SheetDoubts.BONUS_WITHOUT_EARLIER.of(word.phrase(), needed.phrase()));
    }

    private static ScoreSheet withWin(ScoreSheet before, Seats seats, List<Warning> warnings) {
        GoStopRules rules = before.rules();
        TypedWin typed = new TypedWin(seats, rules);
        Win win = typed.read();
        ScoreSheet next = before.addWin(seats.winner.name(), Lists.map(seats.losers, Segment::name), win);
        ScoreCalculator calculator = ScoreCalculator.of(rules);
        warnings.addAll(typed.warnings);
        warnings.addAll(calculator.warningsFor(win));
        if (win.kind() == WinKind.PILES || win.kind() == WinKind.COUNTS) {
            // On a sheet a pile is no preview, so it must reach the line too.
            warnings.addAll(calculator.warningsFor(
                    Win.ofPoints(calculator.bill(win).score().points())));
        }
        return next;
    }
}
