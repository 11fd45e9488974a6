package io.github.hwatu.text;

import static io.github.hwatu.testing.Expect.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GwangpalgiMatch;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.testing.Tables;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GwangpalgiReceiptTest {
    private static final List<String> NAMES = List.of("Ann", "Bob", "Cat", "Dan", "Eve");
    private static final Wording NAMED = Wording.english().withNames(NAMES);

    /** Bob folds, Cat and Dan join Ann, and Eve sells. */
    private static GwangpalgiRound played() {
        GwangpalgiRound round = GwangpalgiMatch.of(GwangpalgiRules.forPlayers(5))
                .deal(3L)
                .round()
                .orElseThrow();
        round = round.apply(1, "fold").apply(2, "join").apply(3, "join");
        while (!round.isOver()) {
            round = round.applyDefault();
        }
        return round;
    }

    @Test
    void itHasTheSalesAndGivesTheMoneyToThoseWhoPlayed() {
        GwangpalgiResult result = played().result().orElseThrow();

        assertThat(NAMED.receipt(result))
                .startsWith("Eve sells a card, for 1 point from each of Cat, Dan\nCat\n")
                .contains("\nAnn\n  pays     8\nDan\n")
                .endsWith("Round over (stop): Ann -8, Bob 0, Cat +23, Dan -17, Eve +2\n");
        assertThat(Wording.korean().withNames(NAMES).receipt(result)).startsWith("Eve: 광 1장 팖, Cat, Dan에게서 1점씩\n");
    }

    @Test
    void namesThatDoNotFitTheTableAreRefused() {
        GwangpalgiResult result = played().result().orElseThrow();
        GoStopEvent ofThePlay = played().play().orElseThrow().events().get(0);

        assertRefused(() -> NAMED.receipt(result.play()), "for a table of 5", "of a table of 3");
        assertRefused(() -> NAMED.describe(result.play()), "for a table of 5");
        assertRefused(() -> NAMED.describe(ofThePlay), "for a table of 5");
        assertRefused(() -> Wording.english().addressing(3).receipt(result.play()), "for a table of 4");
        assertRefused(() -> NAMED.withNames(NAMES.subList(0, 3)).receipt(result), "for a table of 3");
    }

    @Test
    void aCueOfALargeTableIsToldUnderThatTablesNames() {
        GwangpalgiRules rules = GwangpalgiRules.forPlayers(5);
        List<String> names = List.of("Ann", "Bob", "Cy", "Di", "Ed");
        GwangpalgiRound over = (GwangpalgiRound) Tables.playOut(
                GwangpalgiRound.deal(
                        rules, rules.deck().shuffled(1L), rules.deck().shuffled(2L)),
                new Random(1));

        assertThat(Cue.between(over.at(6).spectatorView(), over.spectatorView()))
                .isNotEmpty()
                .allMatch(
                        cue -> Wording.english().withNames(names).describe(cue).startsWith(names.get(cue.seat())));
    }
}
