package io.github.hwatu.bot;

import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.anyGoStop;
import static io.github.hwatu.testing.Tables.anyPpong;
import static io.github.hwatu.testing.Tables.deal;
import static io.github.hwatu.testing.Tables.endgame;
import static io.github.hwatu.testing.Tables.play;
import static io.github.hwatu.testing.Tables.playOut;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Json;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SamplerTest {
    private static String shown(View<?> view) {
        return Json.of(view).replaceFirst("\"moveCount\":\\d+", "");
    }

    @Property(seed = "1", tries = 60)
    void aSampleShowsItsViewerTheSameTable(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound goStop = (GoStopRound) playOut(anyGoStop(random), random);
        for (int count = 0; count < goStop.moveCount(); count++) {
            int seat = random.nextInt(goStop.rules().players());
            GoStopView view = goStop.at(count).viewFor(seat);
            GoStopRound sample = Sampler.sample(view, seed);

            assertThat(shown(sample.viewFor(seat))).isEqualTo(shown(view));
            assertThat(sample.hand(1).containsAll(view.knownInHand(1))).isTrue();
        }
        PpongRound ppong = (PpongRound) playOut(anyPpong(random), random);
        for (int count = 0; count < ppong.moveCount(); count++) {
            int seat = count % ppong.rules().players();
            PpongView view = ppong.at(count).viewFor(seat);

            assertThat(shown(Sampler.sample(view, seed).viewFor(seat))).isEqualTo(shown(view));
        }
        assertRefused(() -> Sampler.sample(goStop.viewFor(0), 1), "the round is over");
    }

    @Test
    void aSampleShowsTheSameTableAtEveryStepOfTheRareRules() {
        for (GoStopRound over : Vectors.goStopRounds("gostop-table")) {
            for (int count = 0; count < over.moveCount(); count++) {
                int seat = count % over.rules().players();
                GoStopView view = over.at(count).viewFor(seat);

                assertThat(shown(Sampler.sample(view, count).viewFor(seat))).isEqualTo(shown(view));
            }
        }
    }

    @Test
    void aSeatThatIsAskedAboutChongtongHoldsOneAndNoOtherDoes() {
        GoStopRound asked = deal(MATGO, "/ 5Y 5T 5P 5Q / /");
        GoStopRound notAsked = deal(MATGO, "1G 1T 1P 2Y 2T 2P 3G 3T 3P 4Y / / 1Q 2Q 3Q 4T 4P 4Q 5Y 5T /");

        for (long seed = 0; seed < 200; seed++) {
            assertThat(play(Sampler.sample(asked.spectatorView(), seed), "1 playon")
                            .shakes(1))
                    .isPositive();
            assertThat(Sampler.sample(notAsked.viewFor(0), seed).hand(1).stream()
                            .collect(Collectors.groupingBy(Card::month))
                            .values())
                    .allMatch(month -> month.size() < 4);
        }
    }

    @Test
    void everyUnseenCardTurnsUpInTheOtherHandAboutAsOften() {
        GoStopView view = GoStopRound.from(endgame(MATGO, "5P 6P", "7P 8P", "12G", "1G 2Y 3G 4Y", "")
                        .toPosition())
                .viewFor(0);

        Map<Card, Long> counts = LongStream.range(0, 3_000)
                .boxed()
                .flatMap(seed -> Sampler.sample(view, seed).hand(1).stream())
                .collect(Collectors.groupingBy(card -> card, Collectors.counting()));

        assertThat(counts.values()).hasSize(6).allMatch(count -> count > 900 && count < 1_100);
    }

    @Test
    void aBagajiGetsAWaitingHand() {
        PpongView view = play(deal(FOUR, "3G 3T 3P 4Y 4T / / / / / 9P"), "draw", "discard 9P bagaji")
                .viewFor(1);

        assertThat(LongStream.range(0, 100)
                        .map(seed -> PpongHand.of(Sampler.sample(view, seed).hand(0))
                                .awaitedMonth()
                                .orElseThrow())
                        .distinct())
                .hasSizeGreaterThan(8);
    }
}
