package io.github.hwatu.gostop.score;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.rules.GoDoubling;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Makes a bill again from its parts. Every product and sum is worked out anew, and each line and factor must be one
 * that the rules give.
 */
final class BillReader {
    private static final int MOST_TURNS = GoStopRules.matgo().handSize();
    private static final int MOST_FACTORS = 1_000;

    private BillReader() {}

    static Bill bill(Node bill) {
        Score score = ScoreReader.score(bill.get("score"));
        int goes = bill.get("goes").number(0, MOST_TURNS);
        int goBonus = bill.get("goBonus").number(0, goes);
        List<? extends Node> sent = bill.get("payments").items(1, 2);
        List<Payment> payments = Lists.map(sent, payment -> payment(payment, score.points() + goBonus, goes));
        boolean byShodang = bill.get("byShodang").flag();
        Bill read = new Bill(score, goes, goBonus, withDokbak(payments, sent), byShodang);
        return bill.get("stakes")
                .optional(stakes -> priced(read, stakes(stakes), sent))
                .orElse(read);
    }

    private static Payment payment(Node payment, int base, int goes) {
        List<Factor> factors = new ArrayList<>();
        for (Node node : payment.get("factors").items(0, MOST_FACTORS)) {
            Factor factor = factor(node, goes);
            node.requireFit(factor.kind() == FactorKind.HOST
                    || factors.stream()
                            .noneMatch(other ->
                                    other.kind() == factor.kind() && other.id().equals(factor.id())));
            factors.add(factor);
        }
        GukjinPlacement gukjin =
                payment.get("gukjin").optionalKind(GukjinPlacement.values()).orElse(null);
        return payment.checked(() -> Billing.payment(base, factors, gukjin));
    }

    private static Factor factor(Node factor, int goes) {
        FactorKind kind = factor.get("kind").kind(FactorKind.values());
        Node times = factor.get("times");
        Node count = factor.get("count");
        return switch (kind) {
            case GO -> {
                times.requireFit(
                        Arrays.stream(GoDoubling.values()).anyMatch(rule -> rule.factorFor(goes) == times.whole()));
                yield multiplying(factor, kind, times.whole(), goes);
            }
            case SHAKE, BOMB, PUSH ->
                multiplying(factor, kind, Billing.doubled(count.number(1, MOST_TURNS)), count.count());
            case MEONGTTA, MEONGBAK, PIBAK, GWANGBAK, TTIBAK -> new Factor(kind, 2, cardsCounted(count));
            case GOBAK, YEOKGO -> new Factor(kind, 2, Factor.NO_COUNT);
            case EMPTY_PILE -> new Factor(kind, 0, Factor.NO_COUNT);
            case NAGARI -> {
                long uncapped = Billing.doubled(Math.min(count.count(), Integer.SIZE));
                times.requireFit(Long.bitCount(times.whole()) == 1);
                yield new Factor(kind, times.amount(2, uncapped), count.count());
            }
            case MISSION ->
                new Factor(
                        kind,
                        times.number(2, Mission.LARGEST_FACTOR),
                        count.isAbsent() ? Factor.NO_COUNT : count.number(0, Mission.MOST_CARDS_OF_ALL));
            case OWN_SET ->
                new Factor(factor.checked(() -> OwnSet.ofFactor(
                        factor.get("id").text(),
                        times.count(),
                        CardReader.ofAnyTable().set(factor.get("cards")))));
            case HOST -> factor.checked(() -> Factor.ofHost(factor.get("id").text(), times.count()));
        };
    }

    private static Factor multiplying(Node factor, FactorKind kind, long times, int count) {
        factor.requireFit(times > 1);
        return new Factor(kind, times, count);
    }

    private static int cardsCounted(Node count) {
        return count.isAbsent() ? Factor.NO_COUNT : count.number(0, Masks.count(Masks.TTI));
    }

    /** Whoever is sent as paying more than their own share, or else as paying less, tells who pays both. */
    private static List<Payment> withDokbak(List<Payment> payments, List<? extends Node> sent) {
        long first = sent.get(0).get("dokbak").whole();
        return payments.size() == 1 || first == 0 ? payments : Billing.paidByOne(payments, first > 0 ? 0 : 1);
    }

    static Stakes stakes(Node stakes) {
        Stakes plain = Stakes.of(stakes.get("coinsPerPoint").amount(0, Long.MAX_VALUE));
        return stakes.get("limit")
                .optional(limit -> plain.withLimit(limit.amount(0, Long.MAX_VALUE)))
                .orElse(plain);
    }

    private static Bill priced(Bill bill, Stakes stakes, List<? extends Node> sent) {
        Bill priced = bill.withStakes(stakes);
        for (int loser = 0; loser < sent.size(); loser++) {
            Node purse = sent.get(loser).get("purse");
            priced = purse.isAbsent() ? priced : priced.withPurse(loser, purse.amount(0, Long.MAX_VALUE));
        }
        return priced;
    }
}
