package io.github.hwatu.text.words;

import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.table.Transfer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A sheet of 맞고 or 고스톱 as a table, with the transfers below it. */
public final class GoStopSheetTable {
    private GoStopSheetTable() {}

    /** How the headings were read: the game, the stake and the limit, and any other that bears on the money. */
    public static String headings(Voice voice, ScoreSheet sheet) {
        List<String> parts = new ArrayList<>(List.of(voice.say(GameNames.of(sheet.rules()))));
        String coins = inTurn(voice, sheet, stakes -> voice.coins(stakes.coinsPerPoint()));
        parts.add(voice.say("점당 " + coins, coins + " a point"));
        parts.add(inTurn(voice, sheet, stakes -> limit(voice, stakes)));
        sheet.gwangCoins()
                .ifPresent(price -> parts.add(voice.say("광값 ", "") + voice.coins(price) + voice.say("", " a gwang")));
        sheet.rules().changes().forEach((name, value) -> parts.add(name + "=" + value));
        return String.join(", ", parts);
    }

    private static String limit(Voice voice, Stakes stakes) {
        return stakes.limit().isPresent()
                ? voice.say("상한 ", "limit ") + voice.coins(stakes.limit().getAsLong())
                : voice.say("상한 없음", "no limit");
    }

    /** Tells one of the terms each time that it changed, and ends with what stands now. */
    private static String inTurn(Voice voice, ScoreSheet sheet, Function<Stakes, String> term) {
        List<Stakes> all = new ArrayList<>();
        sheet.rows().forEach(row -> stakesOf(row).ifPresent(all::add));
        all.add(sheet.stakes());
        List<String> changes = new ArrayList<>();
        for (Stakes stakes : all) {
            String told = term.apply(stakes);
            if (changes.isEmpty() || !changes.get(changes.size() - 1).equals(told)) {
                changes.add(told);
            }
        }
        return String.join(voice.say(" → ", ", then "), changes);
    }

    private static Optional<Stakes> stakesOf(SheetRow row) {
        return row.bill().flatMap(Bill::stakes);
    }

    public static void write(ScoreSheet sheet, SheetTable table) {
        Voice voice = table.voice;
        table.begin(sheet);
        boolean capped = false;
        int rounds = 0;
        long stake = -1;
        for (SheetRow entry : sheet.rows()) {
            long before = stake;
            stake = stakesOf(entry).map(Stakes::coinsPerPoint).orElse(before);
            if (before >= 0 && stake != before) {
                table.row(
                        "",
                        voice.say("(점당 " + voice.coins(stake) + ")", "(" + voice.coins(stake) + " a point)"),
                        List.of());
            }
            boolean cut = !entry.paid().equals(entry.owed());
            capped |= cut;
            table.entry(
                    entry.kind().isRound() ? String.valueOf(++rounds) : "",
                    label(voice, entry) + (cut ? " *" : ""),
                    Lists.map(entry.paid(), coins -> coins == 0 ? "" : Voice.signed(coins)),
                    entry.line());
        }
        table.total(Lists.map(sheet.totals(), Voice::signed));
        if (!sheet.leftToSettle().equals(sheet.totals())) {
            table.row("", voice.say("남은 돈", "Left to settle"), Lists.map(sheet.leftToSettle(), Voice::signed));
        }
        table.printRows();
        if (capped) {
            table.out.accept(voice.say(
                    "* 상한이나 밑천 때문에 덜 냈습니다.\n", "* Less was paid than owed, by the limit or an empty purse.\n"));
        }
        if (sheet.nagari() > 0) {
            table.out.accept(
                    voice.say("다음 판으로 넘어간 나가리: ", "Nagari carried to the next round: ") + sheet.nagari() + "\n");
        }
        if (sheet.pushes() > 0) {
            table.out.accept(
                    voice.say("다음 판으로 넘어간 밀기: ", "Pushes carried to the next round: ") + sheet.pushes() + "\n");
        }
        table.out.accept("\n" + transfers(voice, sheet.transfers()));
        table.listWhatWasNotCounted(sheet);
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
                player + " " + Receipt.GLOSSARY.name(entry.openingBonus().get(), voice);
            case NAGARI, REDEAL, SALE, PUSH, FORFEIT, GAINS ->
                (player + " " + Receipt.GLOSSARY.name(entry.kind(), voice)).trim();
        };
    }

    private static String win(Voice voice, Win win, Bill bill) {
        return switch (win.kind()) {
            case POINTS, COUNTS, PILES ->
                voice.points(bill.score().points())
                        + (bill.goes() > 0 ? " " + bill.goes() + voice.say("고", " go") : "");
            case CHONGTONG, SAMPPEOK, HEODANG -> Receipt.GLOSSARY.name(win.kind(), voice);
        };
    }

    private static String transfers(Voice voice, List<Transfer> transfers) {
        if (transfers.isEmpty()) {
            return voice.say("주고받을 돈이 없습니다.\n", "Nobody owes anything.\n");
        }
        return voice.say("정산\n", "To settle\n")
                + Layout.align(Lists.map(
                        transfers,
                        transfer ->
                                List.of("  " + transfer.from(), "→", transfer.to(), Voice.number(transfer.coins()))));
    }
}
