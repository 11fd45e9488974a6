package io.github.hwatu.gostop.score;

import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PileCountsTest {
    private final ScoreCalculator matgo = ScoreCalculator.of(GoStopRules.matgo());

    private Bill bill(String winner, String loser) {
        return matgo.bill(Win.ofCounts(PileCounts.parse(winner), PileCounts.parse(loser)));
    }

    @Test
    void countsAreReadInKoreanOrEnglish() {
        PileCounts counts = PileCounts.empty()
                .withGwang(3)
                .withBiGwang()
                .withYeolkkeut(5)
                .withSet(ScoringSet.GODORI)
                .withTti(2)
                .withPi(11)
                .withGukjin();

        assertThat(PileCounts.parse("광3 비광 열5 고도리 띠2 피11 국진")).isEqualTo(counts);
        assertThat(counts).hasToString("gwang 3 yeolkkeut 5 tti 2 pi 11 bigwang godori gukjin");
        assertThat(PileCounts.parse("홍단 청단 광0").tti()).isEqualTo(6);
        assertValue(() -> PileCounts.parse("피3"), PileCounts.parse("피4"), PileCounts.parse("피3 국진"));
    }

    @Test
    void aNumberBeforeGwangIsItsCountUnlessAnotherFollows() {
        assertThat(PileCounts.parse("피3 5광"))
                .isEqualTo(PileCounts.empty().withPi(3).withGwang(5));
        assertThat(PileCounts.parse("피 5광 3"))
                .isEqualTo(PileCounts.empty().withPi(5).withGwang(3));
        assertThat(PileCounts.parse("피14광2"))
                .isEqualTo(PileCounts.empty().withPi(14).withGwang(2));
    }

    @Test
    void onlyWordsInHangulRunTogether() {
        assertThat(PileCounts.parse("고도리홍단")).isEqualTo(PileCounts.parse("godori hongdan"));
        assertRefused(() -> PileCounts.parse("godorihongdan"), "godorihongdan");
    }

    @Test
    void aWinnerHasOnlyTheSetsThatAreNamed() {
        assertThat(bill("광3", "광2").points()).isEqualTo(3);
        assertThat(bill("광3 비광", "광2").points()).isEqualTo(2);
        assertThat(bill("띠7", "띠3").points()).isEqualTo(3);
        assertThat(bill("열7", "열1").points()).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "광6 | '' | from 0 to 5",
                "열9 | '' | from 0 to 8",
                "광3 | 광3 | the piles have 6 gwang, and the deck only 5",
                "피20 | 피11 | the piles have 31 pi, and the deck only 30",
                "국진 | 국진 | two piles both have 9Y",
                "띠2 홍단 | '' | has more than 2 tti",
                "띠8 | '' | without a set that is not named",
                "열8 | '' | without a set that is not named",
                "광3 광4 | '' | counted twice",
                "광 | '' | needs its count",
                "광-1 | '' | needs its count",
                "3광 | '' | is no count"
            })
    void countsThatNoDeckCouldGiveAreRefused(String winner, String loser, String cause) {
        assertRefused(() -> bill(winner, loser), cause);
    }
}
