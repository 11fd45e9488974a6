package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.JokerInPpeok;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaptureTest {
    private static final GoStopRules BURYING = MATGO.withJokerInPpeok(JokerInPpeok.BURIED);

    private static Turn turn(String move, String flips) {
        return Turn.of(0, GoStopMove.parse(move), list(flips).toArray(Card[]::new));
    }

    private static Capture resolve(String floor, String move, String flips) {
        return Capture.resolve(MATGO, Floor.of(cards(floor), List.of()), turn(move, flips));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "12G | play 1G | 2P | '' | [] | 0 | 0",
                "1T 2T 12G | play 1G | 2P | 1G 1T 2T 2P | [] | 0 | 0",
                "8G 8P | play 8Q 8P | 5P | 8P 8Q | [] | 0 | 0",
                "1T 12G | play 1G 1T | J1 J2 5P | 1G 1T J1 J2 | [] | 0 | 0",
                "12G | play 1G | 1P | 1G 1P | [JJOK] | 1 | 0",
                "1T 12G | shake 1G | J1 1P | J1 | [PPEOK] | 0 | 0",
                "1T 1Q 12G | play 1G 1T | 1P | 1G 1T 1P 1Q | [TTADAK] | 1 | 0",
                "1T 1Q | play 1G 1T | 1P | 1G 1T 1P 1Q | [TTADAK, SSAKSSEURI] | 2 | 0",
                "1T 1Q | flip | 7Y | '' | [] | 0 | 0",
                "2T | flip | 2P | 2T 2P | [SSAKSSEURI] | 1 | 0",
                "7Y 7T 7P | play 7Q | 2P | 7Y 7T 7P 7Q | [DEALT_THREE] | 0 | 0"
            })
    void aTurnLands(String floor, String move, String flips, String taken, String moments, int owed, int owedIfFinal) {
        Capture capture = resolve(floor, move, flips);
        CardSet all = cards(floor + " " + flips)
                .union(CardSet.copyOf(GoStopMove.parse(move).card().stream().toList()));

        assertThat(capture.isFinished()).isTrue();
        assertThat(capture.taken()).hasToString(taken);
        assertThat(capture.floor().cards()).isEqualTo(all.minus(cards(taken)));
        assertThat(capture.moments()).hasToString(moments);
        assertThat(capture.piOwed()).isEqualTo(owed);
        assertThat(Capture.resolve(
                                MATGO,
                                Floor.of(cards(floor), List.of()),
                                turn(move, flips).asFinal())
                        .piOwed())
                .isEqualTo(owedIfFinal);
    }

    @Test
    void aBombTakesItsMonthAndIsOwedOne() {
        Capture bomb = resolve("1Q 12G", "bomb 1", "2P");

        assertThat(List.of(bomb.taken(), bomb.moments(), bomb.piOwed()))
                .containsExactly(cards("1G 1T 1P 1Q"), List.of(Moment.POKTAN), 1);
    }

    @ParameterizedTest
    @CsvSource({
        "play 7Q, 2P, 1, PPEOK_TAKEN, 1",
        "play 2P, 7Q, 1, PPEOK_TAKEN, 1",
        "play 7Q, 2P, 0, JAPPEOK, 2",
        "flip, 7Q, 0, JAPPEOK, 2"
    })
    void aStackIsNoChoiceAndIsOwedOnAFinalTurnToo(String move, String flip, int owner, Moment moment, int owed) {
        Floor floor = Floor.of(cards("7Y 7T 7P 12G"), List.of(PpeokStack.of(7, owner)));

        Capture capture = Capture.resolve(MATGO, floor, turn(move, flip).asFinal());

        assertThat(capture.taken()).hasToString("7Y 7T 7P 7Q");
        assertThat(capture.moments()).containsExactly(moment);
        assertThat(capture.piOwed()).isEqualTo(owed);
        assertThat(capture.floor().stacks()).isEmpty();
    }

    @Test
    void aFlipThatMeetsTwoWaitsForTheAnswer() {
        Capture asking = resolve("1T 5P 5Q", "play 1G", "5Y");

        assertThat(asking.isFinished()).isFalse();
        assertThat(List.of(asking.taken(), asking.moments(), asking.piOwed(), asking.choices()))
                .containsExactly(cards("1G 1T"), List.of(), 0, cards("5P 5Q"));
        assertThat(asking.take(card("5Q")).taken()).hasToString("1G 1T 5Y 5Q");
        assertThat(asking.take(card("5Q")).floor()).isEqualTo(Floor.of(cards("5P")));
        assertRefused(() -> asking.take(card("1T")), "the choices are 5P 5Q");
        assertRefused(() -> asking.take(card("5Q")).take(card("5P")), "nothing to choose");
        assertValue(() -> asking.take(card("5P")), asking, asking.take(card("5Q")));
    }

    @Test
    void buriedJokersGoWithTheStackAndNeverSteal() {
        GoStopRules rules = BURYING.withJokerSteals(true);

        Capture ppeok = Capture.resolve(
                rules, Floor.of(cards("1T 12G")), turn("play 1G", "J1 1P").withJokersPlayed(1));
        Capture taking = Capture.resolve(rules, ppeok.floor(), Turn.of(1, GoStopMove.play(card("1Q")), card("5P")));

        assertThat(ppeok.floor())
                .isEqualTo(Floor.of(
                        cards("1G 1T 1P 12G"), List.of(PpeokStack.of(1, 0).withBuried(cards("J1")))));
        assertThat(ppeok.piOwed()).isEqualTo(1);
        assertThat(List.of(taking.taken(), taking.moments(), taking.piOwed()))
                .containsExactly(cards("1G 1T 1P 1Q J1"), List.of(Moment.PPEOK_TAKEN), 1);
    }

    @Test
    void aTurnThatCannotBeIsRefused() {
        Floor floor = Floor.of(cards("1T"));
        Floor buried = Floor.of(cards("7Y 7T 7P"), List.of(PpeokStack.of(7, 1).withBuried(cards("J1"))));

        assertRefused(() -> resolve("1T", "play 1T", "5P"), "1T is in two places");
        assertRefused(() -> resolve("1T", "play 5P", "5P"), "5P is in two places");
        assertRefused(() -> Capture.resolve(BURYING, buried, turn("flip", "J1 5P")), "J1 is in two places");
        assertRefused(() -> resolve("1T", "flip", "J3 5P"), "not in this table's deck");
        assertRefused(
                () -> Capture.resolve(MATGO, floor, turn("flip", "J1 5P").withJokersPlayed(2)),
                "not in this table's deck");
        assertRefused(() -> resolve("1T 1P", "play 1G", "5P"), "must name one");
        assertRefused(() -> resolve("1T 2P", "play 1G 2P", "5P"), "not a matching card");
        assertRefused(() -> resolve("1T 1P", "bomb 1", "5P"), "a bomb needs");
        assertRefused(() -> resolve("1T", "play J1", "5P"), "a joker is played with");
        assertRefused(() -> resolve("1G 1T 1P 1Q", "flip", "5P"), "all four cards of month 1");
        assertRefused(() -> Capture.resolve(MATGO, floor, turn("bomb 1", "5P").asFinal()), "never a final turn");
        assertRefused(() -> Capture.resolve(MATGO, floor, Turn.of(2, GoStopMove.flip(), card("5P"))), "the seat");
        assertRefused(() -> Capture.resolve(MATGO, buried, turn("flip", "5P")), "joker-in-ppeok is kept");
        assertRefused(
                () -> Capture.resolve(
                        MATGO, Floor.of(cards("7Y 7T 7P"), List.of(PpeokStack.of(7, 2))), turn("flip", "5P")),
                "owner");
        assertRefused(() -> turn("go", "5P"), "a turn is a play");
        for (String flips : List.of("", "J1", "5P J1", "5P 6P", "J1 J1 5P")) {
            assertRefused(() -> turn("flip", flips), "any jokers and then one month card");
        }
    }

    @Test
    void aFloorThatCannotBeIsRefused() {
        assertRefused(() -> Floor.of(cards("J1")), "joker");
        assertRefused(() -> Floor.of(cards("7Y 7T"), List.of(PpeokStack.of(7, 0))), "month 7 needs three");
        assertRefused(
                () -> Floor.of(cards("7Y 7T 7P"), List.of(PpeokStack.of(7, 0), PpeokStack.of(7, 1))),
                "shares its month");
        assertRefused(() -> PpeokStack.of(7, 0).withBuried(cards("7Q")), "only jokers");
    }

    @Test
    void itsPartsAreValues() {
        CardSet six = cards("2Y 2T 2P 7Y 7T 7P");

        assertValue(
                () -> turn("flip", "5P"),
                turn("flip", "5Q"),
                turn("flip", "5P").asFinal(),
                turn("flip", "J1 5P"),
                turn("flip", "5P").withJokersPlayed(1));
        assertValue(
                () -> PpeokStack.of(7, 0),
                PpeokStack.of(7, 1),
                PpeokStack.of(2, 0),
                PpeokStack.of(7, 0).withBuried(cards("J1")));
        assertValue(() -> Floor.of(six), Floor.of(six, List.of(PpeokStack.of(7, 0))));
        assertThat(Floor.of(six, List.of(PpeokStack.of(7, 0), PpeokStack.of(2, 1)))
                        .stacks())
                .extracting(PpeokStack::month)
                .containsExactly(2, 7);
    }

    @ParameterizedTest
    @CsvSource({
        "3P 1Q 11S, 1, 1Q",
        "11S, 1, 11S",
        "1P 2P 11S, 2, 1P 2P",
        "1P 12S J1, 2, 12S",
        "1P, 2, 1P",
        "9Y 1G, 1, ''",
        "1P, 0, ''",
        "1P 11S J3, 3, 1P 11S",
        "11S 12S J3, 3, J3"
    })
    void aDebtIsPaid(String pile, int debt, String paid) {
        assertThat(Capture.payment(cards(pile), debt)).hasToString(paid);
    }

    @Test
    void everyDebtIsPaidAsTryingEverySubsetWouldPayIt() {
        List<Card> pi = list("1P 2P 3P 11S 12S J1 J3");
        ToIntFunction<CardSet> worth =
                set -> set.stream().mapToInt(Card::piWorth).sum();
        List<CardSet> subsets = IntStream.range(0, 1 << pi.size())
                .mapToObj(bits -> CardSet.copyOf(pi).filter(card -> ((bits >> pi.indexOf(card)) & 1) == 1))
                .toList();
        Comparator<CardSet> best = Comparator.comparingInt(worth)
                .thenComparingInt(
                        set -> -set.filter(card -> card.piWorth() == 1).size())
                .thenComparingInt(
                        set -> -set.filter(card -> card.piWorth() == 2).size())
                .thenComparingInt(set -> set.stream().mapToInt(Card::ordinal).sum());
        for (CardSet pile : subsets) {
            IntStream.rangeClosed(0, 8)
                    .forEach(debt -> assertThat(Capture.payment(pile, debt))
                            .as("%s for %d", pile, debt)
                            .isEqualTo(subsets.stream()
                                    .filter(set -> pile.containsAll(set) && worth.applyAsInt(set) >= debt)
                                    .min(best)
                                    .orElse(pile)));
        }
        assertRefused(() -> Capture.payment(CardSet.empty(), -1), "negative");
    }

    @Test
    void threeThatNobodyHasCalledAPpeokOrDealtAreNeverTaken() {
        Floor unsaid = Floor.of(cards("7Y 7T 7P 5P 5Q 12G"));

        assertRefused(
                () -> Capture.resolve(MATGO, unsaid, turn("play 7Q", "1P")), "7Y 7T 7P", "Floor.of(cards, stacks)");
        assertRefused(() -> Capture.resolve(MATGO, unsaid, turn("play 1P", "7Q")), "7Y 7T 7P");
        assertRefused(() -> Capture.resolve(MATGO, unsaid, turn("play 7Q", "5Y")), "7Y 7T 7P");
        assertThat(Capture.resolve(MATGO, Floor.of(unsaid.cards(), List.of()), turn("play 7Q", "1P"))
                        .moments())
                .containsExactly(Moment.DEALT_THREE);
    }

    @Test
    void theFloorAfterATurnKeepsAnUnsaidThreeUnsaidAndKnowsItsOwnPpeok() {
        Floor next = Capture.resolve(MATGO, Floor.of(cards("7Y 7T 7P 1T")), turn("play 1G", "1P"))
                .floor();

        assertRefused(() -> Capture.resolve(MATGO, next, turn("play 7Q", "2P")), "7Y 7T 7P");
        assertThat(Capture.resolve(MATGO, next, turn("play 1Q", "2P")).moments())
                .containsExactly(Moment.JAPPEOK);
        assertRefused(() -> Capture.resolve(MATGO, Floor.of(next.cards()), turn("play 1Q", "2P")), "1G 1T 1P");
    }
}
