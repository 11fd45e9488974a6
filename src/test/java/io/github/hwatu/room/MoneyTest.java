package io.github.hwatu.room;

import static io.github.hwatu.room.Rooms.deal;
import static io.github.hwatu.room.Rooms.last;
import static io.github.hwatu.room.Rooms.playOut;
import static io.github.hwatu.room.Rooms.send;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.testing.SeededRandom;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Wording;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class MoneyTest {
    private static final RoomSettings HUNDRED = RoomSettings.standard().withStakes(Stakes.of(100));

    /** Seat 1 forfeits, which costs 7 points. */
    private static Room forfeited(Room room) {
        return send(deal(room, "1G / 2T / 1P / 12G"), 1, "forfeit", 5_000);
    }

    @Test
    void withoutPursesTheTotalsAreTheCoinsWonAndLost() {
        Room room = forfeited(Room.of(MATGO.withForfeits(true), HUNDRED));

        assertThat(room.totals()).containsExactly(700L, -700L);
        assertThat(room.purses()).isEmpty();
        assertThat(room.record().orElseThrow().stakes()).contains(Stakes.of(100));
    }

    @Test
    void aPurseCapsThePaymentAndAnEmptyOneStopsTheDeal() {
        Room room = forfeited(
                Room.of(MATGO.withForfeits(true), HUNDRED).setPurse(0, 5_000, 0).setPurse(1, 500, 0));

        assertThat(last(room, 1).settlement().orElseThrow().transfers()).hasToString("[1 → 0 500 of 700]");
        assertThat(last(room, 1).purses()).containsExactly(5_500L, 0L);
        assertThat(room.emptyPurses()).containsExactly(1);
        assertThat(room.canDeal()).isFalse();
        assertRefused(() -> room.deal(new SeededRandom(1), 0), "the purse of seat 1 is empty");
        assertRefused(() -> room.commit(new SeededRandom(1), 0), "the purse of seat 1 is empty");
        assertThat(room.setPurse(1, 1, 0).canDeal()).isTrue();
        assertRefused(
                () -> room.setPurse(1, 1, 0)
                        .commit(new SeededRandom(1), 0)
                        .setPurse(0, 0, 0)
                        .deal(0),
                "seat 0 is empty");
    }

    @Test
    void aPurseIsSetOnlyBetweenRoundsAndWithinItsRange() {
        Room room = Room.of(MATGO);

        assertThatIllegalStateException()
                .isThrownBy(() -> room.deal(new SeededRandom(1), 0).setPurse(0, 5, 0));
        assertThatIllegalStateException()
                .isThrownBy(() -> room.deal(new SeededRandom(1), 0).deal(new SeededRandom(1), 900_000));
        assertRefused(() -> room.setPurse(0, -1, 0), "the purse");
        assertRefused(() -> room.setPurse(0, Long.MAX_VALUE, 0).setPurse(1, 1, 0), "the purses of one table");
        assertRefused(() -> HUNDRED.withStakes(Stakes.of(Long.MAX_VALUE)), "the coins a point");
    }

    @Test
    void ppongKeepsTotalsAndPlacesOverTenRoundsUnlessItIsTold() {
        Room room = Room.of(
                FOUR,
                RoomSettings.standard()
                        .withStart(MatchStart.standard().withLeader(2).withLength(3)));
        PpongMatch match = PpongMatch.of(FOUR, 3, 2);
        while (room.canDeal()) {
            room = playOut(room.deal(new SeededRandom(room.roundNumber()), 0));
            match = match.append((PpongRound) room.record().orElseThrow().round());
        }
        Room over = room;

        assertThat(List.of(match.isOver(), over.isOver())).containsOnly(true);
        assertThat(over.totals()).isEqualTo(match.totals());
        assertThat(List.of(over.places(), last(over, 0).places())).containsOnly(match.places());
        assertThatIllegalStateException().isThrownBy(() -> over.deal(new SeededRandom(1), 0));
        assertThat(last(Room.of(FOUR).deal(new SeededRandom(1), 0), 0).roundsLeft())
                .hasValue(9);
        assertRefused(() -> Room.of(FOUR, HUNDRED), "no stakes or purses");
        assertRefused(() -> Room.of(FOUR).setPurse(0, 5, 0), "no stakes or purses");
    }

    @Test
    void aRoomDealsAsAMatchDoesFromTheSameSource() {
        for (Rules rules :
                List.of(GoStopRules.matgoRoom(), GwangpalgiRules.forPlayers(5).with("missions", "on"), FOUR)) {
            assertThat(Rooms.round(Room.of(rules).deal(new SeededRandom(4), 0)))
                    .isEqualTo(
                            Games.match(rules).deal(new SeededRandom(4)).round().orElseThrow());
        }
    }

    @Test
    void aSmallPurseWinsNoMoreThanItCouldHaveLost() {
        UnaryOperator<Room> played = room -> forfeited(room.setPurse(0, 100, 0).setPurse(1, 5_000, 0));
        assertThat(played.apply(Room.of(MATGO.withForfeits(true), HUNDRED)).purses())
                .containsExactly(200L, 4_900L);
        assertThat(played.apply(Room.of(MATGO.withForfeits(true), HUNDRED.withWinnerCap(false)))
                        .purses())
                .containsExactly(800L, 4_300L);
    }

    @Test
    void theRecordExplainsThePaymentByItself() {
        Room room = forfeited(Room.of(MATGO.withForfeits(true), HUNDRED.withCommission(500))
                .setPurse(0, 5_000, 0)
                .setPurse(1, 500, 0)
                .setName(0, "엄마", 0));
        RoundRecord archived = Records.read(Records.writeSealed(room.record().orElseThrow()));
        assertThat(room.purses()).containsExactly(5_475L, 0L);
        assertThat(archived.settlement()).isEqualTo(room.settlement());
        assertThat(Records.write(archived))
                .contains("winner-cap on\ncommission 500\npurses 5000 500\n", "coins 475 -500\n");
        assertThat(Wording.english().receipt(archived)).endsWith("Coins: 엄마 +475, Seat 1 -500\n");
    }

    @Test
    void aPurseThatHasBeenWonCanBeSetAgain() {
        Room room = forfeited(Room.of(MATGO.withForfeits(true), HUNDRED)
                .setPurse(0, Long.MAX_VALUE - 500, 0)
                .setPurse(1, 500, 0));
        assertThat(room.purses()).containsExactly(Long.MAX_VALUE, 0L);
        assertThat(Room.restore(room.setPurse(0, 1, 0)
                                .setPurse(0, Long.MAX_VALUE, 0)
                                .journal())
                        .purses())
                .isEqualTo(room.purses());
    }

    @Test
    void thePreviewOfAStopIsWhatAStopPays() {
        int stops = 0;
        for (int seed = 0; seed < 120; seed++) {
            Rules rules = List.of(GoStopRules.matgoRoom(), GoStopRules.goStop(), GwangpalgiRules.forPlayers(5))
                    .get(seed % 3);
            Room room = Room.of(rules, HUNDRED.withCommission(250)).withGoStopStandIn(GoStopBots.greedy());
            for (int seat = 0; seat < rules.players(); seat++) {
                room = room.setPurse(seat, 700L * (1 + (seed + seat) % 9), 0);
            }
            for (room = room.deal(new SeededRandom(seed), 0);
                    room.deadline().isPresent();
                    room = Rooms.tickOnTime(room)) {
                int seat = Rooms.round(room).seatToMove();
                Optional<Settlement> preview = last(room, seat).ifStopped();
                assertThat(preview.isPresent())
                        .isEqualTo(Rooms.round(room).check(seat, "stop").isEmpty());
                assertThat(last(room, Round.NO_SEAT).ifStopped()).isEmpty();
                if (preview.isPresent()) {
                    assertThat(preview).isEqualTo(send(room, seat, "stop", 0).settlement());
                    stops++;
                }
            }
        }
        assertThat(stops).isGreaterThan(60);
    }
}
