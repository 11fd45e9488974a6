package io.github.hwatu.exhaustive;

import static io.github.hwatu.exhaustive.Cases.assertAgrees;
import static io.github.hwatu.exhaustive.Cases.assertTheManualCounts;
import static io.github.hwatu.exhaustive.Cases.subsets;

import io.github.hwatu.exhaustive.model.PlainCard;
import io.github.hwatu.exhaustive.model.PlainDebt;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("heavy")
class EveryPaymentTest {
    /** The whole deck's 피, with the joker worth three that some tables add. */
    private static final int MOST_PI = 33;

    /**
     * The plain 피 of a pile are tried as every unbroken run in card order. They are combined with every subset of the
     * other cards that could be paid.
     */
    @Test
    void everyDebtIsPaidAsInTheModelFromEveryNumberOfPlainPiWithAnyOthers() {
        List<PlainCard> plain = PlainDebt.ofWorth(1, PlainCard.DECK);
        List<List<PlainCard>> runs = new ArrayList<>(List.of(List.of()));
        for (int from = 0; from < plain.size(); from++) {
            for (int to = from + 1; to <= plain.size(); to++) {
                runs.add(plain.subList(from, to));
            }
        }
        long payments = 0;
        for (List<PlainCard> run : runs) {
            for (List<PlainCard> others : subsets(PlainCard.all("9Y 11S 12S J1 J2 J3"))) {
                List<PlainCard> pile = Lists.concat(run, others);
                for (int debt : IntStream.rangeClosed(0, MOST_PI + 1).toArray()) {
                    assertAgrees(
                            Capture.payment(Cases.cards(pile), debt),
                            Cases.cards(PlainDebt.payment(pile, debt)),
                            () -> debt + " from " + pile);
                    payments++;
                }
            }
        }

        assertTheManualCounts(payments, "payments");
    }
}
