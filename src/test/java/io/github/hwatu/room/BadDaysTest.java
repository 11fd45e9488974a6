package io.github.hwatu.room;

import static io.github.hwatu.room.Rooms.deal;
import static io.github.hwatu.room.Rooms.history;
import static io.github.hwatu.room.Rooms.kinds;
import static io.github.hwatu.room.Rooms.last;
import static io.github.hwatu.room.Rooms.refusal;
import static io.github.hwatu.room.Rooms.round;
import static io.github.hwatu.room.Rooms.send;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.testing.SeededRandom;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No fault of the host may make a move for a person who is there. */
class BadDaysTest {
    private static final String CARDS = "1G / 2T / 1P / 12G";
    private static final long DAY = 86_400_000;

    /** Seat 0 is asked from 5,000 until 15,000. */
    private static final Room ASKED = deal(Room.of(MATGO), CARDS).tick(5_000);

    /** Seats 1 and 2 hold a 총통, and have until 5,000 to answer. */
    private static final Room OPENING = deal(Room.of(GO_STOP), "3P / 1G 1T 1P 1Q / 2Y 2T 2P 2Q / 5P / 6P");

    private static Room restored(Room room) {
        return Room.restore(room.journal());
    }

    @Test
    void aDeadlineBringsOneStepAndTheNextWaitStartsWhenTheRoomLearnsOfIt() {
        Room bots = deal(Room.of(MATGO).seatBot(0, 0).seatBot(1, 0), CARDS).tick(5_000);

        assertThat(round(bots.tick(11_000)).moveCount()).isOne();
        assertThat(bots.tick(11_000).deadline()).hasValue(12_000);
        assertThat(round(ASKED.tick(20_000)).moveCount()).isOne();
        assertThat(ASKED.tick(20_000).deadline()).hasValue(30_000);
    }

    @Test
    void afterAnOutageTheQuestionStartsAgainInFull() {
        for (Room room : List.of(ASKED.tick(20_001), ASKED.comeBack(0, 20_001), ASKED.leave(1, 20_001))) {
            assertThat(history(room)).isEqualTo("[]");
            assertThat(room.deadline()).hasValue(30_001);
            assertThat(last(room, 0).timeLeft()).contains(Duration.ofSeconds(10));
            assertThat(restored(room).messagesFor(0, 0)).isEqualTo(room.messagesFor(0, 0));
        }
    }

    @Test
    void aHostThatIsAlwaysLateGetsOnByOneStepForEachTwoCalls() {
        Room late = ASKED;
        Room restoring = ASKED;
        for (int call = 1; call <= 8; call++) {
            late = late.tick(call * DAY);
            restoring = Rooms.tickOnTime(restored(restoring));

            assertThat(List.of(round(late).moveCount(), round(restoring).moveCount()))
                    .containsOnly(call / 2);
        }
    }

    @Test
    void theGraceCanBeSetAndIsStored() {
        Room room = deal(Room.of(MATGO, RoomSettings.standard().withGrace(Duration.ofMinutes(1))), CARDS)
                .tick(5_000);

        assertThat(round(room.tick(75_000)).moveCount()).isOne();
        assertThat(round(room.tick(75_001)).moveCount()).isZero();
        assertThat(restored(room).settings().grace()).hasMinutes(1);
    }

    @Test
    void anAnswerIsTakenUntilATickHasTimedItsSeatOut() {
        for (long late : List.of(15_000L, 20_000L, DAY)) {
            assertThat(last(send(ASKED, 0, "play 1G", late), 1).kind()).isEqualTo(MessageKind.MOVED);
        }
        assertRefused(() -> ASKED.tick(15_000).receive(0, "play 1G", 0, 15_001), "play 1G");
    }

    @Test
    void aMoveForALaterStepTellsNothingOfWhatATimeoutWouldShow() {
        for (String move : List.of("play 2T", "take 12G", "stop")) {
            assertThat(catchThrowableOfType(IllegalMoveException.class, () -> ASKED.receive(1, move, 1, 15_000))
                            .code())
                    .isEqualTo("stale-step");
        }
    }

    @Test
    void lateAnswersOfHoldersAreTakenToo() {
        Room withinTheGrace = send(send(OPENING, 1, "playon", 7_000), 2, "playon", 8_000);
        Room afterAnOutage = send(OPENING, 1, "playon", DAY);

        assertThat(history(withinTheGrace.tick(8_001))).isEqualTo("[1 playon, 2 playon]");
        assertThat(afterAnOutage.deadline()).hasValue(DAY + 5_000);
        assertThat(kinds(afterAnOutage.messagesFor(1, 1))).isEqualTo("table-changed answer-noted");
    }

    @Test
    void anOutageOpensTheClaimsAgain() {
        Room dealt = deal(Room.of(FOUR), "1G / 2P / 1P 1Q / 7P / 3P / 4P");
        Room discarded = send(send(dealt, 0, "draw", 0), 0, "discard 1G", 0);

        assertThat(history(send(discarded, 2, "ppong", DAY))).endsWith("2 ppong]");
        assertThat(refusal(discarded, 1, "draw", DAY)).isEqualTo("must-wait");
    }

    @Test
    void theFirstInputToARestoredRoomStartsTheQuestionAgain() {
        Room room = restored(ASKED);

        assertThat(room.tick(14_000)).isSameAs(room);
        assertThat(room.tick(15_000).deadline()).hasValue(25_000);
        assertThat(room.leave(1, 14_000).deadline()).hasValue(24_000);
        assertThat(restored(room.tick(15_000)).deadline()).hasValue(25_000);
        assertThat(send(room, 0, "play 1G", 14_000)).isEqualTo(send(ASKED, 0, "play 1G", 14_000));
        assertThat(round(room.restartClock(5_000).tick(15_000)).moveCount()).isOne();
    }

    @Test
    void aPrivateAnswerToARestoredRoomShowsOthersNothing() {
        Room silent = restored(OPENING).tick(5_000);
        Room answered = send(restored(OPENING), 1, "playon", 1_000).tick(5_000);

        assertThat(answered.messagesFor(0, 0)).isEqualTo(silent.messagesFor(0, 0));
        assertThat(answered.deadline()).hasValue(10_000);
    }

    @Test
    void aClockThatGoesBackALittleStandsStill() {
        assertThat(ASKED.tick(0)).isSameAs(ASKED);
        assertThat(send(ASKED, 0, "play 1G", 0).deadline()).hasValue(15_000);
    }

    @Test
    void aNewClockKeepsTheTimeThatWasLeft() {
        Room room = ASKED.leave(1, 12_000).tick(-DAY);

        assertThat(room.deadline()).hasValue(-DAY + 3_000);
        assertThat(restored(room).deadline()).hasValue(-DAY + 3_000);
        assertThat(round(room.tick(-DAY + 3_000)).moveCount()).isOne();
    }

    @Test
    void oneAbsurdTimeStampFreezesNothing() {
        for (long absurd : List.of(1_798_000_000_000_000L, Long.MAX_VALUE, Long.MIN_VALUE + 1)) {
            Room room = ASKED.tick(absurd).tick(6_000);

            assertThat(history(room)).isEqualTo("[]");
            assertThat(room.deadline()).hasValue(16_000);
        }
    }

    @Test
    void aCallThatChangesNothingIsNoInput() {
        Room between = Room.of(MATGO).setPurse(0, 5, 0).seatBot(1, 0).leave(0, 0);

        assertThat(List.of(
                        between.tick(DAY),
                        between.tick(-DAY),
                        between.playOut(1),
                        between.restartClock(1),
                        between.leave(0, 1),
                        between.leave(1, 1),
                        between.comeBack(1, 1),
                        between.seatBot(1, 1),
                        between.setPurse(0, 5, 1)))
                .allSatisfy(room -> assertThat(room).isSameAs(between));
        assertThat(ASKED.comeBack(0, 6_000)).isSameAs(ASKED);
    }

    @Test
    void aSeatLeavesAHundredTimesBetweenTwoDeals() {
        Room room = ASKED;
        for (int flap = 0; flap < 300; flap++) {
            room = room.leave(1, 5_000).comeBack(1, 5_000);
        }

        assertThat(room.inputNumber()).isEqualTo(ASKED.inputNumber() + 200);
        assertThat(restored(room).leave(1, 5_000).away()).isEmpty();
        assertThat(room.leave(0, 5_000).away()).containsExactly(0);
        assertThat(deal(Rooms.playOut(room), CARDS).leave(1, 0).away()).containsExactly(1);
    }

    @Test
    void nobodyIsDealtInWhileTheyAreAway() {
        Room room = Room.of(MATGO).leave(1, 0);

        assertThat(room.canDeal()).isFalse();
        assertRefused(() -> room.deal(new SeededRandom(1), 0), "the person in seat 1 is away");
        assertRefused(() -> room.commit(new SeededRandom(1), 0), "the person in seat 1 is away");
        assertThat(List.of(room.comeBack(1, 0), room.seatBot(1, 0))).allMatch(Room::canDeal);
        assertThat(Room.of(MATGO)
                        .commit(new SeededRandom(1), 0)
                        .leave(1, 0)
                        .deal(0)
                        .deadline())
                .isPresent();
    }

    @Test
    void aRoomSaysWhyItCannotDeal() {
        RoomSettings oneRound =
                RoomSettings.standard().withStart(MatchStart.standard().withLength(1));

        assertThat(Room.of(MATGO).dealObstacle()).isEmpty();
        assertThat(List.of(
                        ASKED,
                        Room.of(MATGO).commit(new SeededRandom(1), 0),
                        Room.of(FOUR, oneRound).deal(new SeededRandom(1), 0).playOut(0),
                        Room.of(MATGO).bookLeaving(0, 0),
                        Room.of(MATGO).setPurse(0, 5, 0),
                        Room.of(MATGO).leave(0, 0)))
                .map(room -> room.dealObstacle().orElseThrow())
                .containsExactly(DealObstacle.values());
    }
}
