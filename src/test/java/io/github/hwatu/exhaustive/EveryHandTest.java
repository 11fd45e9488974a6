package io.github.hwatu.exhaustive;

import static io.github.hwatu.exhaustive.Cases.assertAgrees;
import static io.github.hwatu.exhaustive.Cases.assertTheManualCounts;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.exhaustive.model.PlainHand;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongEnding;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongHandMoves;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.testing.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every hand of 뽕, by its months. */
@Tag("heavy")
class EveryHandTest {
    private static final PpongRules RULES = Tables.FOUR;
    private static final PpongCalculator CALCULATOR = PpongCalculator.of(RULES);
    private static final List<PlainHand> HANDS = upToSixCards();

    /** Three of four players, which is more than half. */
    private static final int CLAIMERS = 3;

    private static List<PlainHand> upToSixCards() {
        List<PlainHand> hands = new ArrayList<>(List.of(new PlainHand(List.of())));
        for (int at = 0; at < hands.size(); at++) {
            List<Integer> months = hands.get(at).months();
            for (int month = months.isEmpty() ? 1 : Collections.max(months);
                    month <= 12 && months.size() < 6;
                    month++) {
                hands.add(hands.get(at).with(month));
            }
        }
        return hands;
    }

    private static List<PlainHand> ofSize(Integer... sizes) {
        return Lists.filter(HANDS, hand -> List.of(sizes).contains(hand.months().size()));
    }

    private static Card nthOf(int month, int copy) {
        return CardSet.ofMonth(month).toList().get(copy % 4);
    }

    /** Neighbours differ, so no card is there more often than two decks have it. */
    private static List<Card> cards(PlainHand hand) {
        return Lists.tabulate(
                hand.months().size(),
                at -> nthOf(
                        hand.months().get(at),
                        at - hand.months().indexOf(hand.months().get(at))));
    }

    @Test
    void everyHandHasTheModelsSumAwaitedMonthAndCombination() {
        for (PlainHand plain : HANDS) {
            PpongHand hand = PpongHand.of(cards(plain));

            assertAgrees(
                    List.of(CALCULATOR.sum(hand), hand.awaitedMonth(), CALCULATOR.combinationScore(hand)),
                    List.of(plain.sum(), plain.awaited(), plain.combination()),
                    plain::toString);
        }

        assertTheManualCounts(Set.copyOf(HANDS).size(), "hands");
    }

    @Test
    void everyHandThatHasDrawnHasTheModelsDiscardsDeclarationsAndShow() {
        for (PlainHand hand : ofSize(3, 6)) {
            Set<PpongMove> moves = new HashSet<>(hand.combination().isPresent() ? Set.of(PpongMove.show()) : Set.of());
            for (Card card : cards(hand)) {
                moves.add(PpongMove.discard(card));
                hand.without(card.month()).awaited().ifPresent(month -> moves.add(PpongMove.discardWithBagaji(card)));
            }

            assertAgrees(Set.copyOf(PpongHandMoves.afterDraw(RULES, cards(hand)).legalMoves()), moves, hand::toString);
        }
    }

    @Test
    void everyHandThatIsToDrawMayClaimEachMonthAndStopAsInTheModel() {
        for (PlainHand hand : ofSize(2, 5)) {
            for (int month = 1; month <= 12; month++) {
                Card open = nthOf(month, 3);
                List<PpongMove> moves = new ArrayList<>(List.of(PpongMove.draw()));
                moves.addAll(hand.count(month) >= 2 ? List.of(PpongMove.ppong()) : List.of());
                moves.addAll(hand.isLowEnoughToStop() ? List.of(PpongMove.stop()) : List.of());

                assertAgrees(
                        PpongHandMoves.beforeDraw(RULES, cards(hand), Optional.of(open), CLAIMERS)
                                .legalMoves(),
                        moves,
                        () -> hand + " and " + open);
            }
        }
    }

    @Test
    void everyStopScoresAsInTheModelAgainstEveryHandThatTwoDecksLeave() {
        PpongCalculator forTwo = PpongCalculator.of(PpongRules.forPlayers(2));
        List<PlainHand> resting = ofSize(2, 5);
        List<PpongHand> hands = Lists.map(resting, hand -> PpongHand.of(cards(hand)));
        for (PlainHand caller : Lists.filter(resting, PlainHand::isLowEnoughToStop)) {
            PpongHand own = PpongHand.of(cards(caller));
            for (int at = 0; at < resting.size(); at++) {
                PlainHand other = resting.get(at);
                if (caller.months().stream().allMatch(month -> caller.count(month) + other.count(month) <= 8)) {
                    assertAgrees(
                            Lists.map(
                                    forTwo.scores(PpongEnding.stop(0), List.of(own, hands.get(at))),
                                    PpongScore::points),
                            List.of(caller.stopAgainst(other), other.sum()),
                            () -> caller + " against " + other);
                }
            }
        }
    }
}
