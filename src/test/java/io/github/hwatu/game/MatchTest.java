package io.github.hwatu.game;

import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.anyGoStop;
import static io.github.hwatu.testing.Tables.anyGwangpalgi;
import static io.github.hwatu.testing.Tables.anyMove;
import static io.github.hwatu.testing.Tables.anyPpong;
import static io.github.hwatu.testing.Tables.deck;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GwangpalgiMatch;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.text.Records;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MatchTest {
    private static <M extends Move> Match<M> finishRound(Match<M> start, Random random) {
        Match<M> match = start;
        while (!match.round().orElseThrow().isOver()) {
            SeatMove<M> next = anyMove(match.round().orElseThrow(), random);
            match = random.nextBoolean()
                    ? match.apply(next.seat(), next.move())
                    : match.apply(
                            next.seat(),
                            next.move(),
                            match.round().orElseThrow().step());
        }
        return match;
    }

    @Property(seed = "1", tries = 8)
    void aMatchOfAnyGameCarriesItsLeaderStepAndTotals(@ForAll long seed) {
        Random random = new Random(seed);

        check(GoStopMatch.of(anyGoStop(random).rules(), 1), random);
        check(GwangpalgiMatch.of(anyGwangpalgi(random).rules(), 1), random);
        check(PpongMatch.of(anyPpong(random).rules(), 5, 1), random);
    }

    private static <M extends Move> void check(Match<M> start, Random random) {
        Match<M> match = start;
        long[] totals = new long[match.rules().players()];
        int leader = 1;
        int step = -1;
        for (int played = 1; played <= 4; played++) {
            assertThat(Records.readMatch(Records.write(match))).isEqualTo(match).hasSameHashCodeAs(match);
            assertThat(match.canDeal()).isTrue();
            assertThat(match.leader()).isEqualTo(leader);
            Match<M> dealt = match.deal(random.nextLong());
            Round<M> round = dealt.round().orElseThrow();
            assertThat(List.of(round.leader(), round.step())).containsExactly(leader, step + 1);
            assertThat(dealt.canDeal()).isEqualTo(round.isOver());
            assertThat(Records.readMatch(Records.write(dealt))).isEqualTo(dealt).isNotEqualTo(match);
            if (!round.isOver()) {
                assertThatIllegalStateException()
                        .isThrownBy(() -> dealt.deal(1L))
                        .withMessageContaining("not over");
            }

            match = finishRound(dealt, random);

            Result result = match.round().orElseThrow().result().orElseThrow();
            Arrays.setAll(totals, seat -> totals[seat] + result.figures().get(seat));
            assertThat(match.totals()).isEqualTo(Arrays.stream(totals).boxed().toList());
            assertThat(match.rounds()).hasSize(played);
            leader = result.nextLeader();
            step = match.round().orElseThrow().step();
        }
        assertThat(match.toString()).contains("4 rounds, totals " + match.totals());
        assertThat(match.deal(new SecureRandom()).rounds()).hasSize(5);
    }

    @Test
    void nagariRaisesTheCountARedealKeepsItAndAWinClearsIt() {
        GoStopRules rules = MATGO.withLine(20);
        GoStopMatch match = (GoStopMatch) finishRound(GoStopMatch.of(rules).deal(1L), new Random(1));
        assertThat(match.round().orElseThrow().result().orElseThrow().kind()).isEqualTo(GoStopResultKind.NAGARI);

        match = match.deal(deck(rules, "/ / 1G 1T 1P 1Q /"));
        assertThat(List.of(match.nagari(), match.leader())).containsExactly(1, 0);

        match = match.deal(deck(rules, "/ 1G 1T 1P 1Q / /"));
        assertThat(match.nagari()).isEqualTo(1);

        match = match.apply(1, GoStopMove.chongtong());
        assertThat(List.of(match.nagari(), match.leader())).containsExactly(0, 1);
        assertThat(match.totals()).containsExactly(-14L, 14L);
        assertThat(Records.readGoStopMatch(Records.write(match))).isEqualTo(match);
    }

    @Test
    void aStoredRoundMustFollow() {
        Deck deck = deck(MATGO, "/ / 1G 1T 1P 1Q /");
        GoStopMatch match = GoStopMatch.of(MATGO).deal(deck);

        assertThat(match.append(
                        GoStopRound.deal(MATGO, deck, GoStopStart.standard().withStep(1))))
                .isEqualTo(match.deal(deck));
        assertRefused(
                () -> match.append(GoStopRound.deal(
                        MATGO, deck, GoStopStart.standard().withLeader(1).withStep(1))),
                "leader is 1, but the match makes it 0");
        assertRefused(
                () -> match.append(GoStopRound.deal(
                        MATGO, deck, GoStopStart.standard().withNagari(1).withStep(1))),
                "nagari count");
        assertRefused(() -> match.append(GoStopRound.deal(MATGO, deck)), "first step");
        assertRefused(
                () -> match.append(GoStopRound.deal(
                        MATGO.withLine(3), deck, GoStopStart.standard().withStep(1))),
                "rules");
        assertRefused(() -> GoStopMatch.of(MATGO).deal(1L).append(GoStopRound.deal(MATGO, deck)), "not over");
        assertRefused(() -> GoStopMatch.of(MATGO, 2), "the leader");
        assertThatIllegalStateException().isThrownBy(() -> GoStopMatch.of(MATGO).apply(0, GoStopMove.go()));
        assertValue(() -> GoStopMatch.of(MATGO), GoStopMatch.of(MATGO, 1), GoStopMatch.of(GO_STOP), match);
    }

    @Test
    void aStoredRoundMustHaveThePushesAndTheFoldsThatAreCarried() {
        GoStopRules pushing = MATGO.withPushLimit(1);
        Deck redeal = deck(pushing, "/ / 1G 1T 1P 1Q /");
        GoStopStart pushed = GoStopStart.standard().withPushes(1).withStep(1);
        GwangpalgiRules yeonsa = GwangpalgiRules.forPlayers(4).with("yeonsa", "on");
        GwangpalgiMatch folded = (GwangpalgiMatch)
                finishRound(GwangpalgiMatch.of(yeonsa).deal(1L).apply(1, "fold"), new Random(1));
        GoStopStart next = folded.round().orElseThrow().nextStart().orElseThrow();

        assertRefused(
                () -> GoStopMatch.of(pushing).deal(redeal).append(GoStopRound.deal(pushing, redeal, pushed)),
                "number of pushes is 1");
        assertRefused(
                () -> folded.append(
                        GwangpalgiRound.deal(yeonsa, yeonsa.deck(), yeonsa.deck(), next.withFolded(List.of()))),
                "seats that folded");
    }

    @Test
    void aGwangpalgiMatchCarriesNagari() {
        GwangpalgiRules rules = GwangpalgiRules.forPlayers(4).with("line", "20");
        GwangpalgiMatch match =
                (GwangpalgiMatch) finishRound(GwangpalgiMatch.of(rules).deal(1L), new Random(1));
        int step = match.round().orElseThrow().step() + 1;

        assertThat(match.deal(2L).round().orElseThrow().nagari()).isEqualTo(1);
        assertThat(match.deal(2L).nagari()).isEqualTo(1);
        assertRefused(
                () -> match.append(GwangpalgiRound.deal(
                        rules,
                        rules.deck(),
                        rules.deck(),
                        GoStopStart.standard().withStep(step))),
                "nagari count");
        assertThat(Records.readGwangpalgiMatch(Records.write(match))).isEqualTo(match);
    }

    @Test
    void aPpongMatchEndsAfterItsRounds() {
        PpongMatch match = (PpongMatch) finishRound(PpongMatch.of(FOUR, 1).deal(1L), new Random(1));

        assertThat(match.isOver()).isTrue();
        assertThat(match.canDeal()).isFalse();
        assertThat(PpongMatch.of(FOUR, 1).deal(1L).isOver()).isFalse();
        assertThat(match.places().get(match.leader())).isEqualTo(1);
        assertThatIllegalStateException().isThrownBy(() -> match.deal(2L)).withMessageContaining("all 1 rounds");
        assertRefused(() -> match.append(PpongRound.deal(FOUR, FOUR.deck())), "only 1 rounds");
        assertRefused(() -> PpongMatch.of(FOUR, 0), "at least one round");
        assertThat(Records.readPpongMatch(Records.write(match)).length()).isEqualTo(1);
        assertValue(() -> PpongMatch.of(FOUR, 1), PpongMatch.of(FOUR, 2), match);
    }
}
