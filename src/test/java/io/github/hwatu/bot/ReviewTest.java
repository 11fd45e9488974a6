package io.github.hwatu.bot;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Records;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ReviewTest {
    /** Seat 0 is asked after its final turn, when a 고 can win nothing. */
    private static GoStopRound lastChance() {
        return Tables.play(
                GoStopRound.from(
                        Tables.endgame(MATGO, "5P", "7P", "12G", "1G 2Y", "").toPosition()),
                "play 5P");
    }

    private static GoStopRound playOut(GoStopRound start, GoStopBot first, GoStopBot others) {
        GoStopRound round = start;
        while (!round.isOver()) {
            int seat = round.seatToMove();
            round = round.apply(seat, (seat == 0 ? first : others).choose(round.viewFor(seat)));
        }
        return round;
    }

    private static GoStopRound dealt(long seed) {
        return GoStopRound.deal(MATGO, MATGO.deck().shuffled(seed));
    }

    @Test
    void aGoThatThrowsAWinAwayCostsJustThatBill() {
        long bill = lastChance().applyDefault().result().orElseThrow().net(0);
        GoStopRound over = playOut(Tables.play(lastChance(), "go"), GoStopBots.greedy(), GoStopBots.greedy());

        assertThat(Review.of(over, 0).mistakes()).singleElement().satisfies(mistake -> {
            assertThat(mistake.moveCount()).isEqualTo(1);
            assertThat(mistake.view()).isEqualTo(lastChance().viewFor(0));
            assertThat(mistake.made()).isEqualTo(GoStopMove.go());
            assertThat(mistake.best()).isEqualTo(GoStopMove.stop());
            assertThat(mistake.cost().mean()).isEqualTo((double) bill);
        });
    }

    @Test
    void theLargestMistakesComeFirstAndNoneIsWithinItsNoise() {
        GoStopRound over = playOut(dealt(1), GoStopBots.random(1), GoStopBots.quick());

        Review<GoStopMove> review = Review.of(over, 0);

        assertThat(review.seat()).isZero();
        assertThat(review.mistakes())
                .hasSizeGreaterThan(1)
                .isEqualTo(review.choices().subList(0, review.mistakes().size()))
                .isSortedAccordingTo(
                        Comparator.comparingDouble(choice -> -choice.cost().mean()))
                .allMatch(choice -> choice.cost().mean() > 3 * choice.cost().standardError());
        assertThat(review.choices())
                .extracting(ReviewedChoice::moveCount)
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, over.moveCount())
                        .filter(count -> over.at(count).legalMoves(0).size() > 1)
                        .boxed()
                        .toList());
        assertThat(review.toString() + review.choices()).doesNotContainPattern("\\d[GYTSPQ]");
    }

    @Test
    void toFollowTheHintsIsNeverAMistake() {
        GoStopBot follower = view -> GoStopHints.of(view).ranking().get(0).move();

        assertThat(Review.of(playOut(dealt(2), follower, GoStopBots.quick()), 0).choices())
                .isNotEmpty()
                .allMatch(choice ->
                        choice.best().equals(choice.made()) && choice.cost().mean() == 0 && !choice.isMistake());
    }

    @Test
    void cardsThatTheSeatCouldNotSeeChangeNothing() {
        GoStopView view = dealt(3).viewFor(0);
        List<ReviewedChoice<GoStopMove>> judged = LongStream.of(1, 2)
                .mapToObj(seed -> Tables.play(Sampler.sample(view, seed), "play 11S"))
                .map(round -> playOut(round, GoStopBots.expert(0), GoStopBots.greedy()))
                .flatMap(over -> Review.of(over, 0).choices().stream())
                .filter(choice -> choice.moveCount() == 0)
                .toList();

        assertThat(judged).hasSize(2).containsOnly(judged.get(0)).allMatch(ReviewedChoice::isMistake);
    }

    @Test
    void toFoldAStrongHandIsAMistake() {
        GwangpalgiRules rules = GwangpalgiRules.forPlayers(4);
        List<Card> hand = cards("1G 3G 8G 11G 11S J1 J2").toList();
        List<Card> cards = new ArrayList<>(rules.deck().shuffled(1L).toList());
        cards.removeAll(hand);
        cards.addAll(7, hand);
        GwangpalgiRound folded = Tables.play(GwangpalgiRound.deal(rules, Deck.of(cards), rules.deck()), "fold");

        Review<?> review = Review.of(Tables.playOut(folded, new Random(1)), 1);

        assertThat(review.mistakes())
                .extracting(choice -> choice.best().toString())
                .containsExactly("join");
    }

    @Test
    void toPassUpAWinningHandOfPpongIsAMistake() {
        PpongRound round =
                Tables.play(Tables.deal(Tables.FOUR, "7Y 8G 9Y 10Y 11G / / / / / 12G"), "draw", "discard 9Y");

        ReviewedChoice<PpongMove> judged =
                Coach.standard().judge(round.at(1).viewFor(0), PpongMove.parse("discard 9Y"));

        assertThat(judged.best()).isEqualTo(PpongMove.show());
        assertThat(judged.isMistake()).isTrue();
    }

    @Test
    void aRoundOfPpongIsReviewedFromItsRecord() {
        PpongRound over = Tables.play(Tables.deal(Tables.FOUR, "7Y 8G 9Y 10Y 11G / / / / / 12G"), "draw", "show");

        assertThat(Review.of(Records.read(Records.write(over)).round(), 0).choices())
                .extracting(choice -> choice.best().toString())
                .containsExactly("show");
    }

    @Test
    void aForfeitIsNotReviewed() {
        GoStopRules rules = MATGO.withForfeits(true);

        assertThat(Review.of(Tables.play(GoStopRound.deal(rules, rules.deck().shuffled(3L)), "forfeit"), 0)
                        .choices())
                .isEmpty();
    }

    @Test
    void aRoundInPlayAndASeatThatIsNotThereAreRefused() {
        assertRefused(() -> Review.of(dealt(1), 0), "not over");
        assertRefused(() -> Review.of(lastChance().applyDefault(), 2), "seat");
    }

    @Test
    void theCoachTellsItsProgressAndJudgesOneChoiceAsItDoesARound() {
        GoStopRound over = playOut(dealt(1), GoStopBots.random(1), GoStopBots.quick());
        Coach coach = Coach.standard().withEffort(100).withCaps(Caps.of(12));
        List<Double> progress = new ArrayList<>();

        Review<GoStopMove> review = coach.review(over, 0, progress::add);

        assertThat(progress)
                .hasSameSizeAs(review.choices())
                .isSorted()
                .doesNotHaveDuplicates()
                .endsWith(1.0);
        assertThat(review.choices()).allSatisfy(choice -> {
            assertThat(coach.judge(choice.view(), choice.made())).isEqualTo(choice);
            assertThat(choice.cost().mean()).isLessThanOrEqualTo(24);
            assertThat(choice.reasons())
                    .isEqualTo(GoStopHints.of((GoStopView) choice.view())
                            .withCaps(Caps.of(12))
                            .reasons(choice.best()));
        });
        assertRefused(() -> coach.judge(dealt(1).viewFor(0), GoStopMove.stop()), "not one of the view's legal moves");
        assertRefused(() -> coach.judge(dealt(1).viewFor(1), GoStopMove.stop()), "no legal move");
        assertRefused(() -> coach.withEffort(0), "the effort");
    }

    @Test
    void toKeepAPairOfDecembersIsAMistakeAndToClaimItIsNone() {
        assertThat(Coach.standard()
                        .withEffort(20_000)
                        .review(Tables.withAClaim(false), 2)
                        .claims())
                .first()
                .returns(2, ReviewedClaim::moveCount)
                .returns(false, ReviewedClaim::claimed)
                .returns(true, ReviewedClaim::isMistake);
        assertThat(Review.of(Tables.withAClaim(true), 2).claims())
                .singleElement()
                .returns(true, ReviewedClaim::claimed)
                .returns(0.0, claim -> claim.cost().mean());
    }
}
