package io.github.hwatu.room;

import static io.github.hwatu.room.NewSeat.newcomer;
import static io.github.hwatu.room.Rooms.deal;
import static io.github.hwatu.room.Rooms.send;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.SeededRandom;
import java.util.List;
import org.junit.jupiter.api.Test;

class MovementsTest {
    private static final GoStopRules RULES = MATGO.withForfeits(true);
    private static final Room NEW =
            Room.of(RULES, RoomSettings.standard().withStakes(Stakes.of(100)).withCommission(500));
    private static final Room SEATED = NEW.setPurse(0, 5_000, 0).setPurse(1, 900, 0);
    private static final TableChange A_BOT_TAKES_SEAT_ONE =
            TableChange.to(RULES, List.of(NewSeat.from(0), NewSeat.bot().withPurse(3_000)));

    /** Seat 1 forfeits, which costs 7 points. */
    private static Room forfeited(Room room) {
        return send(Rooms.tickOnTime(deal(room, "1G / 2T / 1P / 12G")), 1, "forfeit", 0);
    }

    private static List<String> between(Room before, Room after) {
        return Lists.map(
                after.movementsSince(before.inputNumber()),
                movement -> movement.occupant() + " " + movement.kind().id() + " " + movement.coins());
    }

    @Test
    void settingAPurseMovesTheDifference() {
        Room room = SEATED.setPurse(0, 4_200, 0).setPurse(1, 900, 0);

        assertThat(between(NEW, room))
                .containsExactly("101 adjustment 5000", "102 adjustment 900", "101 adjustment -800");
    }

    @Test
    void aWinIsToldBeforeItsCommission() {
        assertThat(between(SEATED, forfeited(SEATED)))
                .containsExactly("101 win 700", "101 commission -35", "102 loss -700");
    }

    @Test
    void aLeaverTakesTheirPurseAndABotBringsOne() {
        Room played = forfeited(SEATED);

        assertThat(between(played, played.changeTable(A_BOT_TAKES_SEAT_ONE, 0)))
                .containsExactly("102 departure -200", "103 arrival 3000");
    }

    @Test
    void aDepartureIsToldOnceWhateverFollowsIt() {
        Room left = SEATED.changeTable(A_BOT_TAKES_SEAT_ONE, 0);
        Room restored = Room.restore(left.journal());

        assertThat(between(left, left.tick(60_000))).isEmpty();
        assertThat(between(restored, restored.tick(60_000))).isEmpty();
        assertThat(between(SEATED, left.setName(1, "Bot", 0))).containsOnlyOnce("102 departure -900");
    }

    @Test
    void aKeyIsUniqueAndOutlivesARestore() {
        Room room = forfeited(SEATED).changeTable(A_BOT_TAKES_SEAT_ONE, 0).setPurse(0, 1, 0);

        assertThat(room.movementsSince(0))
                .map(Movement::key)
                .containsExactly(
                        "1-101-adjustment",
                        "2-102-adjustment",
                        "5-101-win",
                        "5-101-commission",
                        "5-102-loss",
                        "6-102-departure",
                        "6-103-arrival",
                        "7-101-adjustment");
        assertThat(Room.restore(room.journal()).movementsSince(0)).isEqualTo(room.movementsSince(0));
    }

    @Test
    void theyReachBackAsFarAsTheJournalDoes() {
        Room one = forfeited(SEATED.setPurse(1, 9_000, 0));
        Room three = forfeited(forfeited(one));

        assertThat(between(one, three)).hasSize(6).isEqualTo(between(one, Room.restore(three.journal())));
        assertThat(three.journalSince(one.inputNumber())).isNotEmpty();
        for (long input : List.of(one.inputNumber() - 1, three.inputNumber() + 1)) {
            assertRefused(() -> three.journalSince(input), "the input's number");
            assertRefused(() -> three.movementsSince(input), "the input's number");
        }
    }

    @Test
    void aRoomWithoutPursesHasNone() {
        Room room = forfeited(NEW).changeTable(TableChange.to(RULES, List.of(newcomer(), NewSeat.from(0))), 0);

        assertThat(room.totals()).containsExactly(0L, 665L);
        assertThat(room.movementsSince(0)).isEmpty();
    }

    @Test
    void neitherAVoidedRoundNorPpongMovesACoin() {
        Room ppong = SEATED.changeTable(
                TableChange.to(FOUR, List.of(NewSeat.from(0), NewSeat.from(1), newcomer(), newcomer())), 0);

        assertThat(between(SEATED, deal(SEATED, "1G / 2T / 1P / 12G").voidRound(0)))
                .isEmpty();
        assertThat(between(SEATED, ppong.deal(new SeededRandom(1), 0).playOut(0)))
                .isEmpty();
    }

    @Test
    void aMovementIsAValue() {
        assertValue(
                () -> NEW.setPurse(0, 5, 0).movementsSince(0).get(0),
                NEW.setPurse(0, 6, 0).movementsSince(0).get(0),
                NEW.setPurse(1, 5, 0).movementsSince(0).get(0));
    }
}
