package io.github.hwatu.table;

import static io.github.hwatu.testing.Expect.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.testing.Vectors;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SettlementTest {
    private static final List<Round<?>> ROUNDS = Stream.of("gostop-table", "gwangpalgi-table", "gwangpalgi-house")
            .flatMap(file -> Vectors.rounds(file).stream())
            .toList();

    @Test
    void withoutCapsEachSeatGetsItsFigureInCoins() {
        for (Round<?> over : ROUNDS) {
            assertThat(Settlement.of(over, Stakes.of(100)).nets())
                    .isEqualTo(over.result().orElseThrow().figures().stream()
                            .map(points -> points * 100)
                            .toList());
        }
    }

    @Property(seed = "1", tries = 400)
    void coinsAreNeverMadeOrLostAndNobodyPaysPastACap(@ForAll long seed) {
        Random random = new Random(seed);
        Round<?> over = ROUNDS.get(random.nextInt(ROUNDS.size()));
        long limit = random.nextLong(1, 3_000);
        List<Long> purses =
                random.longs(over.rules().players(), 0, 3_000).boxed().toList();

        Settlement settlement = Settlement.of(over, Stakes.of(100).withLimit(limit), purses);

        assertThat(settlement.nets().stream().mapToLong(net -> net).sum()).isZero();
        for (int each = 0; each < purses.size(); each++) {
            int seat = each;
            List<SeatTransfer> out = settlement.transfers().stream()
                    .filter(transfer -> transfer.from() == seat)
                    .toList();
            long owed = out.stream().mapToLong(SeatTransfer::owed).sum();
            long paid = out.stream().mapToLong(SeatTransfer::coins).sum();
            long got = settlement.transfers().stream()
                    .filter(transfer -> transfer.to() == seat)
                    .mapToLong(SeatTransfer::coins)
                    .sum();

            assertThat(paid).isEqualTo(Math.min(owed, Math.min(limit, purses.get(seat))));
            assertThat(settlement.nets().get(seat)).isEqualTo(got - paid);
            assertThat(out)
                    .as("creditors are paid in seat order")
                    .isSortedAccordingTo(Comparator.comparing(SeatTransfer::to));
            assertThat(out.stream()
                            .dropWhile(transfer -> transfer.coins() == transfer.owed())
                            .skip(1))
                    .allMatch(transfer -> transfer.coins() == 0);
            assertThat(settlement.transfers())
                    .as("debts are set against each other")
                    .noneMatch(back ->
                            back.to() == seat && out.stream().anyMatch(transfer -> transfer.to() == back.from()));
        }
    }

    @Test
    void aSheetSettlesARoundAlike() {
        Stakes stakes = Stakes.of(100).withLimit(2_000);
        for (GoStopRound over : Vectors.goStopRounds("gostop-table")) {
            List<String> names = List.of("A", "B", "C").subList(0, over.rules().players());
            ScoreSheet sheet = ScoreSheet.of(over.rules(), names)
                    .withStakes(stakes)
                    .withNagari(over.nagari())
                    .withPushes(over.pushes())
                    .withPurse("A", 500);
            List<Long> purses = List.of(500L, Long.MAX_VALUE, Long.MAX_VALUE).subList(0, names.size());

            assertThat(sheet.addRound(over, names).totals())
                    .isEqualTo(Settlement.of(over, stakes, purses).nets());
            assertThat(sheet.addRound(over, names).pushes())
                    .isEqualTo(over.nextStart().orElseThrow().pushes());
        }
    }

    @Test
    void whatHasNoCoinsIsRefused() {
        Round<?> over = ROUNDS.get(0);

        assertRefused(() -> Settlement.of(over.at(0), Stakes.of(1)), "over");
        assertRefused(() -> Settlement.of(Vectors.rounds("ppong").get(0), Stakes.of(1)), "coins");
        assertRefused(() -> Settlement.of(over, Stakes.of(1), List.of(1L)), "purse");
        assertRefused(() -> Settlement.of(over, Stakes.of(1), List.of(1L, -1L)), "purse");
    }
}
