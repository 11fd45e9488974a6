package io.github.hwatu.text.games;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.SeatTransfer;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.json.JsonWriter;
import java.util.List;

/** The JSON shapes of scores, bills and settlements. */
public final class BillJson {

    private BillJson() {}

    public static void score(JsonWriter out, Score score) {
        out.put("points", score.points())
                .kind("gukjin", score.gukjin())
                .objects("lines", score.lines(), BillJson::line);
    }

    static void line(JsonWriter out, ScoreLine line) {
        out.put("item", line.item().id())
                .put("points", line.points())
                .put("count", line.count())
                .cards("cards", line.cards())
                .put("id", line.id());
    }

    public static void bill(JsonWriter out, Bill bill) {
        out.object("score", bill.score(), BillJson::score)
                .put("goes", bill.goes())
                .put("goBonus", bill.goBonus())
                .put("basePoints", bill.basePoints())
                .objects("payments", bill.payments(), BillJson::payment)
                .put("points", bill.points())
                .optional("stakes", bill.stakes(), BillJson::stakes)
                .put("coinsOwed", bill.coinsOwed())
                .put("coinsPaid", bill.coinsPaid())
                .put("byShodang", bill.isByShodang());
    }

    public static void stakes(JsonWriter out, Stakes stakes) {
        out.put("coinsPerPoint", stakes.coinsPerPoint()).put("limit", stakes.limit());
    }

    static void payment(JsonWriter out, Payment payment) {
        out.objects("factors", payment.factors(), BillJson::factor)
                .kind("gukjin", payment.gukjin())
                .put("share", payment.share())
                .put("dokbak", payment.dokbak())
                .put("points", payment.points())
                .put("coinsOwed", payment.coinsOwed())
                .put("coinsPaid", payment.coinsPaid())
                .put("purse", payment.purse());
    }

    static void factor(JsonWriter out, Factor factor) {
        out.put("kind", factor.kind().id())
                .put("id", factor.id())
                .put("times", factor.times())
                .put("count", factor.count())
                .put("reason", factor.reason())
                .put("reasonKo", factor.koreanReason())
                .cards("cards", factor.ownSet().map(OwnSet::cards).orElse(CardSet.empty()));
    }

    public static void settlement(JsonWriter out, Settlement settlement) {
        out.object("stakes", settlement.stakes(), BillJson::stakes)
                .numbers("purses", settlement.purses())
                .objects("transfers", settlement.transfers(), BillJson::transfer)
                .numbers("nets", settlement.nets())
                .object("terms", settlement.terms(), BillJson::terms)
                .numbers("commissions", settlement.commissions());
    }

    static void transfer(JsonWriter out, SeatTransfer transfer) {
        out.put("from", transfer.from())
                .put("to", transfer.to())
                .put("owed", transfer.owed())
                .put("coins", transfer.coins())
                .objects(
                        "reasons",
                        List.copyOf(transfer.reasons().keySet()),
                        (json, kind) -> json.put("kind", kind.id())
                                .put("points", requireNonNull(transfer.reasons().get(kind))))
                .put("cutByCap", transfer.cutByCap())
                .put("cutByLimit", transfer.cutByLimit())
                .put("cutByPurse", transfer.cutByPurse());
    }

    /** All but the stakes, which stand beside them. */
    public static void terms(JsonWriter out, HouseTerms terms) {
        out.put("winnerCap", terms.winnerCap())
                .put("commission", terms.commission())
                .put("seatOrder", terms.paysInSeatOrder());
    }
}
