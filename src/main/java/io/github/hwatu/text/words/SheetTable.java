package io.github.hwatu.text.words;

import io.github.hwatu.game.Kind;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.table.SheetRowKind;
import io.github.hwatu.table.Transfer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A sheet as a table, with the transfers or the places below it. It is written a line at a time. */
public final class SheetTable {
    private final Voice voice;
    private final Consumer<String> out;
    private final List<List<String>> rows = new ArrayList<>();

    public SheetTable(Voice voice, Consumer<String> out) {
        this.voice = voice;
        this.out = out;
    }

    /** How the headings were read: the game, the stake and the limit, and any other that bears on the money. */
    public static String headings(Voice voice, ScoreSheet sheet) {
        Stakes stakes = sheet.stakes();
        List<String> parts = new ArrayList<>(List.of(voice.say(GameNames.of(sheet.rules()))));
        parts.add(voice.say("점당 ", "") + voice.coins(stakes.coinsPerPoint()) + voice.say("", " a point"));
        parts.add(
                stakes.limit().isPresent()
                        ? voice.say("상한 ", "limit ")
                                + voice.coins(stakes.limit().getAsLong())
                        : voice.say("상한 없음", "no limit"));
        sheet.gwangCoins()
                .ifPresent(coins -> parts.add(voice.say("광값 ", "") + voice.coins(coins) + voice.say("", " a gwang")));
        sheet.rules().changes().forEach((name, value) -> parts.add(name + "=" + value));
        return String.join(", ", parts);
    }

    public static String headings(Voice voice, PpongSheet sheet) {
        return voice.say(
                "뽕, " + sheet.players().size() + "명",
                "ppong, " + sheet.players().size() + " players");
    }

    public void write(ScoreSheet sheet) {
        row("", "", sheet.players());
        boolean capped = false;
        for (SheetRow entry : sheet.rows()) {
            boolean cut = !entry.paid().equals(entry.owed());
            capped |= cut;
            row(
                    String.valueOf(rows.size()),
                    label(entry) + (cut ? " *" : ""),
                    Lists.map(entry.paid(), coins -> coins == 0 ? "" : Voice.signed(coins)));
        }
        row("", voice.say("합계", "Total"), Lists.map(sheet.totals(), Voice::signed));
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
    }

    private String label(SheetRow entry) {
        String player = entry.player().map(name -> name + " ").orElse("");
        if (entry.kind() == SheetRowKind.PAYMENT) {
            return entry.payers().get(0) + " → " + entry.player().get();
        }
        Kind what = entry.openingBonus().isPresent() ? entry.openingBonus().get() : entry.kind();
        return player + entry.bill().map(bill -> voice.points(bill.points())).orElse(Terms.GO_STOP.name(what, voice));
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
        row("", "", sheet.players());
        sheet.rounds().forEach(scores -> row(String.valueOf(rows.size()), "", Lists.map(scores, Voice::number)));
        row("", voice.say("합계", "Total"), Lists.map(sheet.totals(), Voice::number));
        row("", voice.say("등수", "Place"), Lists.map(sheet.places(), String::valueOf));
        Layout.align(rows, out);
    }

    private void row(String number, String label, List<String> cells) {
        rows.add(Lists.concat(List.of(number, label), cells));
    }
}
