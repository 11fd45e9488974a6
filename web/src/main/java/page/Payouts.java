package page;

import io.github.hwatu.table.Settlement;
import java.util.ArrayList;
import java.util.List;

/** What a finished round has paid, in coins. */
final class Payouts {
    private Payouts() {}

    /** The receipt is left out where every debt was paid in full, since the bill then says it all. */
    static Fields of(Settlement settlement, Speech voice) {
        Fields payout = new Fields().texts("coins", settlement.nets(), Speech::signed);
        List<Long> purses = pursesAfter(settlement);
        if (!purses.isEmpty()) {
            payout.texts("purses", purses, Speech::grouped);
        }
        boolean isCut = settlement.transfers().stream().anyMatch(transfer -> transfer.coins() != transfer.owed());
        if (isCut || settlement.terms().commission() > 0) {
            payout.put("receipt", Receipts.of(voice.wording.receiptLines(settlement), List.of()));
        }
        List<String> notes = new ArrayList<>();
        for (int seat = 0; seat < purses.size(); seat++) {
            if (purses.get(seat) == 0) {
                notes.add(voice.who(seat) + voice.say(": 밑천이 바닥나 게임이 끝납니다.", ": no coins left, so the game is over."));
            }
        }
        return payout.texts("notes", notes);
    }

    /** There are none at a table without purses. */
    static List<Long> pursesAfter(Settlement settlement) {
        List<Long> purses = new ArrayList<>(settlement.purses());
        for (int seat = 0; seat < purses.size(); seat++) {
            purses.set(seat, purses.get(seat) + settlement.nets().get(seat));
        }
        return purses;
    }
}
