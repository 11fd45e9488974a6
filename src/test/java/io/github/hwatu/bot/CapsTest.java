package io.github.hwatu.bot;

import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiMatch;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.testing.Tables;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CapsTest {
    private static final HouseTerms TERMS = HouseTerms.of(Stakes.of(100));

    @Test
    void aPurseALimitAndTheWinnersCapEachCutADebt() {
        List<Long> purses = List.of(10_000L, 550L, 1_000_000L);
        Caps plain = Caps.of(TERMS, purses);

        assertThat(List.of(plain.most(0, 1), plain.most(1, 0), plain.most(2, 1)))
                .containsExactly(100L, 6L, 10_000L);
        assertThat(Caps.of(TERMS.withWinnerCap(true), purses).most(0, 1)).isEqualTo(6);
        assertThat(Caps.of(TERMS.withStakes(Stakes.of(100).withLimit(3_000)), purses)
                        .most(2, 0))
                .isEqualTo(30);
        assertThat(Caps.of(TERMS.withStakes(Stakes.of(100).withLimit(3_000)), List.of()))
                .isEqualTo(Caps.of(30));
        assertThat(Caps.of(TERMS, List.of())).isEqualTo(Caps.none());
        assertThat(Caps.of(HouseTerms.of(Stakes.of(0)), purses)).isEqualTo(Caps.none());
        assertThat(Caps.of(HouseTerms.of(Stakes.of(2)), List.of(Long.MAX_VALUE, 0L))
                        .most(0, 1))
                .isEqualTo(1L << 62);
    }

    @Property(seed = "1", tries = 60)
    void atAStakeOfOneTheCappedNetOfMatgoIsWhatIsSettled(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(
                GoStopMatch.of(GoStopRules.matgoRoom()).deal(seed).round().orElseThrow(), random);
        HouseTerms terms =
                HouseTerms.of(Stakes.of(1).withLimit(1 + random.nextInt(80))).withWinnerCap(random.nextBoolean());
        List<Long> purses = List.of(1L + random.nextInt(60), 1L + random.nextInt(60));

        assertThat(Caps.of(terms, purses).net(over.result().orElseThrow(), 0))
                .isEqualTo(Settlement.of(over, terms, purses).nets().get(0));
    }

    @Test
    void everyLearnedPlayerStopsOnceTheBillHasReachedTheCap() {
        GoStopView asked = Tables.askedToGo(0).viewFor(0);
        Caps reached = Caps.of(asked.resultIfStopped(0).net(0));

        for (int level = 3; level <= 5; level++) {
            assertThat(GoStopBots.level(level, 1).choose(asked)).isEqualTo(GoStopMove.go());
            assertThat(GoStopBots.level(level, 1, reached).choose(asked)).isEqualTo(GoStopMove.stop());
        }
    }

    @Property(seed = "1", tries = 12)
    void noHintPromisesMoreThanCanBePaid(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        int seats = over.rules().players();
        Caps caps = Caps.of(seats, (payer, payee) -> 3L * payer + 7L * payee);
        for (int count = 0; count < over.moveCount(); count += 3) {
            int seat = over.at(count).seatToMove();
            double most = IntStream.range(0, seats)
                            .mapToLong(other -> caps.most(other, seat))
                            .sum()
                    + 0.5;

            assertThat(GoStopHints.of(over.at(count).viewFor(seat))
                            .withCaps(caps)
                            .withEffort(20)
                            .ranking())
                    .allSatisfy(ranked -> {
                        assertThat(ranked.net().mean()).isLessThanOrEqualTo(most);
                        assertThat(ranked.chanceOfWinning()).isBetween(0.0, 1.0);
                    });
        }
    }

    @Test
    void aLargeTablesCapsFollowTheSeatsThatPlay() {
        Caps caps = Caps.of(5, (payer, payee) -> 10L * payer + payee);
        Round<GoStopMove> dealt = GwangpalgiMatch.of(GwangpalgiRules.forPlayers(5))
                .deal(1L)
                .round()
                .orElseThrow();

        assertThat(caps.among(List.of(0, 2, 4), 5).most(2, 1)).isEqualTo(42);
        assertThat(GoStopBots.lineup(Lists.tabulate(5, seat -> GoStopBots.level(3 + seat % 2, 1, caps)))
                        .play(dealt)
                        .isOver())
                .isTrue();
    }

    @Test
    void capsThatAreWrongOrForAnotherTableAreRefused() {
        GoStopView view = GoStopRound.deal(MATGO, MATGO.deck().shuffled(3L)).viewFor(0);
        Caps ofThree = Caps.of(TERMS, List.of(1L, 2L, 3L));

        assertRefused(() -> Caps.of(-1), "the cap");
        assertRefused(() -> Caps.of(TERMS, List.of(5L, -1L)), "purse");
        assertRefused(() -> Caps.of(TERMS, List.of(5L)), "the number of seats");
        assertRefused(() -> GoStopBots.quick(ofThree).choose(view), "the caps are for 3 seats, but the table has 2");
        assertRefused(() -> GoStopHints.of(view).withCaps(ofThree), "the caps are for 3 seats");
    }
}
