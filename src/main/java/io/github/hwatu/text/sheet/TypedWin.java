package io.github.hwatu.text.sheet;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.gostop.score.WinKind;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.ScoreSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The win that the players of an entry, with their words, make. */
final class TypedWin {
    private static final int LARGEST_LIKELY_FACTOR = 8;

    final List<Warning> warnings = new ArrayList<>();

    private final List<FaultMessage> doubts;
    private final GoStopRules rules;
    private final Segment winner;
    private final List<Segment> losers;

    TypedWin(List<Segment> round, GoStopRules rules, List<FaultMessage> doubts) {
        this.rules = rules;
        this.winner = round.get(0);
        this.losers = Lists.drop(round, 1);
        this.doubts = doubts;
    }

    ScoreSheet addTo(ScoreSheet before) {
        Win win = read();
        ScoreSheet next = before.addWin(winner.name(), Lists.map(losers, Segment::name), win);
        ScoreCalculator calculator = ScoreCalculator.of(rules);
        warnings.addAll(calculator.warningsFor(win));
        Bill bill = calculator
                .bill(win.withNagari(before.nagari()).withPushes(before.pushes()))
                .withStakes(before.stakes());
        List<Long> shares = Lists.map(bill.payments(), Payment::coinsPaid);
        if (before.stakes().coinsPerPoint() > LARGEST_LIKELY_FACTOR
                && winner.said.getOrDefault(SheetWord.TIMES, 0)
                        == before.stakes().coinsPerPoint()) {
            doubts.add(SheetDoubts.FACTOR_LIKE_STAKE.of(before.stakes().coinsPerPoint()));
        }
        checkCoins(winner, Lists.plus(shares, bill.coinsPaid()));
        for (int loser = 0; loser < losers.size(); loser++) {
            checkCoins(losers.get(loser), List.of(shares.get(loser), -shares.get(loser), bill.coinsPaid()));
        }
        return next;
    }

    /** Coins may be the player's own or the whole round's, which is the last of the right figures. */
    private void checkCoins(Segment player, List<Long> right) {
        List<Long> wrong = Lists.filter(player.coins, typed -> !right.contains(typed));
        if (!wrong.isEmpty()) {
            doubts.add(SheetDoubts.COINS_DIFFER.of(wrong.get(0), right.get(right.size() - 1)));
        }
    }

    private Win read() {
        Map<SheetWord, Integer> said = winner.said;
        Win win = source().withGoes(said.getOrDefault(SheetWord.GO, 0))
                .withShakes(said.getOrDefault(SheetWord.SHAKE, 0))
                .withBombs(said.getOrDefault(SheetWord.BOMB, 0));
        Integer times = said.get(SheetWord.TIMES);
        if (times != null) {
            win = win.withFactor("x" + times, times);
        }
        win = said.containsKey(SheetWord.YEOKGO) ? win.withYeokgo() : win;
        win = win.withMissionFactor(said.getOrDefault(SheetWord.MISSION, 1));
        if (said.containsKey(SheetWord.MEONGTTA)) {
            win = counted(win, SheetWord.MEONGTTA).withMeongtta();
        }
        for (OwnSet set : winner.sets) {
            Checks.require(
                    win.kind() == WinKind.POINTS || win.kind() == WinKind.COUNTS,
                    () -> SheetFaults.ENTRY_WORD_MISPLACED.of(Text.quote(set.name())));
            win = win.withSet(set);
        }
        for (int loser = 0; loser < losers.size(); loser++) {
            for (Map.Entry<SheetWord, Integer> word : losers.get(loser).said.entrySet()) {
                win = withLosersWord(win, loser, word.getKey(), word.getValue());
            }
        }
        return win;
    }

    private Win withLosersWord(Win win, int loser, SheetWord word, int number) {
        return switch (word) {
            case PIBAK -> counted(win, word).withPibak(loser);
            case GWANGBAK -> counted(win, word).withGwangbak(loser);
            case MEONGBAK -> counted(win, word).withMeongbak(loser);
            case TTIBAK -> counted(win, word).withTtibak(loser);
            case SHODANG -> win.withShodang(loser);
            case GOBAK -> win.withGobak(loser);
            case TIMES -> win.withLoserFactor(loser, "x" + number, number);
            default ->
                throw Checks.unreadable(SheetFaults.ENTRY_WINNERS_WORD.of(
                        word.phrase(), losers.get(loser).name()));
        };
    }

    private Win counted(Win win, SheetWord word) {
        Checks.require(win.kind() == WinKind.POINTS, () -> SheetFaults.ENTRY_BAK_NEEDS_POINTS.of(word.phrase()));
        return win;
    }

    private Win source() {
        Map<SheetWord, Integer> said = winner.said;
        if (said.containsKey(SheetWord.POINTS) && winner.counts != null) {
            checkSets(winner.counts, said.get(SheetWord.POINTS));
        }
        PileCounts counts = said.containsKey(SheetWord.POINTS) ? null : winner.counts;
        Checks.require(
                !said.containsKey(SheetWord.OUT), () -> SheetFaults.ENTRY_WORD_MISPLACED.of(SheetWord.OUT.phrase()));
        long ways = Stream.of(
                        said.get(SheetWord.POINTS),
                        said.get(SheetWord.CHONGTONG),
                        said.get(SheetWord.SAMPPEOK),
                        said.get(SheetWord.HEODANG),
                        winner.cards,
                        counts)
                .filter(Objects::nonNull)
                .count();
        Checks.require(ways == 1, () -> SheetFaults.ENTRY_WIN_UNCLEAR.of(winner.name()));
        for (Segment loser : losers) {
            boolean alike =
                    (loser.cards == null) == (winner.cards == null) && (loser.counts == null) == (counts == null);
            Checks.require(alike, () -> SheetFaults.ENTRY_PILES_DIFFER.of(loser.name()));
        }
        if (winner.cards != null) {
            return fromCards(Lists.prepend(winner.cards, Lists.map(losers, loser -> requireNonNull(loser.cards))));
        }
        if (counts != null) {
            return Win.ofCounts(
                    counts, losers.stream().map(loser -> loser.counts).toArray(PileCounts[]::new));
        }
        if (said.containsKey(SheetWord.POINTS)) {
            return Win.ofPoints(said.get(SheetWord.POINTS));
        }
        if (said.containsKey(SheetWord.HEODANG)) {
            return Win.ofHeodang();
        }
        return said.containsKey(SheetWord.CHONGTONG) ? Win.ofChongtong() : Win.ofSamppeok();
    }

    /** Sets beside the points say where those came from, and so can't be worth more. */
    private void checkSets(PileCounts sets, int points) {
        PileCounts[] nothing = losers.stream().map(loser -> PileCounts.empty()).toArray(PileCounts[]::new);
        int worth = ScoreCalculator.of(rules)
                .bill(Win.ofCounts(sets, nothing))
                .score()
                .points();
        if (worth > points) {
            doubts.add(SheetDoubts.SETS_ABOVE_POINTS.of(worth, points));
        }
    }

    private Win fromCards(List<String> texts) {
        List<CardSet> piles = Lists.map(rules.deck().parseLists(texts), CardSet::copyOf);
        rules.deck().warningsFor(texts).stream().limit(1).forEach(warnings::add);
        return Win.of(piles.get(0), Lists.drop(piles, 1));
    }
}
