package io.github.hwatu.text.sheet;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.support.RuleChanges;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineFaults;
import io.github.hwatu.text.lines.LineReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the headings of a sheet say. Each holds for the whole evening, wherever it stands. Only a stake, a limit or a
 * price can change on the way.
 */
final class Headings {
    private static final String MATGO = "matgo";
    private static final String GO_STOP = "gostop";
    private static final String PPONG = "ppong";

    /** A heading and its line. */
    private static final class Given {
        final TypedLine line;
        final HeadingLine.Item item;

        /** The entries that there were when it began to hold. */
        int entriesBefore;

        Given(TypedLine line, HeadingLine.Item item) {
            this.line = line;
            this.item = item;
        }
    }

    private final Roster roster;
    private final SheetNames names;
    private final Doubts doubts;
    private final List<Given> given = new ArrayList<>();
    private final Map<Heading, Given> single = new EnumMap<>(Heading.class);

    /** The terms that hold from their line on, in order. */
    private final Deque<Given> changes = new ArrayDeque<>();

    private final Set<Heading> changed = EnumSet.noneOf(Heading.class);

    /** A game that the title names among other words. */
    private @Nullable Given hint;

    Headings(Roster roster, SheetNames names, Doubts doubts) {
        this.roster = roster;
        this.names = names;
        this.doubts = doubts;
    }

    /** Takes the line's headings. Returns whether it is a line of headings. */
    boolean read(TypedLine line, boolean isFirst) {
        HeadingLine scanned = HeadingLine.scan(line, roster.isOn(line) ? SheetNames.NONE : names, roster.isOn(line));
        Heading.startedBy(line.firstWord()).ifPresent(heading -> requireWhole(heading, line, scanned));
        boolean isTitle = isFirst && scanned.has(Heading.GAME);
        if (!scanned.isHeading() && !(isTitle && scanned.items.size() == 1)) {
            return false;
        }
        String leftover = scanned.leftover();
        boolean changesATerm =
                scanned.items.stream().anyMatch(item -> item.heading.isATerm() && single.containsKey(item.heading));
        if (line.isInAChat && changesATerm && !leftover.isEmpty()) {
            return false;
        }
        scanned.items.forEach(item -> requireNoConflict(new Given(line, item)));
        if (scanned.isHeading()) {
            scanned.items.forEach(
                    item -> add(new Given(line, item), scanned.has(Heading.FROM_HERE) || leftover.contains("부터")));
        } else {
            hint = new Given(line, scanned.items.get(0));
        }
        if (!leftover.isEmpty() && !(isTitle && Remark.isIdle(leftover))) {
            doubts.add(line, SheetDoubts.WORDS_LEFT_OUT.of(Text.quote(leftover)));
        }
        if (scanned.isHeading()) {
            doubts.accountForSigns(line, names);
        }
        return true;
    }

    /** A line that starts with a heading's own word is never passed over. */
    private void requireWhole(Heading heading, TypedLine line, HeadingLine scanned) {
        boolean whole = scanned.has(heading) && !scanned.leftover().matches("[^a-z가-힣]*[0-9].*");
        if (whole || heading == Heading.VERSION) {
            return;
        }
        String rest = Text.quote(line.text.replaceFirst("^[ ,:;/]*[^ ,:;/]*[ ,:;/]*", ""));
        throw line.fault(
                switch (heading) {
                    case PLAYERS -> SheetFaults.HEADING_REPEATED.of(roster.line.number);
                    case PURSE -> SheetFaults.PURSE_MISSHAPEN.of(line.quoted());
                    case RULE -> LineFaults.LINE_MISSHAPEN.of(line.quoted(), line.firstWord() + " pibak-limit 6");
                    case VERSION, GAME, STAKE, LIMIT, GWANG_PRICE, FROM_HERE ->
                        SheetFaults.AMOUNT_EXPECTED.of(line.firstWord(), rest);
                });
    }

    private void requireNoConflict(Given next) {
        Given before = single.get(next.item.heading);
        if (next.item.heading == Heading.VERSION) {
            Block.version(Line.of(next.line.number, "hwatu " + next.item.figure));
        } else if (next.item.heading == Heading.GAME
                && before != null
                && !game(before).equals(game(next))) {
            throw next.line.fault(SheetFaults.HEADING_REPEATED.of(before.line.number));
        }
    }

    private void add(Given next, boolean isFromHere) {
        Heading heading = next.item.heading;
        if (heading.isATerm() && (isFromHere || single.containsKey(heading) || changed.contains(heading))) {
            if (changes.size() == Heading.values().length * LineReader.MAX_LINES) {
                throw next.line.fault(SheetFaults.SHEET_TOO_LONG.of());
            }
            changes.add(next);
            changed.add(heading);
        } else if (heading.isATerm() || heading == Heading.GAME) {
            single.putIfAbsent(heading, next);
        } else if ((heading == Heading.PURSE || heading == Heading.RULE) && given.size() < LineReader.MAX_LINES) {
            // More than that repeat a player or a rule, which those that are kept already show.
            given.add(next);
        }
    }

    /** The sheet under the terms that hold at a line. A term that is replaced before any entry was a slip. */
    ScoreSheet changeTerms(ScoreSheet before, long line, int entries) {
        ScoreSheet sheet = before;
        while (!changes.isEmpty() && changes.element().line.number < line) {
            Given next = changes.remove();
            next.entriesBefore = entries;
            Given replaced = single.put(next.item.heading, next);
            if (replaced != null && replaced.entriesBefore == entries && replaced.item.figure != next.item.figure) {
                doubts.add(replaced.line, SheetDoubts.TERM_NEVER_USED.of(next.line.number));
            }
            sheet = withTerms(sheet);
        }
        return sheet;
    }

    private ScoreSheet withTerms(ScoreSheet sheet) {
        Stakes stakes = Stakes.of(figure(Heading.STAKE, 1)).withLimit(figure(Heading.LIMIT, Long.MAX_VALUE));
        Given price = single.get(Heading.GWANG_PRICE);
        return price == null
                ? sheet.withStakes(stakes)
                : sheet.withStakes(stakes).withGwangCoins(price.item.figure);
    }

    private static String game(Given heading) {
        String word = requireNonNull(heading.item.words);
        return word.contains("뽕") || word.equals(PPONG)
                ? PPONG
                : word.equals("맞고") || word.equals(MATGO) ? MATGO : GO_STOP;
    }

    /** Without a heading it is 뽕 where the title says so. */
    boolean isPpong() {
        Given game = single.getOrDefault(Heading.GAME, hint);
        return game != null && game(game).equals(PPONG);
    }

    /** Whether the sheet gives a stake or the game, so that a bare figure may be points. */
    boolean billsPoints() {
        return hint != null
                || single.containsKey(Heading.GAME)
                || single.containsKey(Heading.STAKE)
                || changed.contains(Heading.STAKE);
    }

    PpongSheet ppongSheet() {
        for (Given heading : Lists.concat(List.copyOf(single.values()), Lists.concat(given, List.copyOf(changes)))) {
            if (heading.item.heading != Heading.GAME) {
                doubts.refuse(heading.line, Checks.refused(SheetFaults.HEADING_NOT_FOR_PPONG.of()));
            }
        }
        return roster.line.read(() -> PpongSheet.of(names.all()));
    }

    ScoreSheet scoreSheet() {
        Rules rules = rules(isMatgo() ? GoStopRules.matgo() : GwangpalgiRules.forPlayers(4));
        ScoreSheet sheet = roster.line.read(() -> rules instanceof GwangpalgiRules table
                ? ScoreSheet.of(table.goStop(), names.all()).withGwangPrice(table.gwangPrice())
                : ScoreSheet.of((GoStopRules) rules, names.all()));
        Given price = single.get(Heading.GWANG_PRICE);
        if (price != null && rules.changes().containsKey("gwang-price")) {
            doubts.refuse(price.line, Checks.refused(SheetFaults.TWO_GWANG_PRICES.of()));
            single.remove(Heading.GWANG_PRICE);
        }
        return withPurses(withTerms(sheet));
    }

    /** Without a heading, two players play 맞고 and more play 고스톱. */
    private boolean isMatgo() {
        Given game = single.get(Heading.GAME);
        int players = names.all().size();
        if (game != null && game(game).equals(GO_STOP) && players == 2) {
            doubts.add(game.line, SheetDoubts.GOSTOP_FOR_TWO.of());
        } else if (game == null && hint != null && game(hint).equals(MATGO) && players > 2) {
            doubts.add(hint.line, SheetDoubts.TITLE_NAMES_MATGO.of(players));
        }
        return players == 2 || (game != null && game(game).equals(MATGO));
    }

    private long figure(Heading heading, long standard) {
        Given found = single.get(heading);
        return found == null ? standard : found.item.figure;
    }

    /** A line may have several rules. Each starts at the name of a setting. */
    private Rules rules(Rules standard) {
        List<String> settings = Lists.map(standard.settings(), Setting::name);
        RuleChanges<Rules> settled = new RuleChanges<>(standard);
        Rules rules = standard;
        for (Given heading : all(Heading.RULE)) {
            // The own sets are the rest of their line, since their names may be any words, and slashes part them.
            String[] parts = requireNonNull(heading.item.words).split("(?<![a-z-])sets[ :=]+", 2);
            List<String> words = Text.words(parts[0].replaceAll("[^a-z0-9가-힣+-]", " "));
            try {
                for (int start = 0, end = 2; start < words.size(); start = end, end = start + 2) {
                    if (end > words.size()) {
                        throw Checks.refused(LineFaults.LINE_MISSHAPEN.of(heading.line.quoted(), "rule pibak-limit 6"));
                    }
                    while (end < words.size() && !settings.contains(words.get(end))) {
                        end++;
                    }
                    rules = settled.set(words.get(start), Text.spaced(words.subList(start + 1, end)));
                }
                if (parts.length > 1) {
                    rules = settled.set("sets", parts[1]);
                    (rules instanceof GwangpalgiRules table ? table.goStop() : (GoStopRules) rules)
                            .sets()
                            .forEach(set -> names.addSet(set.name()));
                }
            } catch (HwatuException refusal) {
                doubts.refuse(heading.line, refusal);
            }
        }
        return rules;
    }

    private ScoreSheet withPurses(ScoreSheet without) {
        ScoreSheet sheet = without;
        for (Given purse : all(Heading.PURSE)) {
            for (String name : purse.item.words == null ? names.all() : List.of(names.use(purse.item.words))) {
                if (sheet.purse(name).isPresent()) {
                    doubts.refuse(purse.line, Checks.refused(SheetFaults.PURSE_REPEATED.of(name)));
                    break;
                }
                sheet = sheet.withPurse(name, purse.item.figure);
            }
        }
        return sheet;
    }

    private List<Given> all(Heading heading) {
        return Lists.filter(given, each -> each.item.heading == heading);
    }
}
