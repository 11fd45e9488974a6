package io.github.hwatu.gostop.score;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.gostop.rules.GoStopRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointsTest {
    private final ScoreCalculator matgo = ScoreCalculator.of(GoStopRules.matgo());

    @ParameterizedTest
    @CsvSource({
        "'', 0",
        "1G 3G, 0",
        "1G 3G 8G, 3",
        "1G 3G 12G, 2",
        "1G 3G 8G 11G, 4",
        "1G 3G 8G 12G, 4",
        "1G 3G 8G 11G 12G, 15",
        "5Y 6Y 7Y 10Y, 0",
        "2Y 4Y 8Y, 5",
        "2Y 4Y 12Y, 0",
        "2Y 4Y 8Y 5Y 6Y, 6",
        "5Y 6Y 7Y 9Y 10Y 12Y, 2",
        "1T 2T 3T 4T 5T 7T, 8",
        "6T 9T 10T, 3",
        "4T 5T 12T, 0",
        "1T 2T 4T 5T 12T, 1",
        "1P 1Q 2P 2Q 3P 3Q 4P 4Q 5P, 0",
        "1P 1Q 2P 2Q 3P 3Q 4P 4Q 12S, 1",
        "11S 12S J1 J2 9Y 1P, 2"
    })
    void aPileScores(String pile, int points) {
        assertThat(matgo.points(cards(pile))).isEqualTo(points);
        assertThat(matgo.score(cards(pile)).points()).isEqualTo(points);
    }

    @Test
    void eachLineHasItsCards() {
        Score score = matgo.score(cards("1G 3G 12G 2Y 4Y 8Y 5Y 6Y 1T 2T 3T 4T 5T 7T 6T 9T 10T 9Y 11S 12S J1 J2 1P"));

        assertThat(score.lines())
                .extracting(line -> line + " of " + line.count() + ": " + line.cards())
                .containsExactly(
                        "bisamgwang 2 of 3: 1G 3G 12G",
                        "yeolkkeut 1 of 5: 2Y 4Y 5Y 6Y 8Y",
                        "godori 5 of 3: 2Y 4Y 8Y",
                        "tti 5 of 9: 1T 2T 3T 4T 5T 6T 7T 9T 10T",
                        "hongdan 3 of 3: 1T 2T 3T",
                        "cheongdan 3 of 3: 6T 9T 10T",
                        "chodan 3 of 3: 4T 5T 7T",
                        "pi 2 of 11: 1P 9Y 11S 12S J1 J2");
        assertThat(score.gukjin()).contains(GukjinPlacement.SSANGPI);
    }

    @ParameterizedTest
    @CsvSource({"1G 3G 8G, SAMGWANG", "1G 3G 12G, BISAMGWANG", "1G 3G 8G 12G, SAGWANG", "1G 3G 8G 11G 12G, OGWANG"})
    void gwangAreNamed(String pile, ScoreItem item) {
        assertThat(matgo.score(cards(pile)).lines()).extracting(ScoreLine::item).containsExactly(item);
    }

    @Test
    void onATieGukjinIsAYeolkkeut() {
        assertThat(matgo.score(cards("9Y 5Y 6Y 7Y 10Y 11S 12S J1 J2")).gukjin()).contains(GukjinPlacement.YEOLKKEUT);
        assertThat(matgo.score(cards("1G")).gukjin()).isEmpty();
    }

    @Test
    void scoresAreValues() {
        assertValue(
                () -> matgo.score(cards("1G 3G 8G")),
                matgo.score(cards("1G 3G 11G")),
                matgo.score(cards("1G 3G 8G 9Y")));
        assertThat(matgo.score(cards("1G 3G 8G"))).hasToString("3 [samgwang 3]");
        assertRefused(() -> matgo.points(cards("J3")), "J3 is not in this table's deck");
    }
}
