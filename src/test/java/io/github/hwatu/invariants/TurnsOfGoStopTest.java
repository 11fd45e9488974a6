package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Families.GUKJIN;
import static io.github.hwatu.invariants.Families.ofMonth;
import static io.github.hwatu.invariants.Step.seats;
import static io.github.hwatu.invariants.Step.steps;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopEventKind;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** How a round of 맞고 or 고스톱 goes from the deal to the last turn, under any house rules. */
@PropertyDefaults(tries = 200)
class TurnsOfGoStopTest implements ArbitraryRounds {
    private static final Kind[] TURNS = {
        GoStopMoveKind.PLAY, GoStopMoveKind.SHAKE, GoStopMoveKind.BOMB, GoStopMoveKind.FLIP
    };

    @Provide
    Arbitrary<GoStopRound> roundsWhereGukjinIsAsked() {
        return goStopRounds(Combinators.combine(tables(), Arbitraries.of(GukjinRule.ASKED, GukjinRule.MOVABLE))
                .as(GoStopRules::withGukjin));
    }

    private static List<Step<GoStopRound, GoStopMove>> stepsOf(GoStopRound over, Kind... kinds) {
        return Lists.filter(steps(over), step -> step.is(kinds));
    }

    private static boolean isAsked(GoStopRound round, GoStopQuestion question) {
        return round.question().equals(Optional.of(question));
    }

    /** The moves after which a turn's cards have all landed, and its 피 is paid. */
    private static List<Step<GoStopRound, GoStopMove>> endsOfTurns(GoStopRound over) {
        return Lists.filter(
                steps(over),
                step -> (step.is(TURNS) || step.is(GoStopMoveKind.TAKE))
                        && !isAsked(step.after(), GoStopQuestion.TAKE)
                        && step.after()
                                .result()
                                .filter(result -> result.winner().isPresent())
                                .isEmpty());
    }

    @Property
    void matgoDealsTenEachAndEightToTheFloorAndGoStopSevenAndSix(@ForAll("goStopRounds") GoStopRound over) {
        GoStopRound dealt = over.at(0);
        boolean isMatgo = dealt.rules().players() == 2;

        assertThat(seats(dealt)).map(dealt::hand).allMatch(hand -> hand.size() == (isMatgo ? 10 : 7));
        assertThat(dealt.floor()).hasSize(isMatgo ? 8 : 6).noneMatch(Card::isJoker);
    }

    @Property
    void aJokerThatIsDealtToTheFloorGoesToTheLeader(@ForAll("goStopRounds") GoStopRound over) {
        GoStopRound dealt = over.at(0);
        CardSet jokers = seats(dealt).stream()
                .map(dealt::hand)
                .reduce(dealt.rules().jokers().minus(dealt.stock().toSet()), CardSet::minus);

        assertThat(seats(dealt))
                .allMatch(seat -> dealt.pile(seat).equals(seat == dealt.leader() ? jokers : CardSet.empty()));
    }

    @Property
    void theLeaderTakesTheFirstTurnAndTheOthersFollowInOrder(@ForAll("goStopRounds") GoStopRound over) {
        List<Integer> seats = Lists.map(stepsOf(over, TURNS), Step::seat);

        assertThat(seats)
                .isEqualTo(Lists.tabulate(
                        seats.size(),
                        turn -> (over.leader() + turn) % over.rules().players()));
    }

    @Property
    void everyTurnUsesUpOneAndAJokerNone(@ForAll("goStopRounds") GoStopRound over) {
        assertThat(steps(over))
                .allMatch(step -> step.after().turnsLeft(step.seat())
                        == step.before().turnsLeft(step.seat()) - (step.is(TURNS) ? 1 : 0));
    }

    @Property
    void aJokerGoesToThePileAndItsPlayerDrawsTheTopCardAndGoesOn(@ForAll("goStopRounds") GoStopRound over) {
        assertThat(stepsOf(over, GoStopMoveKind.JOKER)).allSatisfy(step -> {
            Card joker = step.move().card().orElseThrow();
            GoStopRound before = step.before();

            assertThat(step.after().pile(step.seat()))
                    .isEqualTo(before.pile(step.seat()).with(joker));
            assertThat(step.after().hand(step.seat()))
                    .isEqualTo(before.hand(step.seat())
                            .without(joker)
                            .with(before.stock().get(0)));
            assertThat(step.after().seatToMove()).isEqualTo(step.seat());
        });
    }

    @Property
    void aShakeShowsTheHandsCardsOfItsMonthAndCountsOnce(@ForAll("goStopRounds") GoStopRound over) {
        assertThat(stepsOf(over, GoStopMoveKind.SHAKE)).allSatisfy(step -> {
            assertThat(step.after().shown(step.seat()))
                    .isEqualTo(step.before()
                            .shown(step.seat())
                            .union(ofMonth(
                                    step.before().hand(step.seat()), step.move().month())));
            assertThat(step.after().shakes(step.seat())).isEqualTo(step.before().shakes(step.seat()) + 1);
        });
    }

    @Property
    void playingOnWithAChongtongCountsAsAShakeForEachSuchMonth(@ForAll("goStopRounds") GoStopRound over) {
        assertThat(stepsOf(over, GoStopMoveKind.PLAYON)).allSatisfy(step -> {
            CardSet hand = step.before().hand(step.seat());
            CardSet fours = hand.filter(card -> ofMonth(hand, card.month()).size() == 4);

            assertThat(step.after().shown(step.seat())).isEqualTo(fours);
            assertThat(step.after().shakes(step.seat())).isEqualTo(fours.size() / 4);
        });
    }

    @Property
    void aBombEarnsAFlipForEachCardBeyondOneAndCountsOnTheBillIfItHasThreeOrTheTableSaysSo(
            @ForAll("goStopRounds") GoStopRound over) {
        assertThat(stepsOf(over, GoStopMoveKind.BOMB)).allSatisfy(step -> {
            int cards = ofMonth(step.before().hand(step.seat()), step.move().month())
                    .size();
            boolean counts = cards == 3 || over.rules().twoCardBomb() == TwoCardBomb.DOUBLES;

            assertThat(step.after().flipsLeft(step.seat()))
                    .isEqualTo(step.before().flipsLeft(step.seat()) + cards - 1);
            assertThat(step.after().bombs(step.seat())).isEqualTo(step.before().bombs(step.seat()) + (counts ? 1 : 0));
        });
    }

    @Property
    void aTurnLandsAndIsPaidAsCaptureSays(@ForAll("goStopRounds") GoStopRound over) {
        assertThat(stepsOf(over, TURNS)).allSatisfy(step -> {
            GoStopRound before = step.before();
            Capture asked = captureOf(step);
            Capture capture =
                    asked.isFinished() ? asked : asked.take(asked.choices().first());
            GoStopRound after = asked.isFinished()
                    ? step.after()
                    : step.after()
                            .apply(step.seat(), GoStopMove.take(asked.choices().first()));
            boolean isPaid = after.ppeoks(step.seat()) < 3;

            assertThat(Floor.of(after.floor(), after.stacks())).isEqualTo(capture.floor());
            CardSet pile = before.pile(step.seat()).union(capture.taken());
            for (int payer : Lists.filter(seats(over), seat -> isPaid && seat != step.seat())) {
                CardSet paid = capture.paidBy(
                        before.pile(payer), before.mission(), before.gukjin().orElse(GukjinPlacement.YEOLKKEUT));
                assertThat(after.pile(payer)).isEqualTo(before.pile(payer).minus(paid));
                pile = pile.union(paid);
            }
            assertThat(after.pile(step.seat())).isEqualTo(pile);
        });
    }

    private static Capture captureOf(Step<GoStopRound, GoStopMove> step) {
        GoStopRound before = step.before();
        List<Card> stock = before.stock().toList();
        List<SeatMove<GoStopMove>> moves = before.history();
        int jokersPlayed = 0;
        for (int at = moves.size() - 1;
                at >= 0 && !List.of(TURNS).contains(moves.get(at).move().kind());
                at--) {
            jokersPlayed += moves.get(at).move().kind() == GoStopMoveKind.JOKER ? 1 : 0;
        }
        int flips = 1 + (int) stock.stream().takeWhile(Card::isJoker).count();
        Turn turn = Turn.of(step.seat(), step.move(), stock.subList(0, flips).toArray(Card[]::new))
                .withJokersPlayed(jokersPlayed);
        return Capture.resolve(
                before.rules(),
                Floor.of(before.floor(), before.stacks()),
                before.turnsLeft(step.seat()) == 1 ? turn.asFinal() : turn);
    }

    @Property
    void aPlayerIsAskedGoOrStopJustWhenTheirTurnEndsAtTheLineAndAboveTheirLastGo(
            @ForAll("goStopRounds") GoStopRound over) {
        assertThat(Lists.concat(endsOfTurns(over), stepsOf(over, GoStopMoveKind.GUKJIN)))
                .allSatisfy(step -> {
                    GoStopRound after = step.after();
                    int points = after.points(step.seat());
                    boolean isDue = points >= over.rules().line() && points > after.pointsAtLastGo(step.seat());

                    assertThat(isAsked(after, GoStopQuestion.GO_OR_STOP))
                            .isEqualTo(isDue && !isAsked(after, GoStopQuestion.GUKJIN));
                });
    }

    @Property
    void aGoIsCountedAndItsPointsAreTheOnesToBeat(@ForAll("goStopRounds") GoStopRound over) {
        assertThat(stepsOf(over, GoStopMoveKind.GO)).allSatisfy(step -> {
            assertThat(step.after().goCalls())
                    .isEqualTo(Lists.plus(step.before().goCalls(), step.seat()));
            assertThat(step.after().pointsAtLastGo(step.seat()))
                    .isEqualTo(step.before().points(step.seat()));
        });
    }

    @Property
    void gukjinIsAskedAboutOnceOrIfItIsMovableWheneverMovingItWouldLetItsHolderStop(
            @ForAll("roundsWhereGukjinIsAsked") GoStopRound over) {
        ScoreCalculator calculator = ScoreCalculator.of(over.rules());
        assertThat(endsOfTurns(over)).allSatisfy(step -> {
            GoStopRound after = step.after();
            CardSet pile = after.pile(step.seat());
            int asPi = calculator.points(pile, GukjinPlacement.SSANGPI);
            boolean helps = asPi > calculator.points(pile, GukjinPlacement.YEOLKKEUT)
                    && calculator.asksGoOrStop(asPi, after.pointsAtLastGo(step.seat()));

            assertThat(isAsked(after, GoStopQuestion.GUKJIN))
                    .isEqualTo(pile.contains(GUKJIN)
                            && after.gukjinForGood().isEmpty()
                            && (over.rules().gukjin() == GukjinRule.ASKED || helps));
        });
    }

    @Property
    void anAnswerAboutGukjinIsForGoodButAMovableOneMayStillBecomePi(
            @ForAll("roundsWhereGukjinIsAsked") GoStopRound over) {
        assertThat(stepsOf(over, GoStopMoveKind.GUKJIN)).allSatisfy(step -> {
            Optional<GukjinPlacement> answer = step.move().placement();

            assertThat(step.after().gukjin()).isEqualTo(answer);
            assertThat(step.after().gukjinForGood())
                    .isEqualTo(answer.filter(
                            place -> over.rules().gukjin() == GukjinRule.ASKED || place == GukjinPlacement.SSANGPI));
        });
    }

    @Property
    void whenTimeRunsOutGukjinBecomesPiUnlessAYeolkkeutScoresMore(
            @ForAll("roundsWhereGukjinIsAsked") GoStopRound over) {
        ScoreCalculator calculator = ScoreCalculator.of(over.rules());
        assertThat(stepsOf(over, GoStopMoveKind.GUKJIN)).allSatisfy(step -> {
            CardSet pile = step.before().pile(step.seat());
            boolean stays = calculator.points(pile, GukjinPlacement.YEOLKKEUT)
                    > calculator.points(pile, GukjinPlacement.SSANGPI);

            assertThat(step.before().defaultMove())
                    .contains(GoStopMove.gukjin(stays ? GukjinPlacement.YEOLKKEUT : GukjinPlacement.SSANGPI));
        });
    }

    @Property(tries = 600)
    void anOpeningBonusIsEarnedForTtadakOnTheFirstTurnAndNTimesForAPpeokOnEachOfTheFirstN(
            @ForAll("goStopRounds") GoStopRound over) {
        for (int seat : seats(over)) {
            List<List<Moment>> turns = stepsOf(over, TURNS).stream()
                    .filter(step -> step.seat() == seat)
                    .map(step -> step.after().events().stream()
                            .flatMap(event -> event.moment().stream())
                            .toList())
                    .toList();
            long ppeoks = turns.stream()
                    .takeWhile(turn -> turn.contains(Moment.PPEOK))
                    .count();
            long ttadak = turns.stream()
                    .limit(1)
                    .filter(turn -> turn.contains(Moment.TTADAK))
                    .count();

            assertThat((long) over.openingBonus(seat))
                    .isEqualTo(
                            (ttadak + ppeoks * (ppeoks + 1) / 2) * over.rules().openingBonus());
        }
    }

    @Property
    void theFirstEventOfAMoveTellsItsKind(@ForAll("goStopRounds") GoStopRound over) {
        Map<GoStopMoveKind, GoStopEventKind> told = Map.ofEntries(
                Map.entry(GoStopMoveKind.CHONGTONG, GoStopEventKind.SHOWN),
                Map.entry(GoStopMoveKind.PLAYON, GoStopEventKind.SHOWN),
                Map.entry(GoStopMoveKind.SHAKE, GoStopEventKind.SHOWN),
                Map.entry(GoStopMoveKind.JOKER, GoStopEventKind.JOKER_PLAYED),
                Map.entry(GoStopMoveKind.PLAY, GoStopEventKind.PLAYED),
                Map.entry(GoStopMoveKind.BOMB, GoStopEventKind.PLAYED),
                Map.entry(GoStopMoveKind.FLIP, GoStopEventKind.FLIP_ONLY),
                Map.entry(GoStopMoveKind.TAKE, GoStopEventKind.CAPTURED),
                Map.entry(GoStopMoveKind.GO, GoStopEventKind.GO),
                Map.entry(GoStopMoveKind.STOP, GoStopEventKind.STOP),
                Map.entry(GoStopMoveKind.GUKJIN, GoStopEventKind.GUKJIN_PLACED),
                Map.entry(GoStopMoveKind.PUSH, GoStopEventKind.PUSHED),
                Map.entry(GoStopMoveKind.SHODANG, GoStopEventKind.SHODANG),
                Map.entry(GoStopMoveKind.ACCEPT, GoStopEventKind.ACCEPTED),
                Map.entry(GoStopMoveKind.REFUSE, GoStopEventKind.REFUSED),
                Map.entry(GoStopMoveKind.FORFEIT, GoStopEventKind.FORFEITED));

        assertThat(steps(over))
                .allMatch(step -> step.after().events().get(0).kind()
                        == told.get(step.move().kind()));
    }
}
