package io.github.hwatu.text.words;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.support.GoStopKorean;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.gostop.score.Stakes;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** The lines of one bill: the winner's points and factors, and then what each loser pays. */
final class BillReceipt {
    /** Any other factor is for what the winner did, or for what the round carried. */
    private static final Set<FactorKind> OF_A_LOSER = EnumSet.of(
            FactorKind.PIBAK,
            FactorKind.GWANGBAK,
            FactorKind.TTIBAK,
            FactorKind.MEONGBAK,
            FactorKind.GOBAK,
            FactorKind.EMPTY_PILE,
            FactorKind.HOST);

    private final Voice voice;
    private final Bill bill;
    private final ReceiptWriter out;

    private BillReceipt(Voice voice, Bill bill, ReceiptWriter out) {
        this.voice = voice;
        this.bill = bill;
        this.out = out;
    }

    /** The names are the winner's and then each loser's. */
    static void write(Voice voice, Bill bill, List<String> names, ReceiptWriter out) {
        BillReceipt receipt = new BillReceipt(voice, bill, out);
        out.heading(names.get(0));
        receipt.addWinner();
        for (int loser = 0; loser < bill.payments().size(); loser++) {
            out.heading(names.get(loser + 1));
            receipt.addLoser(bill.payments().get(loser));
        }
        String coins = bill.stakes().isPresent() ? ", " + voice.coins(bill.coinsPaid()) : "";
        out.total(voice.say("합계", "Total"), voice.points(bill.points()) + coins);
    }

    private void addWinner() {
        bill.score().lines().forEach(this::addScore);
        bill.score().gukjin().ifPresent(this::addGukjin);
        if (bill.goBonus() > 0) {
            out.item("go-bonus", bill.goes() + voice.say("고", " go"), Voice.signed(bill.goBonus()), "");
        }
        out.sum("points", voice.say("점수", "points"), Voice.number(bill.basePoints()), "");
        for (Factor factor : bill.payments().get(0).factors()) {
            if (isTheWinners(factor)) {
                addFactor(factor);
            }
        }
    }

    /** Such a factor is shown once, under the winner, so that no loser seems to be blamed for it. */
    private boolean isTheWinners(Factor factor) {
        boolean isOnEveryShare = true;
        for (Payment payment : bill.payments()) {
            isOnEveryShare &= payment.factors().contains(factor);
        }
        return isOnEveryShare && !OF_A_LOSER.contains(factor.kind());
    }

    private void addScore(ScoreLine line) {
        String name = Receipt.name(line, voice);
        boolean counted =
                line.item() == ScoreItem.YEOLKKEUT || line.item() == ScoreItem.TTI || line.item() == ScoreItem.PI;
        out.item(
                line.id(),
                !counted ? name : voice.korean() ? name + " " + line.count() + "장" : line.count() + " " + name,
                Voice.number(line.points()),
                voice.korean() ? GoStopKorean.names(line.cards()) : line.cards().toString(),
                line.cards());
    }

    private void addGukjin(GukjinPlacement placement) {
        out.item(
                "gukjin",
                voice.say("국진", "gukjin"),
                "",
                switch (placement) {
                    case YEOLKKEUT -> voice.say("열끗으로 셈", "counted as yeolkkeut");
                    case SSANGPI -> voice.say("쌍피로 셈", "counted as ssangpi");
                });
    }

    private void addFactor(Factor factor) {
        out.factor(
                factor.id(),
                Receipt.name(factor, voice),
                "×" + Voice.number(factor.times()),
                Receipt.reason(factor, voice),
                factor.ownSet().map(OwnSet::cards).orElse(CardSet.empty()));
    }

    private void addLoser(Payment payment) {
        for (Factor factor : payment.factors()) {
            if (!isTheWinners(factor)) {
                addFactor(factor);
            }
        }
        payment.gukjin().ifPresent(this::addGukjin);
        if (payment.dokbak() != 0) {
            out.item("share", voice.say("몫", "share"), Voice.number(payment.share()), "");
            String id = bill.isByShodang() ? "shodang" : "dokbak";
            String label = voice.say(bill.isByShodang() ? "쇼당" : "독박", id);
            out.factor(id, label, Voice.signed(payment.dokbak()), whyMoved(payment.dokbak() > 0), CardSet.empty());
        }
        out.sum(
                "pays",
                voice.say("낼 점수", "pays"),
                Voice.number(payment.points()),
                bill.stakes().map(stakes -> coins(payment, stakes)).orElse(""));
    }

    private String whyMoved(boolean paysBoth) {
        if (bill.isByShodang()) {
            return paysBoth
                    ? voice.say("쇼당을 거절하고 져서 두 몫을 다 냄", "refused the shodang and lost, so pays both shares")
                    : voice.say("쇼당을 거절한 사람이 대신 냄", "paid by the loser who refused the shodang");
        }
        return paysBoth
                ? voice.say("고를 부르고 져서 두 몫을 다 냄", "called go and lost, so pays both shares")
                : voice.say("고를 부른 사람이 대신 냄", "paid by the loser who called go");
    }

    private String coins(Payment payment, Stakes stakes) {
        String owed = voice.coins(payment.coinsOwed());
        if (payment.coinsPaid() == payment.coinsOwed()) {
            String stake = Voice.number(stakes.coinsPerPoint());
            return voice.say(owed + " (점당 " + stake + ")", owed + " at " + stake + " a point");
        }
        boolean byLimit = stakes.limit().equals(OptionalLong.of(payment.coinsPaid()));
        return voice.say(
                owed + " 중 " + voice.coins(payment.coinsPaid()) + (byLimit ? " (상한)" : " (가진 돈 전부)"),
                "owes " + owed + ", pays " + Voice.number(payment.coinsPaid())
                        + (byLimit ? " (the limit)" : " (all they own)"));
    }
}
