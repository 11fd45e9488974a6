package io.github.hwatu.table;

import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.score.InternalScoreReaders;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Makes a settlement again from who owes whom. What is paid is worked out anew from the stakes and the purses. */
final class SettlementReader {
    private static final int MOST_SEATS = 6;

    private SettlementReader() {}

    static Settlement settlement(Node settlement) {
        HouseTerms terms = terms(settlement);
        Stakes stakes = terms.stakes();
        int seats = settlement.get("nets").items(2, MOST_SEATS).size();
        Node purses = settlement.get("purses");
        List<? extends Node> owned = purses.items(0, seats).isEmpty() ? List.of() : purses.items(seats, seats);
        Debts debts = new Debts(seats);
        for (Node transfer : settlement.get("transfers").items(0, seats * (seats - 1) / 2)) {
            int from = transfer.get("from").seat(seats);
            int to = transfer.get("to").seat(seats);
            long owed = transfer.get("owed").amount(1, Long.MAX_VALUE);
            transfer.get("to").requireFit(from != to);
            transfer.get("owed")
                    .requireFit(stakes.coinsPerPoint() > 0
                            && (owed % stakes.coinsPerPoint() == 0 || owed == Long.MAX_VALUE));
            Map<DebtKind, Long> reasons = reasons(transfer.get("reasons"));
            if (reasons.isEmpty()) {
                transfer.check(() -> debts.add(from, to, owed));
            } else {
                transfer.check(() -> debts.add(from, to, reasons, stakes, !owned.isEmpty()));
            }
        }
        return new Settlement(debts, terms, Lists.map(owned, purse -> purse.amount(0, Long.MAX_VALUE)));
    }

    /** The terms of a settlement or a message. Release 1.1.0 sent only the stakes, and paid in seat order. */
    static HouseTerms terms(Node holder) {
        HouseTerms plain = HouseTerms.of(InternalScoreReaders.stakes(holder.get("stakes")));
        Node sent = holder.get("terms");
        if (sent.isMissing()) {
            return plain.withPaymentInSeatOrder();
        }
        HouseTerms terms = plain.withWinnerCap(sent.get("winnerCap").flag())
                .withCommission(sent.get("commission").number(0, HouseTerms.WHOLE / 2));
        return sent.get("seatOrder").flag() ? terms.withPaymentInSeatOrder() : terms;
    }

    private static Map<DebtKind, Long> reasons(Node sent) {
        Map<DebtKind, Long> reasons = new EnumMap<>(DebtKind.class);
        for (Node reason : sent.isMissing() ? List.<Node>of() : sent.items(0, DebtKind.values().length)) {
            reasons.put(
                    reason.get("kind").kind(DebtKind.values()),
                    reason.get("points").whole());
        }
        return reasons;
    }
}
