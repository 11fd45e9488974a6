package io.github.hwatu.text;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.bot.Sampler;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is read equals what was written. */
class JsonReadingTest {
    @Property(seed = "15", tries = 200)
    void everyValueOfARandomRoundComesBack(@ForAll long seed) {
        assertComesBack(Wire.anyRound(seed), UnaryOperator.identity());
    }

    @Property(seed = "16", tries = 24)
    void soItDoesHoweverItIsSpelled(@ForAll long seed) {
        Random random = new Random(seed);
        assertComesBack(Wire.anyRound(seed), json -> Wire.respelled(json, random));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "matgo",
                "gostop",
                "gostop-house",
                "gostop-table",
                "gwangpalgi-house",
                "gwangpalgi-table",
                "ppong",
                "ppong-house",
                "ppong-table"
            })
    @Tag("heavy")
    void soItDoesInTheRareSituationsOfTheVectors(String file) {
        Vectors.rounds(file).forEach(over -> assertComesBack(over, UnaryOperator.identity()));
    }

    private static void assertComesBack(Round<?> over, UnaryOperator<String> wire) {
        Rules rules = over.rules();
        assertThat(Json.readRules(wire.apply(Json.ofRules(rules)))).isEqualTo(rules);
        for (int count = 0; count <= over.moveCount(); count++) {
            Round<?> round = over.at(count);
            for (View<?> view : Wire.views(round)) {
                String json = Json.of(view);
                View<?> read = Json.readView(wire.apply(json));
                assertThat(read).isEqualTo(view).hasSameHashCodeAs(view);
                assertThat(Json.of(read)).isEqualTo(json);
            }
            round.check(count % 3 - 1, "stop")
                    .ifPresent(refusal -> assertThat(Json.readViolation(rules, wire.apply(Json.of(refusal))))
                            .isEqualTo(refusal));
        }
        for (List<? extends Event> events :
                List.of(over.eventsForSince(0, -1), over.eventsForSince(1, -1), over.spectatorEventsSince(-1))) {
            assertThat(Json.readEvents(rules, wire.apply(Json.ofEvents(events))))
                    .isEqualTo(events);
        }
        Event last = over.events().get(over.events().size() - 1);
        assertThat(Json.readEvent(rules, wire.apply(Json.of(last)))).isEqualTo(last);
        Result result = over.result().orElseThrow();
        assertThat(Json.readResult(rules, wire.apply(Json.of(result)))).isEqualTo(result);
        if (!(over instanceof PpongRound)) {
            List<Long> purses = LongStream.range(0, rules.players())
                    .map(seat -> 400 * seat)
                    .boxed()
                    .toList();
            for (Settlement settlement : List.of(
                    Settlement.of(over, Stakes.of(0)),
                    Settlement.of(over, Stakes.of(7)),
                    Settlement.of(over, Stakes.of(100).withLimit(900), purses))) {
                assertThat(Json.readSettlement(wire.apply(Json.of(settlement)))).isEqualTo(settlement);
            }
        }
    }

    @Test
    void everyMoveComesBack() {
        assertThat(Tables.goStopMoves())
                .allSatisfy(
                        move -> assertThat(Json.readMove(MATGO, Json.of(move))).isEqualTo(move));
        assertThat(Tables.ppongMoves())
                .allSatisfy(move ->
                        assertThat(Json.readMove(Tables.FOUR, Json.of(move))).isEqualTo(move));
    }

    @Property(seed = "17", tries = 300)
    void aBillComesBackHoweverItsWinWasGiven(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        PileCounts[] losers = IntStream.range(1, over.rules().players())
                .mapToObj(seat -> PileCounts.of(over.pile(seat)))
                .toArray(PileCounts[]::new);
        for (Win win : List.of(
                over.winIfStopped(0),
                Win.ofCounts(PileCounts.of(over.pile(0)), losers)
                        .withGoes(random.nextInt(8))
                        .withMissionFactor(3),
                Win.ofPoints(random.nextInt(30))
                        .withPibak(0)
                        .withMeongbak(0)
                        .withGobak(0)
                        .withNagari(random.nextInt(99)),
                Win.ofSamppeok().withFactor("설날 \"<잔치>\" 🎴", 1).withLoserFactor(0, "pibak", 3))) {
            Bill bill = ScoreCalculator.of(over.rules()).bill(win);
            for (Bill sent : List.of(
                    bill,
                    bill.withPurse(0, 5),
                    bill.withStakes(Stakes.of(100).withLimit(2_000)).withPurse(0, random.nextInt(4_000)))) {
                assertThat(Json.readBill(Wire.respelled(Json.of(sent), random))).isEqualTo(sent);
            }
        }
    }

    @Test
    void soDoesALineOfPiOfEveryWorth() {
        ScoreCalculator calculator =
                ScoreCalculator.of(MATGO.withJokers(cards("J1 J2 J3")).withGukjin(GukjinRule.SSANGPI));
        for (int worth = 8; worth <= 33; worth++) {
            Bill bill = calculator.bill(
                    Win.ofCounts(PileCounts.empty().withPi(worth).withGukjin(), PileCounts.empty()));
            assertThat(Json.readBill(Json.of(bill))).isEqualTo(bill);
        }
    }

    @Test
    void anAmountBeyondWhatADoubleHoldsComesBackExactly() {
        Bill bill = ScoreCalculator.of(MATGO).bill(Win.ofPoints(7)).withStakes(Stakes.of(Long.MAX_VALUE / 7));
        assertThat(Json.readBill(Json.of(bill)).coinsPaid()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aViewOfAPositionComesBackAtAStepPastTheLastAtWhichARoundIsDealt() {
        GoStopRound round = GoStopRound.deal(
                MATGO, MATGO.deck().shuffled(42L), GoStopStart.standard().withStep(2_000_000_000));
        GoStopView view = GoStopRound.from(round.applyDefault().position()).viewFor(1);
        assertThat(Json.readView(Json.of(view))).isEqualTo(view);
    }

    @Test
    void hintsCuesWordsTheSamplerAndTheBotsWorkOnWhatIsRead() {
        GoStopRound over = Vectors.goStopRounds("gostop-table").get(0);
        GoStopRound round = over.at(6);
        GoStopView sent = round.viewFor(round.seatToMove());
        GoStopView read = (GoStopView) Json.readView(Json.of(sent));
        GoStopView end = (GoStopView) Json.readView(Json.of(over.spectatorView()));

        assertThat(GoStopHints.of(read)).isEqualTo(GoStopHints.of(sent));
        assertThat(Cue.between(read, end)).isNotEmpty().isEqualTo(Cue.between(round, over));
        assertThat(Sampler.sample(read, 1)).isEqualTo(Sampler.sample(sent, 1));
        assertThat(GoStopBots.expert(1).choose(read))
                .isEqualTo(GoStopBots.expert(1).choose(sent));
        assertThat(Json.readEvents(over.rules(), Json.ofEvents(over.eventsFor(0))).stream()
                        .map(Wording.korean()::describe))
                .containsExactlyElementsOf(
                        over.events().stream().map(Wording.korean()::describe).toList());
    }

    @Test
    void rulesTravelAsOneObject() {
        assertThat(Json.ofRules(PpongRules.forPlayers(3).withDecks(1).withStopLimit(7)))
                .isEqualTo("{\"game\":\"ppong\",\"players\":3,\"decks\":1,\"rules\":{\"stop-limit\":\"7\"}}");
        assertThat(Json.ofRules(MATGO)).isEqualTo("{\"game\":\"matgo\",\"players\":2,\"decks\":1,\"rules\":{}}");
    }

    @Test
    void writersOnManyThreadsNeverShareTheirText() {
        List<View<?>> views = LongStream.range(0, 8)
                .mapToObj(Wire::anyRound)
                .flatMap(over -> Wire.views(over.at(over.moveCount() / 2)).stream())
                .toList();
        List<String> alone = views.stream().map(Json::of).toList();
        assertThat(IntStream.range(0, 50_000)
                        .parallel()
                        .map(i -> i % views.size())
                        .filter(i -> !Json.of(views.get(i)).equals(alone.get(i))))
                .isEmpty();
    }
}
