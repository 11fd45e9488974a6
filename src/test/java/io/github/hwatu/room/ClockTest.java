package io.github.hwatu.room;

import static io.github.hwatu.room.Rooms.deal;
import static io.github.hwatu.room.Rooms.history;
import static io.github.hwatu.room.Rooms.last;
import static io.github.hwatu.room.Rooms.playOut;
import static io.github.hwatu.room.Rooms.refusal;
import static io.github.hwatu.room.Rooms.round;
import static io.github.hwatu.room.Rooms.send;
import static io.github.hwatu.room.Rooms.tickOnTime;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.testing.SeededRandom;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClockTest {
    private static final String CARDS = "1G / 2T / 1P / 12G";

    /** Seat 0 is asked from 5,000 until 15,000. */
    private static final Room ASKED = deal(Room.of(MATGO), CARDS).tick(5_000);

    @Test
    void thereIsNoDeadlineBetweenRoundsAndAnEarlyTickDoesNothing() {
        assertThat(Room.of(MATGO).deadline()).isEmpty();
        assertThat(playOut(ASKED).deadline()).isEmpty();
        assertThat(ASKED.deadline()).hasValue(15_000);
        assertThat(ASKED.tick(14_999)).isSameAs(ASKED);
    }

    @Test
    void playOutMakesTheMovesThatTicksInTimeWouldHave() {
        Room over = ASKED.playOut(6_000);

        assertThat(history(over)).isEqualTo(history(playOut(ASKED)));
        assertThat(over.inputNumber()).isEqualTo(ASKED.inputNumber() + 1);
        assertThat(Room.restore(over.journal()).messagesFor(0, 0)).isEqualTo(over.messagesFor(0, 0));
    }

    @Test
    void timeMayStartAndEndAnywhere() {
        for (long start : List.of(Long.MIN_VALUE, Long.MAX_VALUE - 1)) {
            Room room = Room.of(MATGO).deal(new SeededRandom(1), start).tick(Long.MAX_VALUE);
            assertThat(history(room)).isEqualTo("[]");
            room = playOut(room);
            Message first = room.messagesFor(0, 0).get(0);

            assertThat(round(room).isOver()).isTrue();
            assertThat(Room.restore(room.journal())).isEqualTo(room);
            assertThat(Message.fromJson(first.toJson()).time()).isEqualTo(start);
        }
    }

    @Test
    void theStandInTakesATurnWhoseTimeIsUp() {
        Message told = last(ASKED.tick(15_000), 1);

        assertThat(told.kind()).isEqualTo(MessageKind.STOOD_IN);
        assertThat(told.move())
                .contains(GoStopBots.quick().choose((GoStopView) round(ASKED).viewFor(0)));
        assertThat(told.timeLeft()).contains(Duration.ofSeconds(10));
    }

    @Test
    void goOrStopGetsTheDefaultMoveUnlessTheSeatIsAway() {
        GoStopBot bold = view -> view.legalMoves().get(0);
        Room room = Room.of(MATGO)
                .withGoStopStandIn(bold)
                .deal(new SeededRandom(2), 0)
                .tick(5_000);
        while (!round(room).defaultMove().orElseThrow().equals(GoStopMove.stop())) {
            room = send(
                    room,
                    round(room).seatToMove(),
                    round(room).defaultMove().orElseThrow().toString(),
                    5_000);
        }
        int seat = round(room).seatToMove();

        assertThat(history(room.tick(15_000))).endsWith(seat + " stop]");
        assertThat(history(room.leave(seat, 5_000).tick(6_000))).endsWith(seat + " go]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"forfeit", "flip"})
    void aStandInNeverForfeitsAndAnIllegalChoiceGivesWayToTheDefault(String choice) {
        Room room = deal(Room.of(MATGO.withForfeits(true)).withGoStopStandIn(view -> GoStopMove.parse(choice)), CARDS);

        assertThat(history(room.tick(5_000).tick(15_000))).isEqualTo("[0 play 1G]");
    }

    @Test
    void threeTimeoutsInARowSendASeatAwayAndItsOwnMoveBringsItBack() {
        Room room = untilTimedOut(untilTimedOut(ASKED));
        assertThat(room.away()).isEmpty();
        assertThat(untilTimedOut(moveOf(0, untilAsked(room))).away()).isEmpty();

        Room away = untilAsked(untilTimedOut(room));
        assertThat(last(away, 1).away()).containsExactly(0);
        assertThat(last(away, 1).timeLeft()).contains(Duration.ofSeconds(1));
        assertThat(moveOf(0, away).away()).isEmpty();
    }

    private static Room untilTimedOut(Room room) {
        return tickOnTime(untilAsked(room));
    }

    private static Room untilAsked(Room room) {
        return round(room).seatToMove() == 0 ? room : untilAsked(moveOf(1, room));
    }

    private static Room moveOf(int seat, Room room) {
        return send(
                room,
                seat,
                round(room).defaultMove().orElseThrow().toString(),
                last(room, seat).time());
    }

    @Test
    void leavingAndComingBackWinNoTime() {
        assertThat(ASKED.leave(0, 6_000).deadline()).hasValue(7_000);
        assertThat(ASKED.leave(0, 14_500).deadline()).hasValue(15_000);
        assertThat(ASKED.leave(1, 6_000).deadline()).hasValue(15_000);
        assertThat(ASKED.leave(0, 6_000).comeBack(0, 6_500).deadline()).hasValue(15_000);
        assertThat(ASKED.leave(0, 6_000).comeBack(0, 6_500).away()).isEmpty();
        assertThat(ASKED.comeBack(0, 6_000).messagesFor(0, 2)).isEmpty();
    }

    @Test
    void afterARestartTheSeatToMoveHasItsFullTimeAgain() {
        Room room = Room.restore(ASKED.journal()).restartClock(900_000);

        assertThat(history(room)).isEqualTo("[]");
        assertThat(room.deadline()).hasValue(910_000);
        assertThat(last(room, 0).timeLeft()).contains(Duration.ofSeconds(10));
    }

    @Test
    void aBotsSeatTakesNoMoveAndChangesHandsOnlyBetweenRounds() {
        Room room = deal(Room.of(MATGO).seatBot(0, 0), CARDS).tick(5_000);

        assertThat(room.deadline()).hasValue(6_000);
        assertThat(refusal(room, 0, "play 1G", 5_000)).isEqualTo("seat-has-bot");
        assertThat(room.leave(0, 5_000).comeBack(0, 5_000).bots()).containsExactly(0);
        assertThatIllegalStateException().isThrownBy(() -> room.seatPerson(0, 5_000));
        assertThat(playOut(room).seatPerson(0, 0).bots()).isEmpty();
    }

    @Test
    void aMoveBeforeTheDealOrForNoSeatIsRefused() {
        assertThat(catchThrowableOfType(
                                IllegalMoveException.class, () -> Room.of(MATGO).receive(0, "stop", 0, 0))
                        .code())
                .isEqualTo("not-dealt");
        assertThat(refusal(ASKED, 2, "stop", 0)).isEqualTo("no-such-seat");
        assertThat(refusal(playOut(ASKED), 0, "stop", 0)).isEqualTo("round-over");
        assertUnreadable(() -> send(ASKED, 0, "draw", 0), 0, "no move of this game");
        assertRefused(() -> ASKED.leave(2, 0), "the seat");
    }

    @Test
    void eachDurationCanBeSetButNotToNonsense() {
        RoomSettings settings = RoomSettings.standard()
                .withOpening(Duration.ZERO)
                .withTimeToAnswer(Duration.ofMinutes(1))
                .withStandInDelay(Duration.ofMillis(30));
        Room room = deal(Room.of(MATGO, settings), CARDS);

        assertThat(room.deadline()).hasValue(60_000);
        assertThat(room.leave(0, 0).deadline()).hasValue(30);
        assertRefused(() -> settings.withTimeToAnswer(Duration.ZERO), "the time to answer", "from 1 ms");
        assertRefused(() -> settings.withOpening(Duration.ofNanos(1)), "whole milliseconds");
        assertRefused(() -> settings.withTimeToClaim(Duration.ofSeconds(Long.MAX_VALUE)), "365 days");
        assertRefused(() -> settings.withGrace(Duration.ofMillis(-1)), "the grace");
        assertRefused(() -> settings.withStandInDelay(Duration.ofMillis(-1)), "the stand-in's delay");
    }
}
