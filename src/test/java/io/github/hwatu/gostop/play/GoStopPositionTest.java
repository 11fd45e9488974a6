package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.deal;
import static io.github.hwatu.testing.Tables.endgame;
import static io.github.hwatu.testing.Tables.play;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Factor;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoStopPositionTest {
    /** Each seat has two turns left, and seat 0 is far past the line. */
    private static final GoStopSetup LATE = endgame(MATGO, "5P 6P", "7P 8P", "1T 1P 2T 2P 2Q", "1G 2Y 3G 4Y", "11S");

    private static final GoStopSetup FRESH =
            deal(MATGO, "5Y 5T 5P / 6Y 6T / / 7P").position().toSetup();

    private static void assertWrong(GoStopSetup setup, String cause) {
        assertRefused(setup::toPosition, cause);
    }

    private static GoStopSetup withPpeok(GoStopSetup setup) {
        return setup.withFloor(Floor.of(cards("1T 1P 2T 2P 2Q"), List.of(PpeokStack.of(2, 0))));
    }

    @Test
    void aHostsOwnStateStartsARound() {
        GoStopPosition position = withPpeok(LATE)
                .withPpeoks(0, 2)
                .withBombs(0, 1)
                .withShown(0, cards("9T 9P 9Q"))
                .withGoCalls(List.of(1, 0))
                .withPointsAtLastGo(0, 8)
                .withPointsAtLastGo(1, 7)
                .withNagari(1)
                .withStep(40)
                .toPosition();

        GoStopRound round = play(GoStopRound.from(position), "play 5P", "take 1T", "stop");

        assertThat(round.step()).isEqualTo(43);
        assertThat(round.dealtDeck()).isEmpty();
        assertThat(round.at(0).events()).hasToString("[asked seat 0 turn]");
        assertThat(round.result()
                        .orElseThrow()
                        .bill()
                        .orElseThrow()
                        .payments()
                        .get(0)
                        .factors())
                .extracting(Factor::id)
                .containsExactly("shake", "bomb", "meongtta", "pibak", "gwangbak", "nagari", "gobak");
        assertThat(round.result().orElseThrow().win()).contains(round.winIfStopped(0));
        assertThat(position.toString())
                .startsWith("GoStopPosition[matgo{}, GoStopStart[leader 0, 1 nagari, step 40], seat 0 is asked turn")
                .contains("go calls [1, 0], Seat0[1 bomb, 2 ppeok, 8 points at go, shown 9T 9P 9Q", "pile (11S)")
                .doesNotContain("5P", "7P", "3G");
        assertValue(LATE::toPosition, position, LATE.withStep(1).toPosition());
        assertValue(() -> LATE.withNagari(1), LATE);
        assertThat(LATE.toString())
                .contains("GoStopSetup[matgo{}", "Floor[1T 1P 2T 2P 2Q]")
                .doesNotContain("5P", "7P", "3G");
    }

    @Test
    void aSetupGivesBackItsCountsAndItsShodang() {
        Shodang called = Shodang.of(0, cards("1G 2Y"));
        GoStopSetup setup = GoStopSetup.of(GO_STOP)
                .withFlipsLeft(1, 2)
                .withBombs(1, 1)
                .withOpeningBonus(1, 3)
                .withShodang(called);

        assertThat(List.of(setup.flipsLeft(1), setup.bombs(1), setup.openingBonus(1)))
                .containsExactly(2, 1, 3);
        assertThat(setup.shodang()).contains(called);
    }

    @Test
    void threeOnTheFloorAreNotTakenAsDealtOnceASeatHasMadeAPpeok() {
        GoStopSetup unsaid = LATE.withFloor(Floor.of(cards("1T 1P 2T 2P 2Q")));
        GoStopSetup dealt = LATE.withFloor(Floor.of(cards("1T 1P 2T 2P 2Q"), List.of()));

        assertThat(unsaid.toPosition()).isEqualTo(dealt.toPosition());
        assertThat(dealt.withPpeoks(1, 1).toPosition().stacks()).isEmpty();
        assertWrong(unsaid.withPpeoks(0, 1), "2T 2P 2Q depends on whether those are a ppeok");
        assertWrong(unsaid.withPpeoks(1, 1).withStep(4).withStock(Deck.parse("1G 2Y 3G 4Y")), "are a ppeok");
    }

    @Test
    void everyCardMustBeInOnePlace() {
        assertWrong(LATE.withPile(1, cards("11S 5P")), "5P is in two places");
        assertWrong(LATE.withPile(1, cards("")), "the card 11S is missing");
        assertWrong(LATE.withPile(1, cards("11S J3")), "J3 is not in this table's deck");
        assertWrong(LATE.withStock(Deck.parse("1G 2Y 3G 3G")), "3G is in two places");
    }

    @Test
    void turnsAndStockMustFitTheOrderOfPlay() {
        assertWrong(
                LATE.withQuestion(1, GoStopQuestion.TURN),
                "seat 0 has 2 cards and flip-only turns, but seat 1 plays next with 2");
        assertWrong(LATE.withLeader(1), "seat 1 led");
        assertWrong(FRESH.withFlipsLeft(0, 1).withFlipsLeft(1, 1), "more than 10");
        assertWrong(endgame(MATGO, "5P", "7P", "1T", "1G 2Y 3G", ""), "the stock has 3 cards, but needs 2");
        assertWrong(endgame(MATGO, "J1", "7P", "1T", "1G J2", ""), "the stock has 2 cards, but needs 4");
    }

    @Test
    void countsMustFitTheTurnsTaken() {
        assertWrong(FRESH.withGoCalls(List.of(0)), "seat 0 has 1 go, but the rest of the position allows at most 0");
        assertWrong(FRESH.withBombs(1, 1), "seat 1 has 1 bombs");
        assertWrong(FRESH.withPpeoks(1, 1), "seat 1 has 1 ppeoks");
        assertWrong(LATE.withPpeoks(0, 3), "at most 2");
        assertWrong(withPpeok(LATE), "seat 0 has 0 ppeoks, but the rest of the position needs at least 1");
        assertWrong(LATE.withGoCalls(List.of(0, 0)).withPointsAtLastGo(0, 7), "needs at least 8");
        assertWrong(LATE.withPointsAtLastGo(0, 7), "at most 0");
        assertWrong(LATE.withOpeningBonus(0, 1), "opening bonus");
        assertWrong(
                endgame(MATGO.withOpeningBonus(7), "5P", "7P", "1T", "1G 2Y", "")
                        .withPpeoks(0, 2)
                        .withOpeningBonus(0, 22),
                "at most 21");
        assertWrong(
                endgame(MATGO, "", "6P 7P 8P", "1T", "1G 2Y 3G 4Y 5Y 6Y", "")
                        .withFlipsLeft(0, 3)
                        .withBombs(0, 1),
                "3 flip-only turns");
        assertWrong(LATE.withPiOwed(1), "pi owed");
        assertWrong(
                LATE.withFloor(Floor.of(cards("1T 1P 2T 2P 2Q"), List.of(PpeokStack.of(2, 2)))),
                "the owner of a ppeok");
        assertRefused(() -> LATE.withHand(2, CardSet.empty()), "the seat");
    }

    @Test
    void aRunTowardsHeodangIsNoLongerThanTheTurnsTaken() {
        GoStopRound dealt = deal(MATGO.withHeodangPoints(5), "5P / 6P / 1G 1T 2Y 2T 3G 3T 4Y 4T / 7P");
        GoStopSetup missed = play(dealt, "play 5P").position().toSetup();

        assertThat(missed.toPosition().heodangRun(0)).isEqualTo(1);
        assertWrong(missed.withHeodangRun(0, 2), "at most 1");
        assertWrong(missed.withHeodangRun(1, 1), "at most 0");
    }

    @Test
    void piForAJokerIsOwedThroughAShodangButNotOnceTheTurnIsOver() {
        GoStopRules rules = GO_STOP.withShodang(true).withJokerSteals(true);
        GoStopSetup setup = GoStopSetup.of(rules)
                .withHand(0, cards("J1 8Y"))
                .withHand(1, cards("5P 6P"))
                .withHand(2, cards("7P 9P"))
                .withFloor(Floor.of(cards("12G")))
                .withStock(Deck.parse("3T 10P 11P 1P 2P 3P 4P"))
                .withPile(1, cards("2Y 4Y"))
                .withPile(2, cards("1T 2T"))
                .withPile(
                        0,
                        rules.deck().toSet().minus(cards("J1 8Y 5P 6P 7P 9P 12G 3T 10P 11P 1P 2P 3P 4P 2Y 4Y 1T 2T")));
        GoStopPosition called = play(GoStopRound.from(setup.toPosition()), "joker J1", "shodang")
                .position();
        GoStopSetup asked = endgame(MATGO.withJokerSteals(true), "5P", "7P 8P", "1T", "1G 2Y 3G", "J1")
                .withQuestion(0, GoStopQuestion.GO_OR_STOP);

        assertThat(called.piOwed()).isEqualTo(1);
        assertThat(called.toSetup().toPosition()).isEqualTo(called);
        assertWrong(asked.withPiOwed(1), "pi owed");
    }

    @Test
    void shownCardsMustBeTheSeatsOwn() {
        assertThat(FRESH.withShown(0, cards("5Y 5T 5P")).toPosition().shakes(0)).isEqualTo(1);
        assertWrong(FRESH.withShown(0, cards("5Y 5T")), "three or four cards of each month");
        assertWrong(FRESH.withShown(1, cards("5Y 5T 5P")), "has shown 5Y, which is in the stock or with another seat");
        assertWrong(FRESH.withShown(0, cards("5Y 5T 5Q")), "has shown 5Q");
    }

    @Test
    void aSeatHasShownNoMoreMonthsThanItWasDealtCards() {
        CardSet elevenMonths = Deck.withoutJokers().toSet().minus(cards("1G 12G 12Y 12T 12S"));

        assertWrong(endgame(MATGO, "12G", "12Y", "12T", "12S 1G", "").withShown(0, elevenMonths), "seat 0 has 11");
    }

    @Test
    void theQuestionMustFit() {
        GoStopSetup played = endgame(MATGO, "5P", "7P 8P", "1T", "1G 2Y 3G", "");

        assertWrong(FRESH.withQuestion(0, GoStopQuestion.CHONGTONG), "four of a month");
        assertWrong(
                endgame(MATGO, "5Y 5T 5P 5Q", "7P 8P 9P 10P", "1T", "1G 2Y 3G 4Y 1P 2P 3P 4P", "")
                        .withQuestion(0, GoStopQuestion.CHONGTONG),
                "before any turn");
        assertWrong(played.withQuestion(0, GoStopQuestion.TAKE), "a flipped card that matches two");
        assertWrong(
                played.withQuestion(0, GoStopQuestion.GO_OR_STOP)
                        .withGoCalls(List.of(0))
                        .withPointsAtLastGo(0, 99),
                "above those of its last go");
        assertWrong(endgame(MATGO, "", "", "1T", "", ""), "a card or a flip-only turn");
        assertWrong(LATE.withPile(1, cards("")).withFlipped(card("11S")), "only while its seat is asked take");
        assertWrong(endgame(MATGO, "5P", "7P", "1G 1T 1P 1Q", "2Y 3G", ""), "all four cards of month 1");
    }

    @Test
    void theEndingMustFit() {
        GoStopSetup four = deal(MATGO, "/ / 1G 1T 1P 1Q /").position().toSetup();

        assertThat(four.withLeader(1).toPosition().result().orElseThrow().nextLeader())
                .isEqualTo(1);
        assertWrong(four.withEnding(0, GoStopResultKind.NAGARI), "end the round as redeal");
        assertWrong(FRESH.withEnding(0, GoStopResultKind.REDEAL), "don't end the round as redeal");
        assertWrong(FRESH.withEnding(0, GoStopResultKind.CHONGTONG), "as chongtong");
        assertWrong(LATE.withEnding(0, GoStopResultKind.NAGARI), "as nagari");
        assertWrong(LATE.withEnding(1, GoStopResultKind.STOP), "as stop");
        assertWrong(LATE.withEnding(1, GoStopResultKind.SAMPPEOK), "needs at least 3");
    }
}
