package io.github.hwatu.text.sheet;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineFaults;
import io.github.hwatu.text.lines.LineReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a typed sheet: its heading lines, which may stand anywhere and hold for the whole evening, then its entries. */
public final class SheetText {
    private static final Pattern AMOUNT =
            Pattern.compile("([+-]?[0-9]{1,3}(?:,[0-9]{3}){1,5}|[+-]?[0-9]+) *(?:원|coins)?");

    private final Map<SheetWord, List<Line>> headings = new EnumMap<>(SheetWord.class);
    private final List<Line> entries = new ArrayList<>();

    public SheetText(LineReader lines) throws IOException {
        for (Line typed = lines.next(); typed != null; typed = lines.next()) {
            typed.requireReadable();
            if (typed.number() > LineReader.MAX_LINES) {
                throw typed.fault(SheetFaults.SHEET_TOO_LONG.of());
            }
            Line line = Line.of(typed.number(), Text.compose(typed.content()).replaceAll("[:;/：；／]", " "));
            if (!line.isComment()) {
                add(line);
            }
        }
    }

    private void add(Line line) {
        SheetWord word = SheetWord.of(line.key());
        boolean title = headings.isEmpty() && entries.isEmpty() && word != null && !fitsAsHeading(word, line);
        if (word == null || !word.isHeading() || title) {
            entries.add(line);
        } else {
            headings.computeIfAbsent(word.isGame() ? SheetWord.GAME : word, key -> new ArrayList<>())
                    .add(line);
        }
    }

    /** A title may well start with "고스톱" or "hwatu". */
    private static boolean fitsAsHeading(SheetWord word, Line line) {
        if (word == SheetWord.GAME) {
            return line.words().size() == 1 && SheetWord.of(line.words().get(0)) != null;
        }
        return word == SheetWord.VERSION
                ? line.hasOneNumber()
                : !word.isGame() || line.words().isEmpty();
    }

    public Sheet read() {
        one(SheetWord.VERSION).ifPresent(Block::requireKnownVersion);
        Line line =
                one(SheetWord.PLAYERS).orElseThrow(() -> Checks.unreadable(1, SheetFaults.SHEET_WITHOUT_PLAYERS.of()));
        SheetNames names = new SheetNames(line);
        dropTitle(names);
        SheetWord game = one(SheetWord.GAME)
                .map(SheetText::game)
                .orElse(names.all().size() == 2 ? SheetWord.MATGO : SheetWord.GOSTOP);
        return game == SheetWord.PPONG ? readPpong(line, names) : readGoStop(line, names, game);
    }

    /** One line above everything else is a title, unless it could be an entry. */
    private void dropTitle(SheetNames names) {
        long firstHeading = headings.values().stream()
                .mapToLong(lines -> lines.get(0).number())
                .min()
                .orElse(0);
        if (!entries.isEmpty() && entries.get(0).number() < firstHeading) {
            SheetWord word = SheetWord.of(entries.get(0).key());
            if (word != SheetWord.NAGARI
                    && word != SheetWord.SOLD
                    && names.named(entries.get(0).key()) == null) {
                entries.remove(0);
            }
        }
    }

    private static SheetWord game(Line line) {
        List<String> words = Text.words(line.content());
        SheetWord game = SheetWord.of(words.get(words.size() - 1));
        if (game == null || !game.isGame() || words.size() > 2) {
            throw line.fault(
                    SheetFaults.SHEET_GAME_UNKNOWN.of(Text.quote(line.content().trim())));
        }
        return game;
    }

    private Sheet readGoStop(Line players, SheetNames names, SheetWord game) {
        Rules standard = game == SheetWord.MATGO ? GoStopRules.matgo() : GwangpalgiRules.forPlayers(4);
        Rules rules = Block.withRules(all(SheetWord.RULE), standard);
        ScoreSheet sheet = players.read(() -> rules instanceof GwangpalgiRules table
                ? ScoreSheet.of(table.goStop(), names.all()).withGwangPrice(table.gwangPrice())
                : ScoreSheet.of((GoStopRules) rules, names.all()));
        Stakes stakes = Stakes.of(
                one(SheetWord.STAKE).map(line -> amount(line, line.rest())).orElse(1L));
        sheet = sheet.withStakes(one(SheetWord.LIMIT)
                .map(line -> stakes.withLimit(amount(line, line.rest())))
                .orElse(stakes));
        Set<String> withPurse = new HashSet<>();
        for (Line line : all(SheetWord.PURSE)) {
            Line purse = Line.of(line.number(), line.rest());
            String name = names.required(purse.key(), line);
            if (!withPurse.add(name)) {
                throw line.fault(SheetFaults.PURSE_REPEATED.of(name));
            }
            sheet = sheet.withPurse(name, amount(line, purse.rest()));
        }
        for (Line line : entries) {
            ScoreSheet before = sheet;
            sheet = line.read(() -> SheetEntry.add(before, line, names));
        }
        return sheet;
    }

    private Sheet readPpong(Line players, SheetNames names) {
        for (SheetWord word : EnumSet.range(SheetWord.STAKE, SheetWord.RULE)) {
            if (!all(word).isEmpty()) {
                throw all(word).get(0).fault(SheetFaults.HEADING_NOT_FOR_PPONG.of());
            }
        }
        PpongSheet sheet = players.read(() -> PpongSheet.of(names.all()));
        for (Line line : entries) {
            PpongSheet before = sheet;
            sheet = line.read(() -> before.addRound(ppongScores(line, names)));
        }
        return sheet;
    }

    /** A score for each player: in the sheet's order, or each after its name. */
    private static List<Long> ppongScores(Line line, SheetNames names) {
        List<String> words = Text.words(line.content());
        Function<String, Long> score = word -> line.number(word.replaceFirst("점$", ""), SheetFaults.A_SCORE, -999, 999);
        if (Character.isDigit(line.key().charAt(0)) || Text.number(line.key()).isPresent()) {
            return Lists.map(words, score);
        }
        Map<String, Long> byName = new HashMap<>();
        for (int i = 0; i < words.size(); i += 2) {
            if (byName.put(
                            names.required(words.get(i), line),
                            score.apply(i + 1 < words.size() ? words.get(i + 1) : ""))
                    != null) {
                throw line.fault(SheetFaults.SCORE_REPEATED.of(Text.quote(words.get(i))));
            }
        }
        return Lists.map(
                names.all(),
                name -> Optional.ofNullable(byName.get(name))
                        .orElseThrow(() -> line.fault(SheetFaults.SCORE_MISSING.of(name))));
    }

    private static long amount(Line line, String text) {
        Matcher amount =
                AMOUNT.matcher(Text.normalize(text).replaceFirst("^[ ,]+", "").trim());
        return line.number(
                amount.matches() ? amount.group(1).replace(",", "") : text.trim(),
                LineFaults.THE_VALUE_OF.with(line.key()),
                0,
                Long.MAX_VALUE);
    }

    private List<Line> all(SheetWord word) {
        return headings.getOrDefault(word, List.of());
    }

    private Optional<Line> one(SheetWord word) {
        List<Line> lines = all(word);
        if (lines.size() > 1) {
            throw lines.get(1)
                    .fault(SheetFaults.HEADING_REPEATED.of(lines.get(0).number()));
        }
        return lines.stream().findFirst();
    }
}
