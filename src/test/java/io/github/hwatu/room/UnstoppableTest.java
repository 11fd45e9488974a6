package io.github.hwatu.room;

import static io.github.hwatu.room.Rooms.kinds;
import static io.github.hwatu.room.Rooms.last;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.card.Warning;
import io.github.hwatu.catalog.Carry;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.testing.SeededRandom;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Wording;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A room that has accepted its settings can finish its round, whatever the round comes to or a stand-in does. */
class UnstoppableTest {
    private static final RoomSettings HUGE = RoomSettings.standard().withStakes(Stakes.of(999_999_999));
    private static final Rules RICH = Games.withSettings(
            MATGO,
            List.of(
                    "go-doubling=first",
                    "nagari-cap=1024",
                    "missions=on",
                    "sets=a x16 1P 1Q / b x16 2P 2Q / c 100 3P 3Q / d 100 4P 4Q / e 100 5P 5Q / f 100 6P 6Q"
                            + " / g 100 7P 7Q / h 100 8P 8Q"));

    /** A room that has got to this state by rounds that it has forgotten. */
    private static Room after(Rules rules, RoomSettings settings, UnaryOperator<Table> past) {
        Table table = Table.first(new Setup(rules, settings), JournalVersion.CURRENT);
        return Room.startingWith(new Chapter(past.apply(table.with(Clock.at(0, false))), 1, CheckedLines.NO_CHECK));
    }

    private static Room afterTenNagari(RoomSettings settings) {
        return after(RICH, settings, table -> table.with(table.progress.carrying(new Carry(0, 10, 0, List.of(), 0))));
    }

    private static Room playedOut(Room room, long seed) {
        return room.withGoStopStandIn(GoStopBots.random(seed))
                .seatBot(0, 0)
                .seatBot(1, 0)
                .deal(new SeededRandom(seed), 0)
                .playOut(0);
    }

    private static final long SEED_OF_A_HUGE_WIN = LongStream.range(0, 5_000)
            .filter(seed -> playedOut(afterTenNagari(RoomSettings.standard()), seed).totals().stream()
                    .anyMatch(points -> points > Long.MAX_VALUE / 999_999_999))
            .findFirst()
            .orElseThrow();

    private static List<String> codes(Room room) {
        return room.warnings().stream().map(Warning::code).toList();
    }

    private static void assertIsVoid(Room room) {
        List<Message> messages = room.messagesFor(0, 0);
        Message end = last(room, 0);

        assertThat(codes(room)).containsExactly("round-uncountable");
        assertThat(kinds(messages)).endsWith("stood-in voided");
        assertThat(messages)
                .allSatisfy(message ->
                        assertThat(Message.fromJson(message.toJson())).isEqualTo(message));
        assertThat(end.recordMatches(messages)).isTrue();
        assertThat(room.settlement()).isEmpty();
        assertThat(Room.restore(room.journal()).messagesFor(0, 0)).isEqualTo(messages);
    }

    private static Message askedLast(Room room) {
        return List.of(0, 1).stream()
                .flatMap(seat -> room.messagesFor(seat, 0).stream())
                .filter(message -> message.view()
                        .filter(view -> view.legalMoves().contains(GoStopMove.stop()))
                        .isPresent())
                .reduce((one, other) -> one.number() > other.number() ? one : other)
                .orElseThrow();
    }

    @Test
    void aRoundWhoseCoinsCannotBeCountedIsVoid() {
        Room room = playedOut(afterTenNagari(HUGE), SEED_OF_A_HUGE_WIN);

        assertIsVoid(room);
        assertThat(room.totals()).containsOnly(0L);
        assertThat(askedLast(room).ifStopped()).isEmpty();

        Room next = room.deal(new SeededRandom(1), 0);
        assertThat(next.warnings()).isEmpty();
        assertThat(((GoStopRound) Rooms.round(next)).start().nagari()).isEqualTo(10);
    }

    @Test
    void itsReceiptNamesNoWinner() {
        RoundRecord record = Records.read(Records.writeSealed(
                playedOut(afterTenNagari(HUGE), SEED_OF_A_HUGE_WIN).record().orElseThrow()));

        assertThat(record.round().isOver()).isTrue();
        assertThat(Wording.english().receipt(record))
                .isEqualTo("The round is void, so nobody wins or loses anything.\n");
        assertThat(Wording.korean().receipt(record)).contains("무효");
    }

    @Test
    void withPursesTheSameRoundIsPaid() {
        Room room = playedOut(afterTenNagari(HUGE).setPurse(0, 500, 0).setPurse(1, 500, 0), SEED_OF_A_HUGE_WIN);

        assertThat(room.warnings()).isEmpty();
        assertThat(room.purses()).containsExactlyInAnyOrder(0L, 1_000L);
        assertThat(askedLast(room).ifStopped()).isEqualTo(room.settlement());
        assertThat(Wording.english().receipt(room.record().orElseThrow())).contains("+500");
    }

    @Test
    void aRoundIsVoidTooIfATotalCannotBeCounted() {
        List<Long> totals = List.of(Long.MAX_VALUE, Long.MAX_VALUE);
        Room room = playedOut(
                after(RICH, RoomSettings.standard(), table -> table.with(table.seats.withMoney(totals, List.of()))),
                SEED_OF_A_HUGE_WIN);

        assertIsVoid(room);
        assertThat(room.totals()).isEqualTo(totals);
        assertThat(askedLast(room).ifStopped()).isEmpty();
    }

    @Test
    void theStandardStandInsCopeWithSuchAmounts() {
        for (long seed = 0; seed < 20; seed++) {
            Room room = afterTenNagari(HUGE).seatBot(0, 0).seatBot(1, 0).deal(new SeededRandom(seed), 0);

            assertThat(codes(room.playOut(0))).doesNotContain("stand-in-failed");
        }
    }

    @Test
    void aStandInThatThrowsMakesTheDefaultMove() {
        Room asked = Rooms.tickOnTime(Rooms.deal(Room.of(MATGO), "1G / 2T / 1P / 12G"))
                .withGoStopStandIn(view -> {
                    throw new IllegalStateException("no idea");
                });
        Room moved = Rooms.tickOnTime(asked);

        assertThat(Rooms.round(moved).history().get(0).move())
                .isEqualTo(Rooms.round(asked).defaultMove().orElseThrow());
        assertThat(moved.warnings())
                .singleElement()
                .asString()
                .contains("IllegalStateException \"no idea\"", "UnstoppableTest");
        assertThat(Room.restore(moved.journal())).isEqualTo(moved);
    }

    @Test
    void soDoesOneThatFailsInAnyOtherWayAndTheHostHearsOfItOnce() {
        Room dealt = Rooms.deal(Room.of(MATGO), "1G / 2T / 1P / 12G");
        Room unfinished = dealt.withGoStopStandIn(view -> {
            throw new AssertionError();
        });

        Room mute = dealt.withGoStopStandIn(view -> null);

        assertThat(codes(dealt.withGoStopStandIn(view -> GoStopMove.stop()).playOut(0)))
                .containsOnly("stand-in-failed");
        for (Room room : List.of(unfinished.playOut(0), mute.playOut(0))) {
            assertThat(room.settlement()).isPresent();
            assertThat(codes(room)).containsExactly("stand-in-failed");
        }
    }

    @Test
    void aStandInThatThrowsMakesNoClaim() {
        PpongBot undecided = new PpongBot() {
            @Override
            public PpongMove choose(PpongView view) {
                return PpongBots.random(1).choose(view);
            }

            @Override
            public boolean claims(PpongView view) {
                throw new UnsupportedOperationException();
            }
        };
        Room room = Room.of(FOUR)
                .withPpongStandIn(undecided)
                .deal(new SeededRandom(1), 0)
                .playOut(0);
        Round<?> round = Rooms.round(room);

        assertThat(round.isOver()).isTrue();
        assertThat(round.history()).noneMatch(made -> made.move().equals(PpongMove.ppong()));
        assertThat(codes(room)).containsExactly("stand-in-failed");
    }
}
