package io.github.hwatu.room;

import static io.github.hwatu.room.NewSeat.newcomer;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Round;
import io.github.hwatu.testing.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A table that does not deal keeps only its last inputs, and refuses none. */
class IdleTableTest {
    private static final TableChange ANOTHER_NEWCOMER =
            TableChange.to(MATGO, List.of(NewSeat.from(0), newcomer().withPurse(500)));
    private static final TableChange THE_SAME = TableChange.to(MATGO, List.of(NewSeat.from(0), NewSeat.from(1)));

    private Room room = Room.of(MATGO).setPurse(0, 9_000, 0).setPurse(1, 9_000, 0);
    private final StringBuilder appended = new StringBuilder(room.journal());

    private void take(int times, UnaryOperator<Room> input) {
        for (int each = 0; each < times; each++) {
            Room next = input.apply(room);
            appended.append(next.journalSince(room.inputNumber()));
            room = next;
        }
    }

    private void playARound() {
        take(1, before -> Rooms.allBack(before.deal(new SeededRandom(1), 0).playOut(0)));
    }

    private static Room renamed(Room before) {
        return before.setName(0, "P" + before.inputNumber(), 0);
    }

    private void assertRestores() {
        for (Room restored : List.of(Room.restore(appended.toString()), Room.restore(room.journal()))) {
            assertThat(restored).isEqualTo(room);
            assertThat(restored.messagesFor(0, 0)).isEqualTo(room.messagesFor(0, 0));
            assertThat(restored.presentFor(0, 0)).isEqualTo(room.presentFor(0, 0));
        }
    }

    @Test
    void itKeepsItsLastThousandInputsAndAtMostAsManyAgain() {
        for (int changes : List.of(2_998, 1, 2_500)) {
            take(changes, before -> before.changeTable(ANOTHER_NEWCOMER, 0));
            long last = room.inputNumber();

            assertThat(room.journal().lines().filter(line -> line.startsWith("+")))
                    .hasSizeBetween(1_000, 2_000);
            assertThat(room.journalSince(last - 1_000)).hasLineCount(1_000);
            assertThat(room.movementsSince(last - 1_000)).hasSize(2_000);
            assertRefused(() -> room.movementsSince(last - 2_001), "the input's number");
        }
        assertThat(room.inputNumber()).isEqualTo(5_501);
        assertRestores();
    }

    @Test
    void aViewerWhoIsFurtherBehindStartsAfresh() {
        take(2_500, before -> before.changeTable(ANOTHER_NEWCOMER, 0));

        for (int viewer : List.of(0, Round.NO_SEAT)) {
            List<Message> all = room.messagesFor(viewer, 1);
            assertThat(all.get(0).kind()).isEqualTo(MessageKind.AFRESH);
            assertThat(all)
                    .map(Message::number)
                    .isEqualTo(IntStream.rangeClosed(1_000, 2_502)
                            .mapToObj(Long::valueOf)
                            .toList());
            assertThat(room.messagesFor(viewer, 1_000)).isEqualTo(all.subList(1, all.size()));
        }
    }

    @Test
    void theWholeStoryIsStillInWhatWasAppended() {
        take(2_500, IdleTableTest::renamed);
        List<Message> story = new ArrayList<>();
        Room.replay(appended.toString(), story::add);

        assertThat(story).hasSize(2_502).allMatch(message -> message.kind() == MessageKind.TABLE_CHANGED);
    }

    @Test
    void aFinishedRoundIsForgottenButForItsRecordAndPlayGoesOn() {
        playARound();
        Room justOver = room;
        take(900, IdleTableTest::renamed);
        assertThat(room.settlement()).isPresent().isEqualTo(justOver.settlement());

        take(1_200, IdleTableTest::renamed);
        assertThat(room.round()).isEmpty();
        assertThat(room.record()).isEqualTo(justOver.record());
        assertThat(room.totals()).isEqualTo(justOver.totals());
        assertRestores();

        playARound();
        assertThat(room.roundNumber()).isEqualTo(2);
        assertRestores();
    }

    @Test
    void aChangeThatOnlyFollowsALeaverMayBeTheFirstThatIsKept() {
        take(998, before -> before.changeTable(ANOTHER_NEWCOMER, 0));
        take(1, before -> before.changeTable(THE_SAME, 0));
        take(1_000, IdleTableTest::renamed);

        assertThat(room.journal()).contains("after 1000 ").containsPattern("\\+1001 0 table .*seat from 1");
        assertRestores();
    }

    /** What a room that was restored from the short journal takes, the long one must replay. */
    @Test
    void anyInputsRestoreFromEitherJournal() {
        Random random = new Random(1);
        playARound();
        for (int restart = 0; restart < 6; restart++) {
            take(2_000, before -> anyInput(before, random));
            assertRestores();
            room = Room.restore(room.journal());
        }
        assertThat(room.inputNumber()).isGreaterThan(3_000);
    }

    private static Room anyInput(Room before, Random random) {
        int seat = random.nextInt(2);
        return switch (random.nextInt(8)) {
            case 0 -> before.leave(seat, 0);
            case 1 -> before.comeBack(seat, 0);
            case 2 -> before.bookLeaving(seat, 0);
            case 3 -> before.cancelLeaving(seat, 0);
            case 4 -> before.isClockHeld() ? before.releaseClock(0) : before.holdClock(0);
            case 5 -> before.setPurse(seat, random.nextInt(9_000), 0);
            case 6 -> before.changeTable(random.nextInt(99) == 0 ? ANOTHER_NEWCOMER : THE_SAME, 0);
            default -> before.tick(0);
        };
    }
}
