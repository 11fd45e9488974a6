package io.github.hwatu.room;

import static io.github.hwatu.room.Rooms.deal;
import static io.github.hwatu.room.Rooms.history;
import static io.github.hwatu.room.Rooms.kinds;
import static io.github.hwatu.room.Rooms.last;
import static io.github.hwatu.room.Rooms.refusal;
import static io.github.hwatu.room.Rooms.round;
import static io.github.hwatu.room.Rooms.send;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.testing.SeededRandom;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpeningTest {
    private static final String TWO_HOLDERS = "3P / 1G 1T 1P 1Q / 2Y 2T 2P 2Q / 5P / 6P";
    private static final Room ROOM = deal(Room.of(GO_STOP.withForfeits(true)), TWO_HOLDERS);

    @Test
    void everyHolderIsAskedAtOnceAndNobodyIsToMove() {
        assertThat(last(ROOM, 0).allowedMoves()).isEmpty();
        assertThat(last(ROOM, 1).allowedMoves()).hasToString("[chongtong, playon]");
        assertThat(last(ROOM, 2).allowedMoves()).hasToString("[chongtong, playon]");
        assertThat(last(ROOM, 0).toJson()).contains("\"seatToMove\":null").doesNotContain("asked", "chongtong");
    }

    @Test
    void anAnswerChangesNothingThatOthersGet() {
        Room away = ROOM.leave(2, 0);
        Room answered = send(away, 2, "playon", 3_000);

        assertThat(last(answered, 2).kind()).isEqualTo(MessageKind.ANSWER_NOTED);
        assertThat(last(answered, 2).allowedMoves()).isEmpty();
        assertThat(answered.deadline()).hasValue(5_000);
        assertThat(answered.away()).containsExactly(2);
        for (int other : List.of(Round.NO_SEAT, 0, 1)) {
            assertThat(answered.leave(0, 1_000).messagesFor(other, 0))
                    .isEqualTo(away.leave(0, 1_000).messagesFor(other, 0));
        }
    }

    @Test
    void anAnswerIsAcknowledgedUnderTheNextNumberOfItsOwnStream() {
        long seen = last(ROOM, 2).number();

        assertThat(send(ROOM, 2, "playon", 3_000).messagesFor(2, seen))
                .map(Message::number)
                .containsExactly(seen + 1);
    }

    @Test
    void theLeaderAnswersInPrivateLikeAnyOtherHolder() {
        Room room = deal(Room.of(MATGO), "1G 1T 1P 1Q / 3P / 5P / 6P");
        Room answered = send(room, 0, "playon", 3_000);

        assertThat(last(answered, 0).kind()).isEqualTo(MessageKind.ANSWER_NOTED);
        assertThat(answered.messagesFor(1, 0)).isEqualTo(room.messagesFor(1, 0));
        assertThat(history(answered.tick(5_000))).isEqualTo("[0 playon]");
    }

    @Test
    void theAnswersAreAppliedInTheRulesOrderAsItEnds() {
        Room room = send(send(ROOM, 2, "playon", 1), 1, "playon", 2).tick(5_000);

        assertThat(history(room)).isEqualTo("[1 playon, 2 playon]");
        assertThat(kinds(room.messagesFor(0, 0))).isEqualTo("dealt pause-ended moved moved");
        assertThat(room.deadline()).hasValue(15_000);
    }

    @Test
    void aSilentHolderSaysChongtongAndTheStandInAnswersForOneThatIsAway() {
        Room room =
                ROOM.withGoStopStandIn(view -> GoStopMove.playOn()).leave(1, 0).tick(5_000);

        assertThat(history(room)).isEqualTo("[1 playon, 2 chongtong]");
    }

    @Test
    void aHolderWhoLeavesOnlyAsItEndsWasSilent() {
        Room room = ROOM.withGoStopStandIn(view -> GoStopMove.playOn()).leave(1, 5_000);

        assertThat(history(room)).isEqualTo("[1 chongtong]");
    }

    @Test
    void everyOtherMoveGetsOneRefusal() {
        for (String move : List.of("forfeit", "play 3P", "play 12G", "stop", "join")) {
            assertThat(List.of(refusal(ROOM, 0, move, 0), refusal(ROOM, 1, move, 0)))
                    .containsOnly("must-wait");
        }
        assertThat(refusal(ROOM, 0, "chongtong", 0)).isEqualTo("must-wait");
        assertThat(refusal(send(ROOM, 1, "playon", 0), 1, "chongtong", 0)).isEqualTo("must-wait");
        assertThat(catchThrowableOfType(IllegalMoveException.class, () -> ROOM.receive(1, "playon", 9, 0))
                        .code())
                .isEqualTo("must-wait");
    }

    @Test
    void anAnswerFromNoSeatIsRefusedAsSuch() {
        assertThat(List.of(refusal(ROOM, -1, "playon", 0), refusal(ROOM, 3, "playon", 0)))
                .containsOnly("no-such-seat");
    }

    @Test
    void aRoundThatIsOverAsItIsDealtEndsAtOnce() {
        Room room = deal(Room.of(MATGO), "2P / 3P / 1G 1T 1P 1Q / 6P");

        assertThat(kinds(room.messagesFor(0, 0))).isEqualTo("dealt round-ended");
        assertThat(room.canDeal()).isTrue();
    }

    @Test
    void inGwangpalgiItComesOnceThreeAreIn() {
        Room asking = Room.of(GwangpalgiRules.forPlayers(4)).deal(new SeededRandom(1), 0);
        Room three = send(send(asking, 1, "join", 100), 2, "join", 200);

        assertThat(asking.deadline()).hasValue(10_000);
        assertThat(three.deadline()).hasValue(5_200);
        assertThat(last(three, 3).view().orElseThrow().seatToMove()).isEqualTo(Round.NO_SEAT);
        assertThat(last(three.tick(5_200), 3).view()).contains(round(three).viewFor(3));
    }
}
