package io.github.hwatu.text.words;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.DebtKind;
import io.github.hwatu.table.SeatTransfer;
import io.github.hwatu.table.Settlement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A settlement as lines of text: who owed what and why, what each step took off, and each seat's net. */
public final class SettlementReceipt {
    private final Voice voice;
    private final Settlement settlement;
    private final List<List<String>> rows = new ArrayList<>();

    private SettlementReceipt(Voice voice, Settlement settlement) {
        this.voice = voice;
        this.settlement = settlement;
    }

    public static String of(Voice voice, Settlement settlement) {
        voice.requireFits(settlement.nets().size());
        SettlementReceipt receipt = new SettlementReceipt(voice, settlement);
        settlement.transfers().forEach(receipt::addTransfer);
        receipt.addCommissions();
        List<String> nets = Lists.tabulate(
                settlement.nets().size(),
                seat -> voice.who(seat) + " " + Voice.signed(settlement.nets().get(seat)));
        return Layout.align(receipt.rows) + voice.say("정산: ", "Coins: ") + String.join(", ", nets) + "\n";
    }

    private void addTransfer(SeatTransfer transfer) {
        String payer = voice.whom(transfer.from());
        String creditor = voice.whom(transfer.to());
        rows.add(List.of(voice.who(transfer.from()) + " → " + creditor));
        transfer.reasons()
                .forEach((kind, points) -> row(
                        name(kind),
                        Voice.number(points),
                        points < 0
                                ? voice.say("점, 거꾸로 받을 몫", "points, owed the other way")
                                : voice.say("점", points == 1 ? "point" : "points")));
        String stake = Voice.number(settlement.stakes().coinsPerPoint());
        row(
                voice.say("낼 돈", "owed"),
                Voice.number(transfer.owed()),
                voice.say("원 (점당 " + stake + ")", "coins, at " + stake + " a point"));
        cut(voice.say("딸 수 있는 한도", "winner's cap"), transfer.cutByCap(), () -> owned(creditor, transfer.to()));
        cut(voice.say("상한", "limit"), transfer.cutByLimit(), () -> {
            String limit = voice.coins(settlement.stakes().limit().getAsLong());
            return voice.say("한 판에 " + limit + "까지만 냄", "nobody pays more than " + limit);
        });
        cut(voice.say("올인", "all in"), transfer.cutByPurse(), () -> owned(payer, transfer.from()));
        row(voice.say("낸 돈", "paid"), Voice.number(transfer.coins()), voice.say("원", "coins"));
    }

    private String owned(String player, int seat) {
        // Without purses, only a debt too large to count is cut.
        String coins = voice.coins(
                settlement.purses().isEmpty()
                        ? Long.MAX_VALUE
                        : settlement.purses().get(seat));
        return voice.say(player + "의 밑천이 " + coins, player + " began with " + coins);
    }

    private void addCommissions() {
        int rate = settlement.terms().commission();
        String percent = (rate / 100 + "." + rate / 10 % 10 + rate % 10).replaceAll("\\.?0{1,2}$", "") + "%";
        for (int seat = 0; seat < settlement.nets().size(); seat++) {
            long commission = settlement.commissions().get(seat);
            if (commission > 0) {
                String won = voice.coins(settlement.nets().get(seat) + commission);
                rows.add(List.of(voice.who(seat) + " → " + voice.say("하우스", "the house")));
                row(
                        voice.say("딜러비", "commission"),
                        Voice.number(commission),
                        voice.say("원, 딴 " + won + "의 " + percent, "coins, " + percent + " of " + won));
            }
        }
    }

    private String name(DebtKind kind) {
        return switch (kind) {
            case BILL -> voice.say("계산서", "the bill");
            case FORFEIT -> voice.say("기권", "forfeit");
            case OPENING_BONUS -> voice.say("첫 차례 보너스", "opening bonus");
            case SALE -> voice.say("광값", "sale of gwang");
        };
    }

    private void cut(String label, long coins, Supplier<String> why) {
        if (coins > 0) {
            row(label, Voice.number(-coins), why.get());
        }
    }

    private void row(String label, String figure, String note) {
        rows.add(List.of("  " + label, figure, note));
    }
}
