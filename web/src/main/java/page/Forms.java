package page;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.text.Sheets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What the page's forms ask the library about a single field. */
final class Forms {
    private static final int STRAIGHT = 6;

    private Forms() {}

    static Fields amount(Request request) {
        return new Fields().put("coins", String.valueOf(Sheets.readAmount(request.text("text"))));
    }

    /** Any two cards will do, since only the name is in question. */
    static Fields setName(Request request) {
        return new Fields()
                .put(
                        "name",
                        OwnSet.ofPoints(request.text("name"), 1, CardSet.parse("1G 3G"))
                                .name());
    }

    /** The penalty for 바가지, and each combination that scores. A sheet of 뽕 has no house rules. */
    static Fields ppongScores(Speech voice) {
        PpongCalculator calculator = PpongCalculator.of(PpongRules.forPlayers(4));
        List<Fields> combinations = new ArrayList<>();
        for (int first = 1; first + STRAIGHT - 1 <= 12; first++) {
            PpongHand hand =
                    PpongHand.ofMonths(IntStream.range(first, first + STRAIGHT).toArray());
            combinations.add(combination(calculator, hand, " " + first + "–" + (first + STRAIGHT - 1), voice));
        }
        combinations.add(combination(calculator, PpongHand.ofMonths(1, 1, 1, 1, 2, 2), "", voice));
        return new Fields().put("bagaji", calculator.rules().bagajiPenalty()).objects("combinations", combinations);
    }

    private static Fields combination(PpongCalculator calculator, PpongHand hand, String months, Speech voice) {
        return new Fields()
                .put("name", voice.name(calculator.combination(hand).get()) + months)
                .put("points", String.valueOf(calculator.combinationScore(hand).getAsInt()));
    }
}
