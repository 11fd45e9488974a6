package io.github.hwatu.bot;

import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.anyGoStop;
import static io.github.hwatu.testing.Tables.anyGwangpalgi;
import static io.github.hwatu.testing.Tables.anyPpong;
import static io.github.hwatu.testing.Tables.deal;
import static io.github.hwatu.testing.Tables.endgame;
import static io.github.hwatu.testing.Tables.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.StopQuorum;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BotsTest {
    private static final int KINDS = 6;

    private static GoStopBot bot(int kind, long seed) {
        return List.of(
                        GoStopBots.random(seed),
                        GoStopBots.greedy(),
                        GoStopBots.expert(seed).withEffort(seed % 2 == 0 ? 1 : 60),
                        GoStopBots.quick(),
                        GoStopBots.level(1, seed),
                        GoStopBots.level(3, seed))
                .get(kind % KINDS);
    }

    @Property(seed = "1", tries = 60)
    void theyAnswerEveryQuestionUnderAnyRulesAndAlikeForOneSeed(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound round = anyGoStop(random);
        while (!round.isOver()) {
            GoStopView view = round.viewFor(round.seatToMove());
            int kind = random.nextInt(KINDS);
            GoStopMove move = bot(kind, seed).choose(view);

            assertThat(move).isIn(view.legalMoves()).isEqualTo(bot(kind, seed).choose(view));
            round = round.apply(round.seatToMove(), move);
        }
    }

    @Test
    void theyAnswerTheRareQuestions() {
        Set<GoStopMove> rare = Set.of(
                GoStopMove.shodang(),
                GoStopMove.accept(),
                GoStopMove.push(),
                GoStopMove.gukjin(GukjinPlacement.SSANGPI));
        List<GoStopView> asked = Vectors.goStopRounds("gostop-table").stream()
                .flatMap(over -> IntStream.range(0, over.moveCount()).mapToObj(over::at))
                .map(round -> round.viewFor(round.seatToMove()))
                .filter(view -> view.legalMoves().stream().anyMatch(rare::contains))
                .toList();

        assertThat(asked.stream().flatMap(view -> view.legalMoves().stream())).containsAll(rare);
        for (GoStopView view : asked) {
            for (int kind = 0; kind < KINDS; kind++) {
                assertThat(bot(kind, 1).choose(view)).isIn(view.legalMoves());
            }
        }
    }

    @Property(seed = "1", tries = 15)
    void theyPlayGwangpalgiToo(@ForAll long seed) {
        GwangpalgiRound round = anyGwangpalgi(new Random(seed));
        while (!round.isOver()) {
            int seat = round.seatToMove();
            GoStopMove move = bot(seat, seed).choose(round.viewFor(seat));

            assertThat(move).isIn(round.legalMoves(seat));
            round = round.apply(seat, move);
        }
    }

    @Property(seed = "1", tries = 12)
    void ppongPlayersFinishUnderAnyRulesAndAlikeForOneSeed(@ForAll long seed) {
        PpongRules rules = anyPpong(new Random(seed)).rules();
        List<PpongBot> players = IntStream.range(0, rules.players())
                .mapToObj(i -> i % 2 == 0 ? PpongBots.expert(seed) : PpongBots.random(seed))
                .toList();

        assertThat(Tournament.play(rules, players, 2, seed))
                .isEqualTo(Tournament.play(rules, players, 2, seed))
                .extracting(Standings::rounds)
                .isEqualTo(2 * rules.players());
    }

    @Test
    void aViewWithNoMoveIsRefused() {
        GoStopView waiting = deal(MATGO, "/ / /").viewFor(1);

        IntStream.range(0, KINDS)
                .forEach(kind -> assertRefused(() -> bot(kind, 1).choose(waiting), "no legal move"));
        assertRefused(() -> PpongBots.expert(1).choose(deal(FOUR, "/ / / / /").viewFor(1)), "no legal move");
        assertRefused(() -> GoStopBots.expert(1).withEffort(0), "the effort");
    }

    @Test
    void greedyTakesTheBestCardsOnOffer() {
        assertThat(GoStopBots.greedy()
                        .choose(deal(
                                        GO_STOP,
                                        "1P 2P 3P 4P 5P 6P 8P / 1T 2T 3T 4T 5T 6T 7T / 7Y 7P 9Y 9T 10Y 10T 12G / 1Q 8G 8Q 9P 10P 11P /")
                                .viewFor(0)))
                .hasToString("play 8P 8G");
    }

    @Test
    void theExpertStopsWhereAGoCouldNeverWinAndGoesWhereItIsFree() {
        GoStopRound last = play(
                GoStopRound.from(endgame(MATGO, "5P", "7P", "12G", "1G 2Y", "").toPosition()), "play 5P");
        GoStopRound sure = Tables.askedToGo(0);

        List<RankedMove> ranking = GoStopBots.expert(1).rank(last.viewFor(0));

        assertThat(ranking)
                .extracting(ranked -> ranked.net().mean())
                .containsExactly(
                        (double) last.applyDefault().result().orElseThrow().net(0), 0.0);
        assertThat(ranking.get(0).move()).isEqualTo(GoStopMove.stop());
        assertThat(GoStopBots.expert(1).choose(sure.viewFor(0))).isEqualTo(GoStopMove.go());
    }

    @Test
    void thePpongExpertKeepsPairsDeclaresAndShows() {
        PpongBot expert = PpongBots.expert(1);

        assertThat(expert.choose(play(deal(FOUR, "11G 11P 1G 2Y 9Y / / / / / 3G"), "draw")
                        .viewFor(0)))
                .hasToString("discard 9Y");
        assertThat(expert.choose(
                        play(deal(FOUR, "3G 3T 3P 4Y 4T / / / / / 1G"), "draw").viewFor(0)))
                .hasToString("discard 1G bagaji");
        assertThat(expert.choose(
                        play(deal(FOUR, "1G 2Y 3G 4Y 5Y / / / / / 6Y"), "draw").viewFor(0)))
                .hasToString("show");
    }

    @Test
    void thePpongExpertLetsASafeMonthGoAgainstABagaji() {
        // Seat 1 sees all but one of the 9s, so nobody holds a pair of them.
        PpongRound round = deal(FOUR.withDecks(1), "3G 3T 3P 4Y 4T / 1G 2Y 5Y 9Y 10Y / / / 9T / 9P 6Y");
        PpongBot expert = PpongBots.expert(1);

        assertThat(expert.choose(play(round, "draw", "discard 9P", "draw").viewFor(1)))
                .hasToString("discard 10Y");
        assertThat(expert.choose(
                        play(round, "draw", "discard 9P bagaji", "draw").viewFor(1)))
                .hasToString("discard 9Y");
    }

    @Test
    void thePpongExpertStopsOnlyWithALowHand() {
        PpongRules rules = FOUR.withStopQuorum(StopQuorum.NONE).withStopLimit(60);

        assertThat(PpongBots.expert(1)
                        .choose(deal(rules, "3G 3T 3P 1G 2Y / / / / /").viewFor(0)))
                .isEqualTo(PpongMove.stop());
        assertThat(PpongBots.expert(1)
                        .choose(deal(rules, "12G 11G 10Y 9Y 8G / / / / /").viewFor(0)))
                .isEqualTo(PpongMove.draw());
    }

    @Test
    void aTournamentPlaysEachDealFromEverySeat() {
        Standings mirror = Tournament.play(GO_STOP, Collections.nCopies(3, GoStopBots.greedy()), 10, 1);

        assertThat(mirror.rounds()).isEqualTo(30);
        assertThat(mirror.figure(2).mean()).isCloseTo(0, within(1e-9));
        assertThat(mirror.difference(0, 1).standardError()).isCloseTo(0, within(1e-9));
        assertThat(mirror.wins(0)).isPositive().isEqualTo(mirror.wins(2));
        assertRefused(() -> mirror.wins(3), "the player");
        assertRefused(() -> Tournament.play(MATGO, List.of(GoStopBots.greedy()), 10, 1), "2 seats");
        assertThatThrownBy(() ->
                        Tournament.play(MATGO, List.<GoStopBot>of(view -> GoStopMove.go(), GoStopBots.greedy()), 2, 1))
                .isInstanceOf(IllegalMoveException.class);
    }

    @Test
    void aCapCutsEachRoundAndNotTheMean() {
        Standings standings = new Standings(new long[][] {{300, -20, 7, -150}, {-300, 20, -7, 150}}, new int[] {2, 2});
        assertThat(standings.figure(0).mean()).isEqualTo(34.25);
        assertThat(standings.cappedAt(100).figure(0).mean()).isEqualTo(-3.25);
        assertRefused(() -> standings.cappedAt(-1), "the cap");
    }

    @Test
    void aTournamentDrawsMissionsWhereTheRulesHaveThem() {
        Set<Optional<Mission>> missions = new HashSet<>();
        GoStopBot noting = view -> {
            missions.add(view.mission());
            return GoStopBots.greedy().choose(view);
        };
        Tournament.play(GoStopRules.matgoRoom(), List.of(noting, noting), 3, 1);
        assertThat(missions).hasSize(3).allMatch(Optional::isPresent);
    }

    @Test
    void anEstimateHasItsStandardError() {
        Samples samples = new Samples();
        IntStream.of(2, 4, 4, 4, 5, 5, 7, 9).forEach(samples::add);

        assertThat(samples.estimate())
                .hasToString("+5.00 ± 0.76")
                .extracting(Estimate::samples)
                .isEqualTo(8);
    }
}
