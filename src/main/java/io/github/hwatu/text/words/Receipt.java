package io.github.hwatu.text.words;

import io.github.hwatu.game.support.GoStopKorean;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.internal.Lists;
import java.util.List;

/** The receipt of a bill or a round of 맞고, 고스톱 or 광팔기, and the names of its lines. */
public final class Receipt {
    public static final Glossary GLOSSARY = new Glossary(GoStopKorean.TERMS);

    private Receipt() {}

    /** A bill by itself, for "Winner" and "Loser". */
    public static void write(Voice voice, Bill bill, ReceiptWriter out) {
        String winner = voice.say("이긴 사람", "Winner");
        String loser = voice.say("진 사람", "Loser");
        List<String> names =
                bill.payments().size() == 1 ? List.of(winner, loser) : List.of(winner, loser + " 1", loser + " 2");
        BillReceipt.write(voice, bill, names, out);
    }

    /** A round's bill or forfeit under the names of its seats, its opening bonuses, and a line with every net. */
    public static void write(Voice voice, GoStopResult result, ReceiptWriter out) {
        writeBills(voice, result, out);
        out.nets(voice.roundOver(result, GLOSSARY, Voice::signed));
    }

    /** The sales of a round of 광팔기, and then as for an ordinary round, all by the table's own seats. */
    public static void write(Voice voice, GwangpalgiResult result, ReceiptWriter out) {
        String payers = String.join(", ", Lists.map(result.payers(), voice::whom));
        for (int seller = 0; seller < result.sold().size(); seller++) {
            int cards = result.sold().get(seller);
            if (cards > 0) {
                String each = voice.points(result.owed(result.payers().get(0), seller));
                out.remark(
                        "sale",
                        voice.does(
                                seller,
                                "광 " + cards + "장 팖, " + payers + "에게서 " + each + "씩",
                                Verb.to("sell"),
                                voice.cards(List.of(), cards) + ", for " + each + " from each of " + payers));
            }
        }
        writeBills(voice.among(result.playing()), result.play(), out);
        out.nets(voice.roundOver(result, GLOSSARY, Voice::signed));
    }

    private static void writeBills(Voice voice, GoStopResult result, ReceiptWriter out) {
        result.bill().ifPresent(bill -> {
            List<Integer> seats = Lists.prepend(result.winner().getAsInt(), result.losers());
            BillReceipt.write(voice, bill, Lists.map(seats, voice::who), out);
        });
        for (int i = 0; i < result.forfeitBills().size(); i++) {
            List<Integer> seats =
                    List.of(result.forfeitPayees().get(i), result.endedBy().getAsInt());
            BillReceipt.write(voice, result.forfeitBills().get(i), Lists.map(seats, voice::who), out);
        }
        for (int seat = 0; seat < result.figures().size(); seat++) {
            if (result.openingBonus(seat) > 0) {
                String each = voice.points(result.openingBonus(seat));
                out.remark(
                        "opening-bonus",
                        voice.who(seat)
                                + voice.say(
                                        ": 첫 차례 보너스, 상대마다 " + each,
                                        ": opening bonus, " + each + " from each opponent"));
            }
        }
    }

    public static String name(ScoreLine line, Voice voice) {
        return line.item() == ScoreItem.OWN_SET ? line.id() : GLOSSARY.name(line.item(), voice);
    }

    public static String name(Factor factor, Voice voice) {
        return factor.kind() == FactorKind.HOST || factor.kind() == FactorKind.OWN_SET
                ? factor.id()
                : GLOSSARY.name(factor.kind(), voice);
    }

    public static String reason(Factor factor, Voice voice) {
        return voice.korean() ? factor.koreanReason() : factor.reason();
    }
}
