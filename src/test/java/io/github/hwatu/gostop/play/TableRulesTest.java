package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.GwangSells;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.rules.TwoChongtong;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.ppong.NextLeader;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.Salt;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the vectors of 밀기, 미션, 쇼당, 기권 and 연사 leave open: matches, defaults, refusals and setups. */
class TableRulesTest {
    private static final List<GoStopRound> ROUNDS = Vectors.goStopRounds("gostop-table");

    private static List<GoStopRound> asked(GoStopQuestion question) {
        List<GoStopRound> rounds = ROUNDS.stream()
                .flatMap(over -> IntStream.range(0, over.moveCount()).mapToObj(over::at))
                .filter(round -> round.question().orElseThrow() == question)
                .toList();
        assertThat(rounds).isNotEmpty();
        return rounds;
    }

    @Test
    void thePresets() {
        assertThat(GoStopRules.matgoRoom())
                .isEqualTo(GoStopRules.matgoOnline()
                        .withGukjin(GukjinRule.MOVABLE)
                        .withMissions(true)
                        .withSpareWantedPi(true)
                        .withPushLimit(2)
                        .withTwoChongtong(TwoChongtong.NAGARI));
        assertThat(PpongRules.nairongPpong(2).changes())
                .isEqualTo(
                        Map.of("bagaji", "automatic", "low-hand", "10", "high-hand", "60", "stop-needs-claim", "on"));
        assertThat(PpongRules.nairongPpong(6).decks()).isEqualTo(1);
        assertRefused(() -> PpongRules.nairongPpong(7), "one deck");
    }

    @Test
    void eachTypedSettingOfGwangpalgiAndPpongIsItsNamedOne() {
        GwangpalgiRules large =
                GwangpalgiRules.forPlayers(4).withGwangSells(GwangSells.SSANGPI).withYeonsa(true);
        PpongRules ppong = FOUR.withFourAlike(true).withTriplesCount(true).withNextLeader(NextLeader.NEXT);

        assertThat(large.changes()).hasToString("{gwang-sells=ssangpi, yeonsa=on}");
        assertThat(ppong.changes()).hasToString("{four-alike=on, triples-count=on, next-leader=next}");
    }

    @Test
    void whenTimeRunsOutAShodangIsAcceptedAndGukjinIsPiUnlessThatScoresLess() {
        assertThat(asked(GoStopQuestion.SHODANG))
                .allMatch(round -> round.defaultMove().orElseThrow().equals(GoStopMove.accept()));
        assertThat(asked(GoStopQuestion.GO_OR_STOP))
                .allMatch(round -> round.defaultMove().orElseThrow().equals(GoStopMove.stop()));
        assertThat(asked(GoStopQuestion.TURN))
                .noneMatch(round -> round.defaultMove().orElseThrow().equals(GoStopMove.shodang()));
        for (GoStopRound round : asked(GoStopQuestion.GUKJIN)) {
            ScoreCalculator calculator = ScoreCalculator.of(round.rules());
            CardSet pile = round.pile(round.seatToMove());
            boolean scoresLess = calculator.points(pile, GukjinPlacement.SSANGPI)
                    < calculator.points(pile, GukjinPlacement.YEOLKKEUT);

            assertThat(round.defaultMove().orElseThrow().placement())
                    .contains(scoresLess ? GukjinPlacement.YEOLKKEUT : GukjinPlacement.SSANGPI);
        }
    }

    @Test
    void eachRefusalHasItsOwnCode() {
        GoStopRound standard = GoStopRound.deal(GO_STOP, GO_STOP.deck().shuffled(42L));

        assertThat(refusal(standard, 0, "shodang")).contains(ViolationCode.CANNOT_SHODANG);
        assertThat(refusal(standard, 1, "forfeit")).contains(ViolationCode.CANNOT_FORFEIT);
        for (GoStopRound round : asked(GoStopQuestion.GO_OR_STOP)) {
            int other = (round.seatToMove() + 1) % round.rules().players();
            assertThat(refusal(round, other, "forfeit"))
                    .contains(
                            round.rules().forfeits() ? ViolationCode.FORFEIT_MUST_WAIT : ViolationCode.CANNOT_FORFEIT);
            assertThat(refusal(round, round.seatToMove(), "push"))
                    .isEqualTo(
                            round.pushes() < round.rules().pushLimit()
                                    ? Optional.empty()
                                    : Optional.of(ViolationCode.CANNOT_PUSH));
        }
    }

    @Test
    void aViewGoesOnKnowingTheCardsOfAShodang() {
        for (GoStopRound round : asked(GoStopQuestion.SHODANG)) {
            Shodang shodang = round.shodang().orElseThrow();
            GoStopRound refused = round.apply(round.seatToMove(), GoStopMove.refuse());

            assertThat(refused.spectatorView().knownInHand(shodang.caller()).containsAll(shodang.cards()))
                    .isTrue();
            assertThat(refused.shodang().orElseThrow().refused()).endsWith(round.seatToMove());
        }
    }

    @Test
    void aShodangIsAValue() {
        Shodang shodang = Shodang.of(2, cards("1G 2Y")).withRefusal().withAcceptance();

        assertThat(List.of(shodang.accepted(), shodang.refused())).containsExactly(List.of(1), List.of(0));
        assertValue(() -> Shodang.of(2, cards("1G 2Y")), shodang, Shodang.of(1, cards("1G 2Y")));
        assertRefused(shodang::withAcceptance, "shodang");
        assertRefused(() -> Shodang.of(0, cards("1G")), "shodang");
        assertRefused(() -> Shodang.of(0, cards("1G J1")), "shodang");
    }

    @Test
    void aForfeitHasABillForEachOpponent() {
        List<GoStopRound> left = ROUNDS.stream()
                .filter(over -> over.result().orElseThrow().kind() == GoStopResultKind.FORFEIT)
                .toList();

        assertThat(left).isNotEmpty().allSatisfy(over -> {
            GoStopResult result = over.result().orElseThrow();
            int leaver = over.history().get(over.moveCount() - 1).seat();
            assertThat(result.endedBy()).hasValue(leaver);
            assertThat(result.winner()).isEmpty();
            assertThat(result.forfeitPayees())
                    .hasSize(over.rules().players() - 1)
                    .doesNotContain(leaver);
            assertThat(result.forfeitBills())
                    .hasSameSizeAs(result.forfeitPayees())
                    .allMatch(bill -> bill.points() >= over.rules().line());
        });
    }

    @Test
    void aSetupThatItsRulesCouldNotReachIsRefused() {
        GoStopSetup setup = Tables.endgame(MATGO, "1P", "2P", "1G 2T", "1Q 2Q", "3G");

        assertRefused(() -> setup.withGukjin(GukjinPlacement.SSANGPI).toPosition(), "gukjin");
        assertRefused(
                () -> Tables.endgame(MATGO.withGukjin(GukjinRule.ASKED), "1P", "2P", "1G 2T", "1Q 2Q", "3G")
                        .toPosition(),
                "gukjin");
        assertRefused(() -> setup.withHeodangRun(0, 1).toPosition(), "seat 0");
        assertRefused(
                () -> Tables.endgame(MATGO.withHeodangPoints(5), "1P", "2P", "1G 2T", "1Q 2Q", "3G")
                        .withHeodangRun(1, 5)
                        .toPosition(),
                "seat 1");
        assertRefused(() -> setup.withShodang(Shodang.of(0, cards("1G 2Y"))).toPosition(), "shodang");
        assertRefused(
                () -> setup.withStart(GoStopStart.standard().withPushes(1)).toPosition(), "push-limit");
    }

    @Test
    void eachNewCallIsTheFirstEventOfItsMove() {
        Map<GoStopMove, GoStopEventKind> kinds = Map.of(
                GoStopMove.push(),
                GoStopEventKind.PUSHED,
                GoStopMove.shodang(),
                GoStopEventKind.SHODANG,
                GoStopMove.accept(),
                GoStopEventKind.ACCEPTED,
                GoStopMove.refuse(),
                GoStopEventKind.REFUSED,
                GoStopMove.forfeit(),
                GoStopEventKind.FORFEITED,
                GoStopMove.chongtong(),
                GoStopEventKind.SHOWN);
        Set<GoStopMove> seen = new HashSet<>();
        for (GoStopRound over : ROUNDS) {
            for (int count = 1; count <= over.moveCount(); count++) {
                SeatMove<GoStopMove> made = over.history().get(count - 1);
                if (kinds.containsKey(made.move())) {
                    GoStopEvent first = over.at(count).events().get(0);
                    assertThat(List.of(first.kind(), first.seat()))
                            .containsExactly(kinds.get(made.move()), made.seat());
                    seen.add(made.move());
                }
            }
        }
        assertThat(seen).isEqualTo(kinds.keySet());
    }

    @Test
    void gukjinLiesSomewhereOnlyOnceItIsTakenAndWhereTheRulesPlaceIt() {
        GoStopRules fixed = MATGO.withGukjin(GukjinRule.SSANGPI);
        assertThat(Tables.endgame(fixed, "1P", "2P", "1G 2T", "1Q 2Q", "9Y")
                        .toPosition()
                        .gukjin())
                .contains(GukjinPlacement.SSANGPI);
        assertThat(Tables.endgame(fixed, "1P", "2P", "1G 9Y", "1Q 2Q", "3G")
                        .toPosition()
                        .gukjin())
                .isEmpty();
        assertThat(Tables.endgame(MATGO, "1P", "2P", "1G 2T", "1Q 2Q", "9Y")
                        .toPosition()
                        .gukjin())
                .isEmpty();
    }

    @Test
    void aRoundCannotEndWithAPushPastTheLimit() {
        GoStopSetup pushed = Tables.endgame(MATGO.withPushLimit(1), "1P", "2P", "1G 2T", "1Q 2Q", "")
                .withLeader(1)
                .withEnding(0, GoStopResultKind.PUSH);
        assertThat(pushed.toPosition().result().orElseThrow().nextPushes()).isOne();
        assertRefused(pushed.withStart(pushed.start().withPushes(1))::toPosition, "as push");
    }

    @Test
    void aShodangThatWaitsShowsJustTheCallersDangerousCards() {
        GoStopRound round = asked(GoStopQuestion.SHODANG).get(0);
        Shodang called = round.shodang().orElseThrow();
        Card harmless = round.floor().first();
        assertRefused(
                round.position()
                        .toSetup()
                        .withShodang(Shodang.of(called.caller(), called.cards().with(harmless)))::toPosition,
                "shodang");
    }

    @Test
    void whatTheSeatsOfALargeTableOweEachOtherAddsUpToTheirFigures() {
        assertThat(Vectors.rounds("gwangpalgi-table")).isNotEmpty().allSatisfy(over -> {
            GwangpalgiResult result = (GwangpalgiResult) over.result().orElseThrow();
            int seats = over.rules().players();
            assertThat(IntStream.range(0, seats)
                            .mapToObj(seat -> IntStream.range(0, seats)
                                    .mapToLong(other -> result.owed(other, seat) - result.owed(seat, other))
                                    .sum()))
                    .containsExactlyElementsOf(result.figures());
        });
    }

    @Test
    void aMatchCarriesPushesAndDrawsAMissionForEachDeal() {
        GoStopRules rules = GoStopRules.matgoRoom();
        GoStopMatch match = GoStopMatch.of(rules);
        List<Integer> pushes = new ArrayList<>();
        for (long seed = 0; seed < 12; seed++) {
            int standing = match.pushes();
            match = match.deal(seed);
            GoStopRound dealt = match.round().orElseThrow();
            assertThat(List.of(dealt.pushes(), dealt.mission(), dealt.stock()))
                    .containsExactly(
                            standing,
                            Optional.of(Mission.draw(seed)),
                            GoStopRound.deal(rules, rules.deck().shuffled(seed)).stock());
            while (!match.canDeal()) {
                GoStopRound round = match.round().orElseThrow();
                int seat = round.seatToMove();
                match = match.apply(
                        seat,
                        round.legalMoves(seat).contains(GoStopMove.push())
                                ? GoStopMove.push()
                                : round.defaultMove().orElseThrow());
            }
            pushes.add(match.pushes());
        }

        assertThat(pushes).containsSubsequence(1, 2, 0);
        assertThat(Records.readMatch(Records.write(match))).isEqualTo(match);
        assertThat(GoStopMatch.of(MATGO).deal(1L).round().orElseThrow().mission())
                .isEmpty();
        assertThat(GoStopMatch.of(MATGO)
                        .deal(MATGO.deck(), Mission.draw(7L))
                        .round()
                        .orElseThrow()
                        .mission())
                .contains(Mission.draw(7L));
        assertThat(GoStopMatch.of(rules)
                        .deal(new SecureRandom())
                        .round()
                        .orElseThrow()
                        .mission())
                .isPresent();
        assertThat(GoStopMatch.of(rules)
                        .deal(rules.deck())
                        .round()
                        .orElseThrow()
                        .mission())
                .contains(Mission.parse("each 5T 8Y 12T"));
    }

    @Test
    void underYeonsaAMatchMakesASeatJoinAfterItFolded() {
        GwangpalgiRules rules = GwangpalgiRules.forPlayers(5)
                .withYeonsa(true)
                .with("forfeits", "on")
                .with("missions", "on");
        GwangpalgiMatch match = GwangpalgiMatch.of(rules)
                .deal(1L)
                .apply(1, GoStopMove.fold())
                .apply(2, GoStopMove.join())
                .apply(3, GoStopMove.join());

        assertThat(refusal(match.round().orElseThrow(), 4, "forfeit")).contains(ViolationCode.CANNOT_FORFEIT);
        GwangpalgiMatch later = match.apply(3, GoStopMove.forfeit()).deal(2L);
        GwangpalgiRound next = later.round().orElseThrow();
        GwangpalgiView view = next.viewFor(1);

        assertThat(List.of(view.legalMoves(), view.foldedBefore(), view.mission(), view.pushes(), later.pushes()))
                .containsExactly(List.of(GoStopMove.join()), List.of(1), Optional.of(Mission.draw(2L)), 0, 0);
        assertThat(refusal(next, 1, "fold")).contains(ViolationCode.FOLDED_BEFORE);
        assertThat(refusal(next, 1, "forfeit")).contains(ViolationCode.CANNOT_FORFEIT);
        assertThat(Records.readMatch(Records.write(later))).isEqualTo(later);
        assertRefused(() -> Records.read(Records.write(next).replace("folded 1", "folded 0")), "seat 0 leads");
    }

    @Test
    void aCommitmentBindsThePushesAndTheMission() {
        GoStopRules rules = GoStopRules.matgoRoom();
        GoStopStart start = GoStopStart.standard();

        assertThat(Stream.of(
                                start,
                                start.withPushes(1),
                                start.withMission(Mission.draw(1L)),
                                start.withMission(Mission.draw(2L)))
                        .map(each -> Commitment.of(
                                GoStopRound.deal(rules, rules.deck(), each), Salt.parse("01".repeat(16)))))
                .doesNotHaveDuplicates();
    }
}
