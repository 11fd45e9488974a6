package io.github.hwatu.table;

import io.github.hwatu.game.support.Part;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Inside;
import io.github.hwatu.internal.Lists;
import java.util.List;

/** Makes a settlement again from who owes whom. What is paid is worked out anew from the stakes and the purses. */
final class SettlementReader {
    private static final int MOST_SEATS = 6;

    private SettlementReader() {}

    static Settlement settlement(Part settlement) {
        Stakes stakes = Inside.of(Stakes.of(0)).read(Stakes.class, settlement.get("stakes"));
        int seats = settlement.get("nets").items(2, MOST_SEATS).size();
        Part purses = settlement.get("purses");
        List<? extends Part> owned = purses.items(0, seats).isEmpty() ? List.of() : purses.items(seats, seats);
        Debts debts = new Debts(seats);
        for (Part transfer : settlement.get("transfers").items(0, seats * (seats - 1) / 2)) {
            int from = transfer.get("from").seat(seats);
            int to = transfer.get("to").seat(seats);
            long owed = transfer.get("owed").amount(1, Long.MAX_VALUE);
            transfer.get("to").requireFit(from != to);
            transfer.get("owed").requireFit(stakes.coinsPerPoint() > 0 && owed % stakes.coinsPerPoint() == 0);
            transfer.check(() -> debts.add(from, to, owed));
        }
        return new Settlement(debts, stakes, Lists.map(owned, purse -> purse.amount(0, Long.MAX_VALUE)));
    }
}
