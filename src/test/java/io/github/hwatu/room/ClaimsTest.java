package io.github.hwatu.room;

import static io.github.hwatu.room.Rooms.deal;
import static io.github.hwatu.room.Rooms.history;
import static io.github.hwatu.room.Rooms.last;
import static io.github.hwatu.room.Rooms.refusal;
import static io.github.hwatu.room.Rooms.send;
import static io.github.hwatu.testing.Tables.FOUR;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongView;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClaimsTest {
    private static final RoomSettings COLLECTED = RoomSettings.standard().withCollectedClaims(true);

    /** Seat 0 has discarded 1G at time 100, and seats 2 and 3 can claim it. */
    private static Room discarded(RoomSettings settings) {
        Room room = Room.of(FOUR.withDecks(2), settings)
                .withPpongStandIn(view -> view.legalMoves().get(0));
        return send(send(deal(room, "1G / 2P / 1P 1P / 1Q 1Q / 3P / 4P"), 0, "draw", 0), 0, "discard 1G", 100);
    }

    @Test
    void theNextSeatWaitsAndItsTimeStartsAsThePauseEnds() {
        Room room = discarded(RoomSettings.standard());

        assertThat(room.deadline()).hasValue(2_100);
        assertThat(refusal(room, 1, "draw", 2_099)).isEqualTo("must-wait");
        assertThat(last(room, 1).allowedMoves()).isEmpty();
        assertThat(last(room.tick(2_100), 1).allowedMoves()).hasToString("[draw]");
        assertThat(room.tick(2_500).deadline()).hasValue(12_500);
        assertThat(history(send(room, 1, "draw", 2_100))).endsWith("1 draw]");
    }

    @Test
    void theFirstClaimIsAppliedAtOnceAndALateOneIsRefused() {
        Room room = discarded(RoomSettings.standard());

        assertThat(last(room, 3).allowedMoves()).hasToString("[ppong]");
        assertThat(history(send(room, 3, "ppong", 200))).endsWith("3 ppong]");
        assertThat(send(room, 3, "ppong", 200).deadline()).hasValue(10_200);
        assertThat(refusal(room, 3, "ppong", 2_100)).isEqualTo("claim-too-late");
        assertThat(last(room.tick(2_100), 3).allowedMoves()).isEmpty();
    }

    @Test
    void collectedClaimsAreSecretUntilTheClaimOrderDecides() {
        Room room = discarded(COLLECTED).leave(3, 100);
        Room both = send(send(room, 3, "ppong", 200), 2, "ppong", 300);

        assertThat(both.messagesFor(1, 0)).isEqualTo(room.messagesFor(1, 0));
        assertThat(refusal(both, 2, "ppong", 400)).isEqualTo("must-wait");
        assertThat(history(both.tick(2_100))).endsWith("discard 1G, 2 ppong]");
        assertThat(both.tick(2_100).messagesFor(1, 0))
                .isEqualTo(send(room, 2, "ppong", 300).tick(2_100).messagesFor(1, 0));
    }

    @Test
    void aStandInClaimsAsThePauseEndsIfNoPersonHas() {
        Room room = discarded(COLLECTED).leave(2, 100);

        assertThat(room.deadline()).hasValue(2_100);
        assertThat(history(room.tick(2_100))).endsWith("2 ppong]");
        assertThat(history(send(room, 3, "ppong", 200).tick(2_100))).endsWith("discard 1G, 3 ppong]");
    }

    @Test
    void aClaimThatIsAwardedTakesThePlaceOfTheEndOfThePause() {
        Room room = discarded(COLLECTED);

        for (Room claimed : List.of(send(room, 2, "ppong", 200), room.leave(2, 200))) {
            assertThat(last(claimed.tick(2_100), 0).move()).contains(PpongMove.ppong());
        }
    }

    @Test
    void aStandInThatPassedCannotClaimOnItsTurn() {
        PpongBot late = new PpongBot() {
            @Override
            public PpongMove choose(PpongView view) {
                return PpongMove.ppong();
            }

            @Override
            public boolean claims(PpongView view) {
                return false;
            }
        };
        Room room = deal(Room.of(FOUR).withPpongStandIn(late).seatBot(1, 0), "1G / 1P 1Q / 2P / 5P / 3P / 4P");

        assertThat(history(send(send(room, 0, "draw", 0), 0, "discard 1G", 0)
                        .tick(2_000)
                        .tick(3_000)))
                .endsWith("1 draw]");
    }

    @Test
    void theStandInDrawsThoughPeopleLetTheirClaimsPass() {
        Room room = discarded(RoomSettings.standard()).leave(1, 100).tick(2_100).tick(3_100);

        assertThat(history(room)).endsWith("1 draw]");
        assertThat(room.warnings()).isEmpty();
    }

    @Test
    void theStandInChoosesTheDiscardOfAPlayerWhoIsLate() {
        Room room = Room.of(FOUR).withPpongStandIn(view -> PpongMove.parse("discard 1G"));
        room = send(deal(room, "1G 5P 5Q 6P 6Q / 2P / 1P 1Q / 7P / 3P / 6T"), 0, "draw", 0);

        assertThat(history(room.tick(10_000))).endsWith("0 discard 1G]");
    }

    @Test
    void aWithdrawalLeavesThePauseAndItsClaimsAlone() {
        Room room = deal(Room.of(FOUR, COLLECTED), "1G 5P 5Q 6P 6Q / 2P / 1P 1Q / 7P / 3P / 6T");
        room = send(send(send(room, 0, "draw", 0), 0, "discard 1G bagaji", 0), 2, "ppong", 100);
        room = send(room, 0, "withdraw", 1_900);

        assertThat(room.deadline()).hasValue(2_000);
        assertThat(history(room.tick(2_000))).endsWith("0 withdraw, 2 ppong]");
    }
}
