package io.github.hwatu.bot;

import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ExpertTest {
    private static List<GoStopView> choices(GoStopRound over) {
        return IntStream.range(0, over.moveCount())
                .mapToObj(over::at)
                .map(round -> round.viewFor(round.seatToMove()))
                .filter(view -> view.legalMoves().size() > 1)
                .toList();
    }

    @Property(seed = "1", tries = 12)
    void theRankingHasEveryLegalMoveWithTheChoiceFirst(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopExpert expert = GoStopBots.expert(seed).withEffort(1 + random.nextInt(200));
        for (GoStopView view : choices((GoStopRound) Tables.playOut(Tables.anyGoStop(random), random))) {
            List<RankedMove> ranking = expert.rank(view);

            assertThat(ranking).extracting(RankedMove::move).containsExactlyInAnyOrderElementsOf(view.legalMoves());
            assertThat(ranking.get(0).move()).isEqualTo(expert.choose(view));
            assertThat(ranking).extracting(RankedMove::net).allSatisfy(net -> {
                assertThat(net.mean()).isFinite();
                assertThat(net.standardError()).isFinite();
                assertThat(net.samples()).isGreaterThanOrEqualTo(2);
            });
        }
    }

    @Test
    void itsFiguresGrowWithTheCarry() {
        Deck deck = MATGO.deck().shuffled(3L);
        RankedMove plain = GoStopBots.expert(1)
                .rank(GoStopRound.deal(MATGO, deck).viewFor(0))
                .get(0);
        RankedMove doubled = GoStopBots.expert(1)
                .rank(GoStopRound.deal(MATGO, deck, GoStopStart.standard().withNagari(1))
                        .viewFor(0))
                .get(0);

        assertThat(doubled.move()).isEqualTo(plain.move());
        assertThat(doubled.net().mean()).isCloseTo(2 * plain.net().mean(), within(1e-3));
    }

    @Test
    void withNoEffortToSpendItPlaysAsQuickDoes() {
        for (GoStopView view : choices(Vectors.goStopRounds("matgo").get(0))) {
            assertThat(GoStopBots.expert(1).withEffort(1).choose(view))
                    .isEqualTo(GoStopBots.quick().choose(view));
        }
    }

    @Test
    void itDealsAnOpponentFewerOfTheCardsThatItWouldHavePlayed() {
        GoStopView view = GoStopRound.from(Tables.endgame(MATGO, "5P 6P", "7P 8P", "12G", "J1 12S 5Q 1P 2P", "")
                        .toPosition())
                .viewFor(0);
        GoStopSampler sampler = GoStopSampler.byTells(view);
        Map<Card, Long> held = LongStream.range(0, 600)
                .mapToObj(seed -> sampler.sample(seed).hand(1))
                .flatMap(CardSet::stream)
                .collect(Collectors.groupingBy(card -> card, Collectors.counting()));

        assertThat(Stream.of("J1", "12S", "1P", "5Q").map(code -> held.getOrDefault(Card.parse(code), 0L)))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    /** Any float that came out otherwise on this JVM would change a figure. New weights change them too. */
    @Test
    void theLearnedPlayersReckonAlikeOnEveryPlatform() {
        GoStopView view = GoStopRound.deal(MATGO, MATGO.deck().shuffled(3L)).viewFor(0);
        double[] glances = new LookAhead(view, 1, Caps.none()).atAGlance(view.legalMoves());

        assertThat(Arrays.hashCode(glances)).isEqualTo(732318858);
        assertThat(GoStopBots.expert(1).rank(view).get(0).net().mean()).isEqualTo(-3.7030930905728727);
    }
}
