package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Families.GWANG;
import static io.github.hwatu.invariants.Families.MONTH_CARDS;
import static io.github.hwatu.invariants.Families.count;
import static io.github.hwatu.invariants.Families.ofMonth;
import static io.github.hwatu.invariants.Step.moments;
import static io.github.hwatu.invariants.Step.seats;
import static io.github.hwatu.invariants.Step.steps;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.gostop.play.GoStopEventKind;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.JokerChongtong;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Which moves a player of 맞고 or 고스톱 has, under any house rules. */
@PropertyDefaults(tries = 200)
class MovesOfGoStopTest implements ArbitraryRounds {
    @Provide
    Arbitrary<GoStopRound> roundsThatAllowShodang() {
        return goStopRounds(Arbitraries.just(GO_STOP.withShodang(true)));
    }

    @Provide
    Arbitrary<GoStopRound> roundsWhereAJokerCompletesAMonth() {
        return goStopRounds(
                        Arbitraries.of(JokerChongtong.class).map(MATGO.with("jokers", "J1,J2,J3")::withJokerChongtong))
                .filter(over -> asking(GoStopQuestion.TURN, over).stream()
                        .anyMatch(
                                round -> !unshown(round, round.seatToMove(), 4).isEmpty()));
    }

    private static List<GoStopRound> asking(GoStopQuestion question, GoStopRound over) {
        return Lists.filter(moments(over), round -> round.question().equals(Optional.of(question)));
    }

    private static List<GoStopMove> moves(GoStopRound round) {
        return round.legalMoves(round.seatToMove());
    }

    private static List<GoStopMove> moves(GoStopRound round, GoStopMoveKind kind) {
        return Lists.filter(moves(round), move -> move.kind() == kind);
    }

    private static CardSet hand(GoStopRound round) {
        return round.hand(round.seatToMove());
    }

    /** The month cards of which the seat holds at least so many of a month that it has not shown. */
    private static CardSet unshown(GoStopRound round, int seat, int ofAMonth) {
        CardSet hand = round.hand(seat).intersection(MONTH_CARDS);
        return hand.filter(card -> ofMonth(hand, card.month()).size() >= ofAMonth
                && ofMonth(round.shown(seat), card.month()).isEmpty());
    }

    @Property
    void onlyTheSeatThatIsAskedHasMoves(@ForAll("goStopRounds") GoStopRound over) {
        assertThat(moments(over))
                .allMatch(round -> seats(round).stream()
                        .allMatch(seat -> round.legalMoves(seat).isEmpty() == (seat != round.seatToMove())));
    }

    @Property
    void anyMonthCardOfTheHandMayBePlayedAndNamesAFloorCardJustWhereTwoMatch(@ForAll("goStopRounds") GoStopRound over) {
        for (GoStopRound round : asking(GoStopQuestion.TURN, over)) {
            List<GoStopMove> plays = new ArrayList<>();
            for (Card card : hand(round).intersection(MONTH_CARDS)) {
                List<Card> matches = ofMonth(round.floor(), card.month()).toList();
                plays.addAll(
                        matches.size() == 2
                                ? Lists.map(matches, match -> GoStopMove.play(card, match))
                                : List.of(GoStopMove.play(card)));
            }

            assertThat(moves(round, GoStopMoveKind.PLAY)).isEqualTo(plays);
        }
    }

    @Property
    void anyJokerOfTheHandMayBePlayedOnAnyTurn(@ForAll("goStopRounds") GoStopRound over) {
        for (GoStopRound round : asking(GoStopQuestion.TURN, over)) {
            assertThat(moves(round, GoStopMoveKind.JOKER))
                    .isEqualTo(Lists.map(hand(round).minus(MONTH_CARDS).toList(), GoStopMove::joker));
        }
    }

    @Property
    void threeOfAMonthThatWasNotShownMayBeShakenWhateverIsOnTheFloor(@ForAll("goStopRounds") GoStopRound over) {
        for (GoStopRound round : asking(GoStopQuestion.TURN, over)) {
            assertThat(moves(round, GoStopMoveKind.SHAKE))
                    .isEqualTo(Lists.map(unshown(round, round.seatToMove(), 3).toList(), GoStopMove::shake));
        }
    }

    @Property
    void aBombIsThreeInHandAndTheFourthOnTheFloorOrAtSomeTablesTwoAndTwo(@ForAll("goStopRounds") GoStopRound over) {
        for (GoStopRound round : asking(GoStopQuestion.TURN, over)) {
            int fewest = round.rules().twoCardBomb() == TwoCardBomb.OFF ? 3 : 2;

            assertThat(moves(round, GoStopMoveKind.BOMB))
                    .isEqualTo(IntStream.rangeClosed(1, 12)
                            .filter(month -> ofMonth(hand(round).union(round.floor()), month)
                                            .size()
                                    == 4)
                            .filter(month -> ofMonth(hand(round), month).size() >= fewest
                                    && !ofMonth(round.floor(), month).isEmpty())
                            .mapToObj(GoStopMove::bomb)
                            .toList());
        }
    }

    @Property
    void aFlipOnlyTurnIsLegalJustWhileThePlayerHasOneLeft(@ForAll("goStopRounds") GoStopRound over) {
        assertThat(asking(GoStopQuestion.TURN, over))
                .allMatch(
                        round -> moves(round).contains(GoStopMove.flip()) == (round.flipsLeft(round.seatToMove()) > 0));
    }

    @Property
    void aFlipThatMeetsTwoMayTakeEitherAndNothingElseMayBeDone(@ForAll("goStopRounds") GoStopRound over) {
        for (GoStopRound round : asking(GoStopQuestion.TAKE, over)) {
            CardSet matches =
                    ofMonth(round.floor(), round.flipped().orElseThrow().month());

            assertThat(moves(round)).hasSize(2).isEqualTo(Lists.map(matches.toList(), GoStopMove::take));
        }
    }

    @Property
    void stopIsAlwaysAnAnswerGoUnlessTheTableForbidsItAfterAFinalTurnAndPushUpToTheLimit(
            @ForAll("goStopRounds") GoStopRound over) {
        for (GoStopRound round : asking(GoStopQuestion.GO_OR_STOP, over)) {
            boolean mayGo = round.rules().finalTurnGo() || round.turnsLeft(round.seatToMove()) > 0;
            boolean mayPush = round.pushes() < round.rules().pushLimit();

            assertThat(Text.spaced(moves(round))).isEqualTo((mayGo ? "go " : "") + (mayPush ? "push " : "") + "stop");
        }
    }

    @Property
    void whoeverWasDealtFourOfAMonthIsAskedInOrderFromTheLeaderToWinOrPlayOn(@ForAll("goStopRounds") GoStopRound over) {
        GoStopRound dealt = over.at(0);
        List<Integer> holders = seats(dealt).stream()
                .map(place -> (dealt.leader() + place) % dealt.rules().players())
                .filter(seat -> !dealt.isOver() && !unshown(dealt, seat, 4).isEmpty())
                .toList();
        List<GoStopRound> asked = asking(GoStopQuestion.CHONGTONG, over);
        boolean allPlayedOn = !asking(GoStopQuestion.TURN, over).isEmpty();

        assertThat(asked)
                .map(GoStopRound::seatToMove)
                .isEqualTo(allPlayedOn ? holders : holders.subList(0, asked.size()));
        assertThat(asked).allMatch(round -> moves(round).equals(List.of(GoStopMove.chongtong(), GoStopMove.playOn())));
    }

    @Property(tries = 50)
    void fourThatAJokersDrawCompletesAreAChongtongOnlyWhereAndWhenTheTableSaysSo(
            @ForAll("roundsWhereAJokerCompletesAMonth") GoStopRound over) {
        for (GoStopRound round : asking(GoStopQuestion.TURN, over)) {
            boolean isAllowed = switch (round.rules().jokerChongtong()) {
                case OFF -> false;
                case FIRST_TURN ->
                    round.turnsLeft(round.seatToMove()) == round.rules().handSize();
                case ALWAYS -> true;
            };
            boolean isLegal =
                    isAllowed && !unshown(round, round.seatToMove(), 4).isEmpty();

            assertThat(moves(round).contains(GoStopMove.chongtong())).isEqualTo(isLegal);
            assertThat(round.check(round.seatToMove(), GoStopMove.chongtong()).isEmpty())
                    .isEqualTo(isLegal);
        }
    }

    @Property(tries = 500)
    void shodangNeedsACardThatIsDangerousForEachOpponentNoGoAndNoShodangBefore(
            @ForAll("roundsThatAllowShodang") GoStopRound over) {
        for (GoStopRound round : asking(GoStopQuestion.TURN, over)) {
            int seat = round.seatToMove();
            CardSet forOne = dangerous(hand(round), round.pile((seat + 1) % 3));
            CardSet forTheOther = dangerous(hand(round), round.pile((seat + 2) % 3));
            boolean hasTheCards = !forOne.isEmpty()
                    && !forTheOther.isEmpty()
                    && forOne.union(forTheOther).size() >= 2;

            assertThat(moves(round).contains(GoStopMove.shodang()))
                    .isEqualTo(hasTheCards
                            && round.goes(seat) == 0
                            && round.shodang().isEmpty());
        }
    }

    @Property(tries = 500)
    void aShodangShowsEveryDangerousCardAndEndsTheRoundJustIfBothOpponentsAccept(
            @ForAll("roundsThatAllowShodang") GoStopRound over) {
        assertThat(Lists.filter(steps(over), step -> step.is(GoStopMoveKind.SHODANG)))
                .allSatisfy(call -> {
                    GoStopRound called = call.after();
                    int next = (call.seat() + 1) % 3;
                    int last = (call.seat() + 2) % 3;

                    assertThat(Stream.of(called, called.apply(next, "accept"), called.apply(next, "refuse"))
                                    .map(round -> round.spectatorEvents().get(0).kind()))
                            .containsExactly(
                                    GoStopEventKind.SHODANG, GoStopEventKind.ACCEPTED, GoStopEventKind.REFUSED);
                    assertThat(called.shodang().orElseThrow().cards())
                            .isEqualTo(dangerous(hand(call.before()), called.pile(next))
                                    .union(dangerous(hand(call.before()), called.pile(last))));
                    assertThat(called.apply(next, "accept")
                                    .apply(last, "accept")
                                    .result()
                                    .map(GoStopResult::kind))
                            .contains(GoStopResultKind.NAGARI);
                    for (GoStopRound refused : List.of(
                            called.apply(next, "accept").apply(last, "refuse"),
                            called.apply(next, "refuse").apply(last, "accept"))) {
                        assertThat(refused.seatToMove()).isEqualTo(call.seat());
                        assertThat(refused.question()).contains(GoStopQuestion.TURN);
                    }
                });
    }

    /** The cards that would complete 고도리 or a 단 in the pile, or be its third 광. */
    private static CardSet dangerous(CardSet cards, CardSet pile) {
        List<CardSet> families = Lists.plus(Lists.map(List.of(ScoringSet.values()), ScoringSet::cards), GWANG);
        return cards.filter(card ->
                families.stream().anyMatch(family -> family.contains(card) && count(pile, family) == 2));
    }
}
