package io.github.hwatu.text.words;

import io.github.hwatu.card.Warning;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.table.Transfer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sheet as a table, with the transfers or the places below it. It is written a line at a time. */
public final class SheetTable {
    private static final int MOST_LINES_NAMED = 5;

    private final Voice voice;
    private final Consumer<String> out;
    private final List<List<String>> rows = new ArrayList<>();

    /** The lines that have a warning. */
    private final Set<Long> doubtful = new TreeSet<>();

    public SheetTable(Voice voice, Consumer<String> out) {
        this.voice = voice;
        this.out = out;
    }

    /** How the headings were read: the game, the stake and the limit, and any other that bears on the money. */
    public static String headings(Voice voice, ScoreSheet sheet) {
        Stakes stakes = sheet.stakes();
        List<String> parts = new ArrayList<>(List.of(voice.say(GameNames.of(sheet.rules()))));
        Stream<Stakes> all = Stream.concat(
                sheet.rows().stream()
                        .flatMap(row -> stakesOf(row).map(Stream::of).orElseGet(Stream::empty)),
                Stream.of(stakes));
        String coins = all.map(Stakes::coinsPerPoint)
                .distinct()
                .map(voice::coins)
                .collect(Collectors.joining(voice.say(" → ", ", then ")));
        parts.add(voice.say("점당 " + coins, coins + " a point"));
        parts.add(
                stakes.limit().isPresent()
                        ? voice.say("상한 ", "limit ")
                                + voice.coins(stakes.limit().getAsLong())
                        : voice.say("상한 없음", "no limit"));
        sheet.gwangCoins()
                .ifPresent(price -> parts.add(voice.say("광값 ", "") + voice.coins(price) + voice.say("", " a gwang")));
        sheet.rules().changes().forEach((name, value) -> parts.add(name + "=" + value));
        return String.join(", ", parts);
    }

    public static String headings(Voice voice, PpongSheet sheet) {
        return voice.say(
                "뽕, " + sheet.players().size() + "명",
                "ppong, " + sheet.players().size() + " players");
    }

    private static Optional<Stakes> stakesOf(SheetRow row) {
        return row.bill().flatMap(Bill::stakes);
    }

    public void write(ScoreSheet sheet) {
        begin(sheet);
        boolean capped = false;
        int rounds = 0;
        long stake = -1;
        for (SheetRow entry : sheet.rows()) {
            long before = stake;
            stake = stakesOf(entry).map(Stakes::coinsPerPoint).orElse(before);
            if (before >= 0 && stake != before) {
                row(
                        "",
                        voice.say("(점당 " + voice.coins(stake) + ")", "(" + voice.coins(stake) + " a point)"),
                        List.of());
            }
            boolean cut = !entry.paid().equals(entry.owed());
            capped |= cut;
            entry(
                    entry.kind().isRound() ? String.valueOf(++rounds) : "",
                    label(voice, entry) + (cut ? " *" : ""),
                    Lists.map(entry.paid(), coins -> coins == 0 ? "" : Voice.signed(coins)),
                    entry.line());
        }
        total(Lists.map(sheet.totals(), Voice::signed));
        if (!sheet.leftToSettle().equals(sheet.totals())) {
            row("", voice.say("남은 돈", "Left to settle"), Lists.map(sheet.leftToSettle(), Voice::signed));
        }
        Layout.align(rows, out);
        if (capped) {
            out.accept(voice.say(
                    "* 상한이나 밑천 때문에 덜 냈습니다.\n", "* Less was paid than owed, by the limit or an empty purse.\n"));
        }
        if (sheet.nagari() > 0) {
            out.accept(voice.say("다음 판으로 넘어간 나가리: ", "Nagari carried to the next round: ") + sheet.nagari() + "\n");
        }
        if (sheet.pushes() > 0) {
            out.accept(voice.say("다음 판으로 넘어간 밀기: ", "Pushes carried to the next round: ") + sheet.pushes() + "\n");
        }
        out.accept("\n" + transfers(sheet.transfers()));
        listWhatWasNotCounted(sheet);
    }

    /** What an entry is. A win has its points as they were typed, and not the sum of its shares. */
    public static String label(Voice voice, SheetRow entry) {
        String player = entry.player().orElse("");
        String payer = entry.payers().isEmpty() ? "" : entry.payers().get(0);
        String coins = voice.coins(entry.coins());
        return switch (entry.kind()) {
            case WIN ->
                player + " " + win(voice, entry.win().get(), entry.bill().get());
            case PAYMENT -> voice.say(payer + " → " + player + " 줄 돈", payer + " owes " + player);
            case HANDOVER ->
                voice.say(payer + " → " + player + " " + coins + " 줌", payer + " paid " + player + " " + coins);
            case REBUY -> voice.say(player + " " + coins + " 충전", player + " rebuys " + coins);
            case OPENING_BONUS ->
                player + " " + Terms.GO_STOP.name(entry.openingBonus().get(), voice);
            case NAGARI, REDEAL, SALE, PUSH, FORFEIT, GAINS ->
                (player + " " + Terms.GO_STOP.name(entry.kind(), voice)).trim();
        };
    }

    private static String win(Voice voice, Win win, Bill bill) {
        return switch (win.kind()) {
            case POINTS, COUNTS, PILES ->
                voice.points(bill.score().points())
                        + (bill.goes() > 0 ? " " + bill.goes() + voice.say("고", " go") : "");
            case CHONGTONG, SAMPPEOK, HEODANG -> Terms.GO_STOP.name(win.kind(), voice);
        };
    }

    private String transfers(List<Transfer> transfers) {
        if (transfers.isEmpty()) {
            return voice.say("주고받을 돈이 없습니다.\n", "Nobody owes anything.\n");
        }
        return voice.say("정산\n", "To settle\n")
                + Layout.align(Lists.map(
                        transfers,
                        transfer ->
                                List.of("  " + transfer.from(), "→", transfer.to(), Voice.number(transfer.coins()))));
    }

    public void write(PpongSheet sheet) {
        begin(sheet);
        List<List<Long>> rounds = sheet.rounds();
        List<Long> lines = sheet.lines();
        for (int round = 0; round < rounds.size(); round++) {
            entry(String.valueOf(round + 1), "", Lists.map(rounds.get(round), Voice::number), lines.get(round));
        }
        total(Lists.map(sheet.totals(), Voice::number));
        row("", voice.say("등수", "Place"), Lists.map(sheet.places(), String::valueOf));
        Layout.align(rows, out);
        listWhatWasNotCounted(sheet);
    }

    private void begin(Sheet sheet) {
        sheet.warnings().forEach(warning -> doubtful.add(warning.line()));
        row("", "", sheet.players());
    }

    private void entry(String number, String label, List<String> cells, long line) {
        row(number, label, doubtful.contains(line) ? Lists.plus(cells, "? " + lines(voice, List.of(line))) : cells);
    }

    private void total(List<String> cells) {
        row(
                "",
                voice.say("합계", "Total"),
                doubtful.isEmpty() ? cells : Lists.plus(cells, "? " + waitingOn(voice, doubtful)));
    }

    private static String waitingOn(Voice voice, Collection<Long> lines) {
        return voice.say(lines(voice, lines) + " 확인 필요", "waits on " + lines(voice, lines));
    }

    private static String lines(Voice voice, Collection<Long> lines) {
        String first =
                lines.stream().limit(MOST_LINES_NAMED).map(String::valueOf).collect(Collectors.joining(", "));
        int more = lines.size() - MOST_LINES_NAMED;
        return voice.say(
                first + "번째 줄" + (more > 0 ? " 외 " + more + "줄" : ""),
                (lines.size() == 1 ? "line " : "lines ") + first + (more > 0 ? " and " + more + " more" : ""));
    }

    private void listWhatWasNotCounted(Sheet sheet) {
        List<Warning> lines = sheet.notCounted();
        if (!lines.isEmpty()) {
            out.accept(voice.say("\n계산에 넣지 않은 줄\n", "\nNot counted\n"));
        }
        lines.forEach(line -> out.accept("  " + lines(voice, List.of(line.line())) + ": "
                + voice.say(line.koreanMessage(), line.message()) + "\n"));
    }

    private void row(String number, String label, List<String> cells) {
        rows.add(Lists.concat(List.of(number, label), cells));
    }
}
