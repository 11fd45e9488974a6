package io.github.hwatu.room;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Round;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** A host that appends each input to a made-up disk, and may crash at any byte of that write. */
final class CrashingHost {
    private static final int INPUTS_TO_A_CRASH = 40;
    private static final int INPUTS_TO_A_SHORTER_JOURNAL = 30;

    private final Random random;
    private final Flaw flaw;
    private final Happenings happenings;
    private final UnaryOperator<Room> standIns;
    private StringBuilder disk;
    private int lengthBeforeTheLastWrite;
    private Room room;

    enum Outcome {
        ACKNOWLEDGED,
        /** It crashed, and the input was whole on the disk. */
        STORED,
        LOST
    }

    CrashingHost(Room start, UnaryOperator<Room> standIns, Random random, Flaw flaw, Happenings happenings) {
        this.random = random;
        this.flaw = flaw;
        this.happenings = happenings;
        this.standIns = standIns;
        this.room = standIns.apply(start);
        storeAnew();
    }

    Room room() {
        return room;
    }

    Outcome take(UnaryOperator<Room> input) {
        Room next = input.apply(room);
        String lines = next.journalSince(room.inputNumber());
        if (!lines.isEmpty() && random.nextInt(INPUTS_TO_A_CRASH) == 0) {
            int written = random.nextInt(4) == 0 ? lines.length() : random.nextInt(lines.length());
            crash(lines.substring(0, written), written == lines.length() ? next : room);
            return written == lines.length() ? Outcome.STORED : Outcome.LOST;
        }
        lengthBeforeTheLastWrite = disk.length();
        disk.append(lines);
        room = next;
        if (random.nextInt(INPUTS_TO_A_SHORTER_JOURNAL) == 0) {
            storeAnew();
        }
        return Outcome.ACKNOWLEDGED;
    }

    private void crash(String written, Room expected) {
        happenings.count("crash");
        String found = flaw == Flaw.LOST_WRITE && !written.endsWith("\n")
                ? disk.substring(0, lengthBeforeTheLastWrite)
                : disk + written;
        Room restored = Room.restore(found);
        int viewer = random.nextInt(-1, room.rules().players());
        assertThat(List.of(
                        restored.round().map(Round::history),
                        restored.inputNumber(),
                        restored.deadline(),
                        restored.messagesFor(viewer, 0)))
                .as("no acknowledged input is lost")
                .isEqualTo(List.of(
                        expected.round().map(Round::history),
                        expected.inputNumber(),
                        expected.deadline(),
                        expected.messagesFor(viewer, 0)));
        assertThat(restored.warnings().isEmpty()).as("a torn end is reported").isEqualTo(found.endsWith("\n"));
        room = standIns.apply(restored);
        if (restored.warnings().isEmpty()) {
            disk = new StringBuilder(found);
            lengthBeforeTheLastWrite = disk.length();
        } else {
            happenings.count("torn end");
            storeAnew();
        }
    }

    private void storeAnew() {
        disk = new StringBuilder(room.journal());
        lengthBeforeTheLastWrite = disk.length();
    }
}
