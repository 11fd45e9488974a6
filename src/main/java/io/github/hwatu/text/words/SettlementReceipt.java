package io.github.hwatu.text.words;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.DebtKind;
import io.github.hwatu.table.SeatTransfer;
import io.github.hwatu.table.Settlement;
import java.util.List;
import java.util.function.Supplier;

/** The lines of a settlement: who owed what and why, what each step took off, and each seat's net. */
public final class SettlementReceipt {
    private final Voice voice;
    private final Settlement settlement;
    private final ReceiptWriter out;

    private SettlementReceipt(Voice voice, Settlement settlement, ReceiptWriter out) {
        this.voice = voice;
        this.settlement = settlement;
        this.out = out;
    }

    public static void write(Voice voice, Settlement settlement, ReceiptWriter out) {
        voice.requireFits(settlement.nets().size());
        SettlementReceipt receipt = new SettlementReceipt(voice, settlement, out);
        settlement.transfers().forEach(receipt::addTransfer);
        if (settlement.terms().commission() > 0) {
            receipt.addCommissions();
        }
        List<String> nets = Lists.tabulate(
                settlement.nets().size(),
                seat -> voice.who(seat) + " " + Voice.signed(settlement.nets().get(seat)));
        String inEnglish = voice.coinName().map(name -> "In " + name).orElse("Coins");
        out.nets(voice.say("정산", inEnglish) + ": " + String.join(", ", nets));
    }

    private void addTransfer(SeatTransfer transfer) {
        String payer = voice.whom(transfer.from());
        String creditor = voice.whom(transfer.to());
        out.heading(voice.who(transfer.from()) + " → " + creditor);
        transfer.reasons()
                .forEach((kind, points) -> out.item(
                        kind.id(),
                        name(kind),
                        Voice.number(points),
                        points < 0
                                ? voice.say("점, 거꾸로 받을 몫", "points, owed the other way")
                                : voice.say("점", points == 1 ? "point" : "points")));
        String stake = Voice.number(settlement.stakes().coinsPerPoint());
        out.item(
                "owed",
                voice.say("낼 돈", "owed"),
                Voice.number(transfer.owed()),
                voice.coinUnit() + voice.say(" (점당 " + stake + ")", ", at " + stake + " a point"));
        cut(
                "winner-cap",
                voice.say("딸 수 있는 한도", "winner's cap"),
                transfer.cutByCap(),
                () -> owned(creditor, transfer.to()));
        cut("limit", voice.say("상한", "limit"), transfer.cutByLimit(), () -> {
            String limit = voice.coins(settlement.stakes().limit().getAsLong());
            return voice.say("한 판에 " + limit + "까지만 냄", "nobody pays more than " + limit);
        });
        cut("all-in", voice.say("올인", "all in"), transfer.cutByPurse(), () -> owned(payer, transfer.from()));
        out.sum("paid", voice.say("낸 돈", "paid"), Voice.number(transfer.coins()), voice.coinUnit());
    }

    private String owned(String player, int seat) {
        // Without purses, only a debt too large to count is cut.
        String coins = voice.coins(
                settlement.purses().isEmpty()
                        ? Long.MAX_VALUE
                        : settlement.purses().get(seat));
        return voice.say(player + "의 밑천이 " + coins, player + " began with " + coins);
    }

    /** A commission that rounds down to 0 has its line too, so that a host who meant 5% and set 0.05% sees that. */
    private void addCommissions() {
        String percent = Text.percent(settlement.terms().commission());
        for (int seat = 0; seat < settlement.nets().size(); seat++) {
            long commission = settlement.commissions().get(seat);
            long before = settlement.nets().get(seat) + commission;
            if (before > 0) {
                String won = voice.coins(before);
                out.heading(voice.who(seat) + " → " + voice.say("하우스", "the house"));
                out.item(
                        "commission",
                        voice.say("딜러비", "commission"),
                        Voice.number(commission),
                        voice.coinUnit() + voice.say(", 딴 " + won + "의 " + percent, ", " + percent + " of " + won));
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

    private void cut(String id, String label, long coins, Supplier<String> why) {
        if (coins > 0) {
            out.factor(id, label, Voice.number(-coins), why.get(), CardSet.empty());
        }
    }
}
