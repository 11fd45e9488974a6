package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Families.MONTH_CARDS;
import static io.github.hwatu.invariants.Families.ofMonth;
import static io.github.hwatu.testing.Expect.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.rules.FinalTurnPpeok;
import io.github.hwatu.gostop.rules.JokerInPpeok;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Where the cards of a turn of 맞고 or 고스톱 land. */
@PropertyDefaults(tries = 500)
class LandingOfCardsTest implements ArbitraryTurns {
    @Provide
    Arbitrary<Throw> turnsOfTwoMonths() {
        return turns().filter(turn -> !turn.meets());
    }

    @Provide
    Arbitrary<Throw> turnsOfOneMonth() {
        return turns().filter(Throw::meets);
    }

    @Provide
    Arbitrary<Throw> ppeoks() {
        return turnsOfOneMonth()
                .filter(turn -> turn.onTheFloorOf(turn.flipped().month()).size() == 1);
    }

    private static List<Card> withItsJokers(Floor floor) {
        return Lists.concat(
                floor.cards().toList(),
                floor.stacks().stream()
                        .flatMap(stack -> stack.buried().stream())
                        .toList());
    }

    @Property
    void noCardIsMadeOrLost(@ForAll("turnsAtAnyTable") Throw turn) {
        Capture capture = turn.finished();

        assertThat(Lists.concat(withItsJokers(capture.floor()), capture.taken().toList()))
                .containsExactlyInAnyOrderElementsOf(Lists.concat(
                        withItsJokers(turn.floor()),
                        Lists.concat(turn.played().toList(), turn.turn().flips())));
    }

    @Property
    void onlyTheMonthsOfThePlayedAndTheFlippedCardAreTaken(@ForAll("turnsAtAnyTable") Throw turn) {
        assertThat(turn.finished().taken().intersection(MONTH_CARDS))
                .allMatch(card -> card.month() == turn.turn().move().month()
                        || card.month() == turn.flipped().month());
    }

    @Property
    void aMonthIsTakenAsAPairOrAsAllFour(@ForAll("turns") Throw turn) {
        CardSet taken = turn.finished().taken();

        assertThat(taken.intersection(MONTH_CARDS))
                .allMatch(card -> ofMonth(taken, card.month()).size() % 2 == 0);
    }

    @Property
    void everyMonthLandsAlike(@ForAll("turns") Throw turn, @ForAll @IntRange(min = 1, max = 11) int later) {
        Capture capture = turn.finished();
        Capture moved = new Throw(turn.rules(), later(turn.floor(), later), later(turn.turn(), later)).finished();

        assertThat(moved.floor()).isEqualTo(later(capture.floor(), later));
        assertThat(moved.moments()).isEqualTo(capture.moments());
        assertThat(moved.piOwed()).isEqualTo(capture.piOwed());
    }

    private static int later(int month, int months) {
        return (month - 1 + months) % 12 + 1;
    }

    private static Card later(Card card, int months) {
        return card.isJoker()
                ? card
                : MONTH_CARDS.toList().get((MONTH_CARDS.toList().indexOf(card) + 4 * months) % 48);
    }

    private static Floor later(Floor floor, int months) {
        return Floor.of(
                CardSet.copyOf(Lists.map(floor.cards().toList(), card -> later(card, months))),
                Lists.map(floor.stacks(), stack -> PpeokStack.of(later(stack.month(), months), stack.owner())));
    }

    private static Turn later(Turn turn, int months) {
        GoStopMove move = turn.move();
        String cards = Stream.concat(move.card().stream(), move.floorCard().stream())
                .map(card -> " " + later(card, months))
                .collect(Collectors.joining());
        Turn moved = Turn.of(
                turn.seat(),
                move.kind() == GoStopMoveKind.BOMB
                        ? GoStopMove.bomb(later(move.month(), months))
                        : GoStopMove.parse(move.kind().id() + cards),
                turn.flips().stream().map(card -> later(card, months)).toArray(Card[]::new));
        return turn.isFinal() ? moved.asFinal() : moved;
    }

    @Property
    void aPlayedCardStaysAloneTakesItsMatchTakesTheNamedOneOfTwoOrTakesAllThree(
            @ForAll("turnsOfTwoMonths") Throw turn) {
        GoStopMove move = turn.turn().move();
        Assume.that(move.card().isPresent());
        CardSet matches = turn.onTheFloorOf(move.month());
        CardSet taken = matches.size() == 2 ? CardSet.of(move.floorCard().orElseThrow()) : matches;

        assertThat(ofMonth(turn.resolved().taken(), move.month()))
                .isEqualTo(taken.isEmpty() ? taken : taken.union(turn.played()));
    }

    @Property
    void aFlippedCardStaysAloneTakesItsMatchWaitsBesideTwoOrTakesAllThree(@ForAll("turnsOfTwoMonths") Throw turn) {
        CardSet matches = turn.onTheFloorOf(turn.flipped().month());
        Capture capture = turn.resolved();

        assertThat(ofMonth(capture.taken(), turn.flipped().month()))
                .isEqualTo(matches.size() % 2 == 1 ? matches.with(turn.flipped()) : CardSet.empty());
        assertThat(capture.choices()).isEqualTo(matches.size() == 2 ? matches : CardSet.empty());
        assertThat(capture.isFinished()).isEqualTo(matches.size() != 2);
    }

    @Property
    void aWaitingFlipTakesTheChosenCardAndNoOther(@ForAll("turns") Throw turn, @ForAll Card any) {
        Capture asking = turn.resolved();

        assertThat(asking.choices()).allSatisfy(chosen -> {
            assertThat(asking.take(chosen).taken())
                    .isEqualTo(asking.taken().with(chosen).with(turn.flipped()));
            assertThat(asking.take(chosen).chosen()).contains(chosen);
        });
        if (!asking.choices().contains(any)) {
            assertRefused(() -> asking.take(any), any.toString());
        }
    }

    @Property
    void aFlipOfThePlayedMonthIsJjokOnNonePpeokOnOneAndTtadakOnTwo(@ForAll("turnsOfOneMonth") Throw turn) {
        int matches = turn.onTheFloorOf(turn.flipped().month()).size();
        Capture capture = turn.resolved();

        assertThat(capture.moments())
                .startsWith(List.of(Moment.JJOK, Moment.PPEOK, Moment.TTADAK).get(matches));
        assertThat(ofMonth(capture.floor().cards(), turn.flipped().month())).hasSize(matches == 1 ? 3 : 0);
    }

    @Property
    void aFlipOfAnotherMonthIsNeverJjokPpeokOrTtadak(@ForAll("turnsOfTwoMonths") Throw turn) {
        assertThat(turn.finished().moments()).doesNotContain(Moment.JJOK, Moment.PPEOK, Moment.TTADAK);
    }

    @Property(tries = 200)
    void aPpeokIsMarkedAsItsMakersOnAFinalTurnToo(@ForAll("ppeoks") Throw turn) {
        assertThat(turn.resolved().floor().stacks())
                .containsExactlyInAnyOrderElementsOf(Lists.plus(
                        turn.floor().stacks(),
                        PpeokStack.of(turn.flipped().month(), turn.turn().seat())));
    }

    @Property(tries = 200)
    void aTableMayLetAFinalTurnTakeTheThreeCardsOfAPpeok(@ForAll("ppeoks") Throw turn) {
        Capture capture = turn.under(turn.rules().withFinalTurnPpeok(FinalTurnPpeok.TAKES))
                .resolved();

        assertThat(capture.moments().contains(Moment.PPEOK))
                .isEqualTo(!turn.turn().isFinal());
        assertThat(ofMonth(capture.taken(), turn.flipped().month()))
                .hasSize(turn.turn().isFinal() ? 3 : 0);
    }

    @Property
    void takingThreeIsJappeokForTheirMakerAPpeokTakenForAnotherAndNeitherIfTheyWereDealt(
            @ForAll("turnsOfTwoMonths") Throw turn) {
        List<Moment> expected = Stream.of(
                        turn.turn().move().month(), turn.flipped().month())
                .filter(month -> turn.onTheFloorOf(month).size() == 3)
                .map(month -> turn.ppeokOf(month)
                        .map(stack -> stack.owner() == turn.turn().seat() ? Moment.JAPPEOK : Moment.PPEOK_TAKEN)
                        .orElse(Moment.DEALT_THREE))
                .toList();

        assertThat(turn.finished().moments())
                .filteredOn(moment -> moment != Moment.SSAKSSEURI && moment != Moment.POKTAN)
                .isEqualTo(expected);
    }

    @Property
    void aBombTakesAllFourOfItsMonth(@ForAll("turnsAtAnyTable") Throw turn) {
        GoStopMove move = turn.turn().move();
        Capture capture = turn.finished();

        assertThat(capture.moments().contains(Moment.POKTAN)).isEqualTo(move.kind() == GoStopMoveKind.BOMB);
        assertThat(capture.taken())
                .containsAll(move.kind() == GoStopMoveKind.BOMB ? CardSet.ofMonth(move.month()) : List.of());
    }

    @Property
    void itIsSsaksseuriJustWhenTheFloorIsLeftEmpty(@ForAll("turnsAtAnyTable") Throw turn) {
        Capture capture = turn.finished();

        assertThat(capture.moments().contains(Moment.SSAKSSEURI))
                .isEqualTo(capture.floor().cards().isEmpty());
    }

    @Property
    void flippedJokersGoToThePileUnlessTheTableBuriesThemInAPpeok(
            @ForAll("turns") Throw turn, @ForAll JokerInPpeok rule) {
        Capture capture = turn.under(turn.rules().withJokerInPpeok(rule)).finished();
        boolean areBuried = rule == JokerInPpeok.BURIED && capture.moments().contains(Moment.PPEOK);

        assertThat(capture.taken().minus(MONTH_CARDS)).isEqualTo(areBuried ? CardSet.empty() : turn.flippedJokers());
    }

    @Property
    void aCardThatMeetsTwoMustNameOneAndNoCardMayNameAnotherMonth(@ForAll("turns") Throw turn, @ForAll Card other) {
        Assume.that(turn.turn().move().card().isPresent());
        Card card = turn.played().first();
        CardSet matches = turn.onTheFloorOf(card.month());

        if (matches.size() == 2) {
            assertRefused(turn.with(GoStopMove.play(card))::resolved, "must name one");
        }
        if (!matches.contains(other)) {
            assertRefused(turn.with(GoStopMove.play(card, other))::resolved, "not a matching card");
        }
    }

    @Property
    void aCardThatIsOnTheFloorCanBeNeitherPlayedNorFlipped(@ForAll("turns") Throw turn) {
        assertThat(turn.floor().cards()).allSatisfy(card -> {
            assertRefused(turn.with(GoStopMove.play(card))::resolved, card + " is in two places");
            assertRefused(
                    new Throw(turn.rules(), turn.floor(), Turn.of(0, GoStopMove.flip(), card))::resolved,
                    card + " is in two places");
        });
    }

    @Property
    void noTurnHasMoreJokersThanTheDeck(@ForAll("turns") Throw any) {
        Turn turn = any.turn().withJokersPlayed(3 - any.flippedJokers().size());

        assertRefused(new Throw(any.rules(), any.floor(), turn)::resolved, "not in this table's deck");
    }
}
