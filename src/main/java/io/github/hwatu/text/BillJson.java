package io.github.hwatu.text;

import io.github.hwatu.game.Result;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.table.SheetRow;

/** The JSON shapes of bills, results and sheets. */
final class BillJson {
    private BillJson() {}

    static JsonValue of(Score score) {
        return new JsonObject()
                .put("points", score.points())
                .kind("gukjin", score.gukjin())
                .array(
                        "lines",
                        score.lines(),
                        line -> new JsonObject()
                                .put("item", line.item().id())
                                .put("points", line.points())
                                .put("count", line.count())
                                .cards("cards", line.cards())
                                .done())
                .done();
    }

    static JsonValue of(Bill bill) {
        return new JsonObject()
                .put("score", of(bill.score()))
                .put("goes", bill.goes())
                .put("goBonus", bill.goBonus())
                .put("basePoints", bill.basePoints())
                .array("payments", bill.payments(), BillJson::of)
                .put("points", bill.points())
                .put("stakes", bill.stakes(), BillJson::of)
                .put("coinsOwed", bill.coinsOwed())
                .put("coinsPaid", bill.coinsPaid())
                .done();
    }

    static JsonValue of(Stakes stakes) {
        return new JsonObject()
                .put("coinsPerPoint", stakes.coinsPerPoint())
                .put(
                        "limit",
                        stakes.limit().isPresent() ? JsonValue.of(stakes.limit().getAsLong()) : JsonValue.NULL)
                .done();
    }

    private static JsonValue of(Payment payment) {
        return new JsonObject()
                .array(
                        "factors",
                        payment.factors(),
                        factor -> new JsonObject()
                                .put("kind", factor.kind().id())
                                .put("id", factor.id())
                                .put("times", factor.times())
                                .put("count", factor.count())
                                .put("reason", factor.reason())
                                .done())
                .kind("gukjin", payment.gukjin())
                .put("share", payment.share())
                .put("dokbak", payment.dokbak())
                .put("points", payment.points())
                .put("coinsOwed", payment.coinsOwed())
                .put("coinsPaid", payment.coinsPaid())
                .done();
    }

    static JsonValue of(Result result) {
        JsonObject json = new JsonObject()
                .put("kind", result.kind().id())
                .numbers("figures", result.figures())
                .put("nextLeader", result.nextLeader());
        if (result instanceof GoStopResult goStop) {
            json.put("winner", goStop.winner())
                    .numbers("losers", goStop.losers())
                    .put("bill", goStop.bill(), BillJson::of)
                    .numbers("openingBonuses", Rounds.bySeat(result.figures().size(), goStop::openingBonus))
                    .put("nextNagari", goStop.nextNagari());
        } else if (result instanceof GwangpalgiResult sale) {
            json.numbers("playing", sale.playing())
                    .numbers("sold", sale.sold())
                    .numbers("payers", sale.payers())
                    .numbers("saleFigures", sale.saleFigures())
                    .put("play", of(sale.play()));
        } else if (result instanceof PpongResult ppong) {
            json.put("endedBy", ppong.endedBy())
                    .put("discarder", ppong.discarder())
                    .array("scores", ppong.scores(), BillJson::of);
        }
        return json.done();
    }

    static JsonValue of(PpongScore score) {
        return new JsonObject()
                .put("points", score.points())
                .put("reason", score.reason().id())
                .put("penalty", score.penalty())
                .kind("combination", score.combination())
                .done();
    }

    static JsonValue of(Sheet sheet) {
        JsonObject json = new JsonObject()
                .put("game", sheet instanceof ScoreSheet coins ? coins.rules().game() : "ppong")
                .array("players", sheet.players(), JsonValue::of)
                .numbers("totals", sheet.totals());
        if (sheet instanceof ScoreSheet coins) {
            json.put("nagari", coins.nagari())
                    .array("rows", coins.rows(), BillJson::of)
                    .array(
                            "transfers",
                            coins.transfers(),
                            transfer -> new JsonObject()
                                    .put("from", transfer.from())
                                    .put("to", transfer.to())
                                    .put("coins", transfer.coins())
                                    .done());
        } else if (sheet instanceof PpongSheet ppong) {
            json.array("rounds", ppong.rounds(), JsonValue::numbers).numbers("places", ppong.places());
        }
        return json.done();
    }

    private static JsonValue of(SheetRow row) {
        return new JsonObject()
                .put("kind", row.kind().id())
                .put("player", row.player(), JsonValue::of)
                .put("bill", row.bill(), BillJson::of)
                .numbers("owed", row.owed())
                .numbers("paid", row.paid())
                .numbers("totals", row.totals())
                .done();
    }
}
