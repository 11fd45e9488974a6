package io.github.hwatu.text.sheet;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.text.lines.Line;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** One entry of a typed sheet of 맞고 or 고스톱: 나가리, a sale, or a win, which starts with the winner's name. */
final class SheetEntry {
    private static final Set<SheetWord> OF_A_LOSER = EnumSet.range(SheetWord.PIBAK, SheetWord.GOBAK);

    private final Line line;
    private final GoStopRules rules;
    private final SheetSegment winner;
    private final List<SheetSegment> losers;

    private SheetEntry(Line line, GoStopRules rules, SheetNames names) {
        this.line = line;
        this.rules = rules;
        List<SheetSegment> segments = segments(Text.words(line.content()), names);
        winner = segments.get(0);
        losers = new ArrayList<>(segments.subList(1, segments.size()));
        if (names.all().size() == rules.players()) {
            names.all().stream()
                    .filter(name -> segments.stream().noneMatch(segment -> segment.name.equals(name)))
                    .forEach(name -> losers.add(new SheetSegment(name, List.of(), line, names)));
        }
        if (losers.size() != rules.players() - 1) {
            throw line.fault(
                    SheetFaults.ENTRY_WRONG_PLAYERS.of(GameNames.of(rules), rules.players(), losers.size() + 1));
        }
    }

    static ScoreSheet add(ScoreSheet sheet, Line line, SheetNames names) {
        SheetWord first = SheetWord.of(line.key());
        if (first == SheetWord.NAGARI) {
            line.words(0, line.key());
            return sheet.addNagari();
        }
        if (first == SheetWord.SOLD) {
            List<String> words = line.words();
            if (words.size() < 4) {
                throw line.misshapen(line.key() + " SELLER 2 PAYER PAYER");
            }
            int cards = (int) line.number(
                    words.get(1).replaceFirst("장$", ""),
                    SheetFaults.THE_CARDS_SOLD,
                    0,
                    GoStopRules.goStop().handSize());
            return sheet.addSale(
                    names.required(words.get(0), line),
                    cards,
                    Lists.map(words.subList(2, words.size()), word -> names.required(word, line)));
        }
        SheetEntry entry = new SheetEntry(line, sheet.rules(), names);
        return sheet.addWin(entry.winner.name, Lists.map(entry.losers, loser -> loser.name), entry.win());
    }

    private List<SheetSegment> segments(List<String> words, SheetNames names) {
        List<SheetSegment> segments = new ArrayList<>();
        int start = 0;
        do {
            String name = names.required(words.isEmpty() ? line.key() : words.get(start), line);
            int end = start + 1;
            while (end < words.size() && names.named(words.get(end)) == null) {
                end++;
            }
            segments.add(new SheetSegment(name, words.subList(start + 1, end), line, names));
            start = end;
        } while (start < words.size());
        return segments;
    }

    private Win win() {
        giveTheLosersTheirWords();
        Map<SheetWord, Integer> said = winner.said;
        Win win = source().withGoes(said.getOrDefault(SheetWord.GO, 0))
                .withShakes(said.getOrDefault(SheetWord.SHAKE, 0))
                .withBombs(said.getOrDefault(SheetWord.BOMB, 0));
        if (said.containsKey(SheetWord.TIMES)) {
            win = win.withFactor("x" + said.get(SheetWord.TIMES), said.get(SheetWord.TIMES));
        }
        if (said.containsKey(SheetWord.MEONGTTA)) {
            win = counted(win, SheetWord.MEONGTTA).withMeongtta();
        }
        for (int loser = 0; loser < losers.size(); loser++) {
            for (SheetWord word : losers.get(loser).said.keySet()) {
                win = switch (word) {
                    case PIBAK -> counted(win, word).withPibak(loser);
                    case GWANGBAK -> counted(win, word).withGwangbak(loser);
                    case MEONGBAK -> counted(win, word).withMeongbak(loser);
                    case GOBAK -> win.withGobak(loser);
                    default ->
                        throw line.fault(SheetFaults.ENTRY_WINNERS_WORD.of(word.phrase(), losers.get(loser).name));
                };
            }
        }
        return win;
    }

    /** With one loser, a 박 after the winner's name can only be theirs. */
    private void giveTheLosersTheirWords() {
        for (SheetWord word : OF_A_LOSER) {
            if (winner.said.remove(word) != null) {
                if (losers.size() > 1) {
                    throw line.fault(SheetFaults.ENTRY_WHOSE_BAK.of(word.phrase()));
                }
                losers.get(0).said.put(word, 1);
            }
        }
        if (losers.stream()
                        .filter(loser -> loser.said.containsKey(SheetWord.GOBAK))
                        .count()
                > 1) {
            throw line.fault(SheetFaults.ENTRY_TWO_GOBAK.of());
        }
    }

    private Win counted(Win win, SheetWord word) {
        if (!winner.said.containsKey(SheetWord.POINTS)) {
            throw line.fault(SheetFaults.ENTRY_BAK_NEEDS_POINTS.of(word.phrase()));
        }
        return win;
    }

    private Win source() {
        Map<SheetWord, Integer> said = winner.said;
        long ways = Stream.of(
                        said.get(SheetWord.POINTS),
                        said.get(SheetWord.CHONGTONG),
                        said.get(SheetWord.SAMPPEOK),
                        winner.cards,
                        winner.counts)
                .filter(Objects::nonNull)
                .count();
        if (ways != 1) {
            throw line.fault(SheetFaults.ENTRY_WIN_UNCLEAR.of(winner.name));
        }
        for (SheetSegment loser : losers) {
            if ((loser.cards == null) != (winner.cards == null) || (loser.counts == null) != (winner.counts == null)) {
                throw line.fault(SheetFaults.ENTRY_PILES_DIFFER.of(loser.name));
            }
        }
        if (winner.cards != null) {
            return fromCards(winner.cards);
        }
        if (winner.counts != null) {
            return Win.ofCounts(
                    winner.counts, losers.stream().map(loser -> loser.counts).toArray(PileCounts[]::new));
        }
        return said.containsKey(SheetWord.POINTS)
                ? Win.ofPoints(said.get(SheetWord.POINTS))
                : said.containsKey(SheetWord.CHONGTONG) ? Win.ofChongtong() : Win.ofSamppeok();
    }

    private Win fromCards(String winners) {
        List<String> texts = new ArrayList<>(List.of(winners));
        losers.forEach(loser -> texts.add(requireNonNull(loser.cards)));
        try {
            List<CardSet> piles = Lists.map(rules.deck().parseLists(texts), CardSet::copyOf);
            return Win.of(piles.get(0), piles.subList(1, piles.size()));
        } catch (HwatuFormatException fault) {
            throw Checks.unreadable(line.number(), fault);
        }
    }
}
