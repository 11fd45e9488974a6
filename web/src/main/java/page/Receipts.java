package page;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.gostop.score.ScoreLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A bill as rows to draw, with its cards as pictures where the library's own receipt has codes. */
final class Receipts {
    private static final List<FactorKind> OF_A_LOSER = List.of(
            FactorKind.PIBAK,
            FactorKind.GWANGBAK,
            FactorKind.TTIBAK,
            FactorKind.MEONGBAK,
            FactorKind.GOBAK,
            FactorKind.EMPTY_PILE,
            FactorKind.HOST);

    private Receipts() {}

    /** The names are the winner's and then each loser's. */
    static Fields of(Bill bill, List<String> names, Speech voice) {
        return of(bill, ScoreLine::cards, names, voice);
    }

    static Fields of(Bill bill, Function<ScoreLine, CardSet> cards, List<String> names, Speech voice) {
        List<Fields> winners = winnersRows(bill, cards, voice);
        bill.payments().get(0).factors().stream()
                .filter(factor -> isTheWinners(factor, bill))
                .forEach(factor -> winners.add(factor(factor, voice)));
        List<Fields> parts = new ArrayList<>(List.of(part(names.get(0), winners)));
        for (Payment payment : bill.payments()) {
            parts.add(part(names.get(parts.size()), losersRows(bill, payment, voice)));
        }
        return new Fields()
                .objects("parts", parts)
                .put(
                        "total",
                        voice.points(bill.points())
                                + (bill.stakes().isPresent() ? ", " + voice.coins(bill.coinsPaid()) : ""));
    }

    /**
     * Whether a factor is shown once, under the winner. That is done for what the winner did and what the round
     * carried, so that no loser seems to be blamed for it.
     */
    private static boolean isTheWinners(Factor factor, Bill bill) {
        return !OF_A_LOSER.contains(factor.kind())
                && bill.payments().stream()
                        .allMatch(payment -> payment.factors().contains(factor));
    }

    private static Fields factor(Factor factor, Speech voice) {
        Optional<CardSet> cards = factor.ownSet().map(OwnSet::cards);
        return row(
                        voice.wording.name(factor),
                        "×" + factor.times(),
                        cards.isPresent() ? "" : voice.wording.describe(factor))
                .cards("cards", cards.orElse(CardSet.empty()))
                .put("factor", factor.kind().id());
    }

    private static Fields part(String name, List<Fields> rows) {
        return new Fields().put("name", name).objects("rows", rows);
    }

    private static Fields row(String label, String figure, String note) {
        return new Fields().put("label", label).put("figure", figure).put("note", note);
    }

    private static List<Fields> winnersRows(Bill bill, Function<ScoreLine, CardSet> cards, Speech voice) {
        List<Fields> rows = new ArrayList<>();
        for (ScoreLine line : bill.score().lines()) {
            String name = voice.wording.name(line);
            boolean isCounted =
                    List.of(ScoreItem.YEOLKKEUT, ScoreItem.TTI, ScoreItem.PI).contains(line.item());
            String label = isCounted ? voice.say(name + " " + line.count() + "장", line.count() + " " + name) : name;
            rows.add(row(label, String.valueOf(line.points()), "").cards("cards", cards.apply(line)));
        }
        bill.score().gukjin().ifPresent(placement -> rows.add(gukjin(placement, voice)));
        if (bill.goBonus() > 0) {
            rows.add(row(bill.goes() + voice.say("고", " go"), Speech.signed(bill.goBonus()), ""));
        }
        rows.add(row(voice.say("점수", "points"), Speech.grouped(bill.basePoints()), "")
                .put("isSum", true));
        return rows;
    }

    private static Fields gukjin(GukjinPlacement placement, Speech voice) {
        return row(
                voice.say("국진", "gukjin"),
                "",
                voice.say(
                        placement == GukjinPlacement.SSANGPI ? "쌍피로 셈" : "열끗으로 셈",
                        "counted as " + voice.name(placement)));
    }

    private static List<Fields> losersRows(Bill bill, Payment payment, Speech voice) {
        List<Fields> rows = new ArrayList<>();
        payment.factors().stream()
                .filter(factor -> !isTheWinners(factor, bill))
                .forEach(factor -> rows.add(factor(factor, voice)));
        payment.gukjin().ifPresent(placement -> rows.add(gukjin(placement, voice)));
        if (payment.dokbak() != 0) {
            rows.add(row(voice.say("몫", "share"), Speech.grouped(payment.share()), ""));
            rows.add(row(
                            bill.isByShodang() ? voice.say("쇼당", "shodang") : voice.say("독박", "dokbak"),
                            Speech.signed(payment.dokbak()),
                            payment.dokbak() > 0
                                    ? voice.say("두 몫을 다 냄", "pays both shares")
                                    : voice.say("다른 사람이 대신 냄", "paid by the other loser"))
                    .put("factor", "dokbak"));
        }
        rows.add(row(
                        voice.say("낼 점수", "pays"),
                        Speech.grouped(payment.points()),
                        bill.stakes().isPresent() ? coins(payment, voice) : "")
                .put("isSum", true));
        return rows;
    }

    private static String coins(Payment payment, Speech voice) {
        String owed = voice.coins(payment.coinsOwed());
        String paid = voice.coins(payment.coinsPaid());
        return owed.equals(paid)
                ? paid
                : voice.say(owed + " 중 " + paid + "만 냄", "owes " + owed + ", capped at " + paid);
    }
}
