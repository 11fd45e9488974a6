package io.github.hwatu.text.words;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.support.GoStopKorean;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** A bill as lines of text, within 80 columns. */
public final class Receipt {
    public static final Glossary GLOSSARY = new Glossary(GoStopKorean.TERMS);

    private static final int CARDS_TO_A_LINE = 12;

    private final Voice voice;
    private final Bill bill;
    private final List<List<String>> rows = new ArrayList<>();

    private Receipt(Voice voice, Bill bill) {
        this.voice = voice;
        this.bill = bill;
    }

    /** A bill by itself, for "Winner" and "Loser". */
    public static String of(Voice voice, Bill bill) {
        int losers = bill.payments().size();
        List<String> names =
                Lists.tabulate(losers, loser -> voice.say("진 사람", "Loser") + (losers > 1 ? " " + (loser + 1) : ""));
        return new Receipt(voice, bill).text(Lists.prepend(voice.say("이긴 사람", "Winner"), names));
    }

    /** A round's bill or forfeit under the names of its seats, its opening bonuses, and a line with every net. */
    public static String of(Voice voice, GoStopResult result) {
        return bills(voice, result) + voice.roundOver(result, GLOSSARY, Voice::signed) + "\n";
    }

    /** The sales of a round of 광팔기, and then as for an ordinary round, all by the table's own seats. */
    public static String of(Voice voice, GwangpalgiResult result) {
        StringBuilder text = new StringBuilder();
        String payers = String.join(", ", Lists.map(result.payers(), voice::whom));
        for (int seller = 0; seller < result.sold().size(); seller++) {
            int cards = result.sold().get(seller);
            if (cards > 0) {
                String each = voice.points(result.owed(result.payers().get(0), seller));
                text.append(voice.does(
                                seller,
                                "광 " + cards + "장 팖, " + payers + "에게서 " + each + "씩",
                                Verb.to("sell"),
                                voice.cards(List.of(), cards) + ", for " + each + " from each of " + payers))
                        .append('\n');
            }
        }
        return text + bills(voice.among(result.playing()), result.play())
                + voice.roundOver(result, GLOSSARY, Voice::signed) + "\n";
    }

    private static String bills(Voice voice, GoStopResult result) {
        StringBuilder text = new StringBuilder();
        result.bill()
                .ifPresent(bill -> text.append(new Receipt(voice, bill)
                        .text(Lists.map(Lists.prepend(result.winner().getAsInt(), result.losers()), voice::who))));
        for (int i = 0; i < result.forfeitBills().size(); i++) {
            text.append(new Receipt(voice, result.forfeitBills().get(i))
                    .text(List.of(
                            voice.who(result.forfeitPayees().get(i)),
                            voice.who(result.endedBy().getAsInt()))));
        }
        for (int seat = 0; seat < result.figures().size(); seat++) {
            int bonus = result.openingBonus(seat);
            if (bonus > 0) {
                text.append(voice.who(seat))
                        .append(voice.say(
                                ": 첫 차례 보너스, 상대마다 " + bonus + "점\n",
                                ": opening bonus, " + bonus + " from each opponent\n"));
            }
        }
        return text.toString();
    }

    /** The receipt, with these names for the winner and then each loser. */
    private String text(List<String> names) {
        rows.add(List.of(names.get(0)));
        bill.score().lines().forEach(this::addScore);
        bill.score().gukjin().ifPresent(this::addGukjin);
        if (bill.goBonus() > 0) {
            row(bill.goes() + voice.say("고", " go"), "+" + bill.goBonus(), "");
        }
        row(voice.say("점수", "points"), String.valueOf(bill.basePoints()), "");
        for (int loser = 0; loser < bill.payments().size(); loser++) {
            rows.add(List.of(names.get(loser + 1)));
            addPayment(bill.payments().get(loser));
        }
        String total = voice.points(bill.points())
                + bill.stakes()
                        .map(stakes -> ", " + voice.coins(bill.coinsPaid()))
                        .orElse("");
        rows.add(List.of(voice.say("합계: ", "Total: ") + total));
        return Layout.align(rows);
    }

    private void addScore(ScoreLine line) {
        String name = name(line, voice);
        boolean counted =
                line.item() == ScoreItem.YEOLKKEUT || line.item() == ScoreItem.TTI || line.item() == ScoreItem.PI;
        List<Card> cards = line.cards().toList();
        row(
                counted ? voice.say(name + " " + line.count() + "장", line.count() + " " + name) : name,
                String.valueOf(line.points()),
                slice(cards, 0));
        for (int from = CARDS_TO_A_LINE; from < cards.size(); from += CARDS_TO_A_LINE) {
            row("", "", slice(cards, from));
        }
    }

    private static String slice(List<Card> cards, int from) {
        return Text.spaced(cards.subList(from, Math.min(cards.size(), from + CARDS_TO_A_LINE)));
    }

    private void addGukjin(GukjinPlacement placement) {
        String name = GLOSSARY.name(placement, voice);
        row(
                voice.say("국진", "gukjin"),
                "",
                voice.say(name + (placement == GukjinPlacement.SSANGPI ? "로" : "으로") + " 셈", "counted as " + name));
    }

    private void addPayment(Payment payment) {
        for (Factor factor : payment.factors()) {
            row(name(factor, voice), "×" + factor.times(), voice.say(factor.koreanReason(), factor.reason()));
        }
        payment.gukjin().ifPresent(this::addGukjin);
        if (payment.dokbak() != 0) {
            row(voice.say("몫", "share"), Voice.number(payment.share()), "");
            row(
                    bill.isByShodang() ? voice.say("쇼당", "shodang") : voice.say("독박", "dokbak"),
                    Voice.signed(payment.dokbak()),
                    whyMoved(payment.dokbak() > 0));
        }
        row(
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
            return voice.say(
                    owed + " (점당 " + Voice.number(stakes.coinsPerPoint()) + ")",
                    owed + " at " + Voice.number(stakes.coinsPerPoint()) + " a point");
        }
        boolean byLimit = stakes.limit().equals(OptionalLong.of(payment.coinsPaid()));
        String paid = voice.coins(payment.coinsPaid());
        return voice.say(
                owed + " 중 " + paid + (byLimit ? " (상한)" : " (가진 돈 전부)"),
                "owes " + owed + ", pays " + Voice.number(payment.coinsPaid())
                        + (byLimit ? " (the limit)" : " (all they own)"));
    }

    private void row(String label, String figure, String note) {
        rows.add(List.of("  " + label, figure, note));
    }

    public static String name(ScoreLine line, Voice voice) {
        return line.item() == ScoreItem.OWN_SET ? line.id() : GLOSSARY.name(line.item(), voice);
    }

    public static String name(Factor factor, Voice voice) {
        return factor.kind() == FactorKind.HOST || factor.kind() == FactorKind.OWN_SET
                ? factor.id()
                : GLOSSARY.name(factor.kind(), voice);
    }
}
