package io.github.hwatu.room;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Round;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * A host that appends each input to a made-up disk. A write may stop at any byte, and the disk may trim what it is
 * given.
 */
final class CrashingHost {
    private static final int INPUTS_TO_A_SHORTER_JOURNAL = 30;
    private static final int WRITES_TO_A_TRIM = 10;

    private final Random random;
    private final Flaw flaw;
    private final Happenings happenings;
    private final UnaryOperator<Room> standIns;
    private final Ledger ledger = new Ledger();
    private StringBuilder disk;
    private int lengthBeforeTheLastWrite;
    private Room room;

    /** The room after the last input that is whole on the disk, which the host may have taken for lost. */
    private Room onDisk;

    CrashingHost(Room start, UnaryOperator<Room> standIns, Random random, Flaw flaw, Happenings happenings) {
        this.random = random;
        this.flaw = flaw;
        this.happenings = happenings;
        this.standIns = standIns;
        this.room = standIns.apply(start);
        storeAnew();
        ledger.book(start, 0);
    }

    Room room() {
        return room;
    }

    void take(UnaryOperator<Room> input) {
        Room next = input.apply(room);
        if (next.inputNumber() == room.inputNumber()) {
            assertThat(next).as("a call that is no input returns the same room").isSameAs(room);
            return;
        }
        String line = next.journalSince(room.inputNumber());
        boolean isTrimmed = random.nextInt(WRITES_TO_A_TRIM) == 0;
        lengthBeforeTheLastWrite = disk.length();
        disk.append(isTrimmed ? line.trim() : line);
        happenings.count(isTrimmed ? "write that was trimmed" : "write");
        ledger.book(next, room.inputNumber());
        room = next;
        onDisk = next;
        if (random.nextInt(INPUTS_TO_A_SHORTER_JOURNAL) == 0) {
            storeAnew();
        }
    }

    /** The write fails, with any part of it on the disk, and the host keeps the room that it had. */
    void failToStore(UnaryOperator<Room> input) {
        Room next = input.apply(room);
        String line = next.journalSince(room.inputNumber());
        if (!line.isEmpty()) {
            int written = random.nextInt(4) == 0 ? line.length() - random.nextInt(2) : random.nextInt(line.length());
            disk.append(line, 0, written);
            onDisk = written >= line.length() - 1 ? next : onDisk;
            happenings.count("write that failed");
        }
    }

    /** The process dies and starts again. It goes on appending to the disk as it is. */
    void crash() {
        happenings.count("crash");
        Room restored =
                Room.restore(disk.substring(0, flaw == Flaw.LOST_WRITE ? lengthBeforeTheLastWrite : disk.length()));
        int viewer = random.nextInt(-1, onDisk.rules().players());
        assertThat(all(restored, viewer)).as("no acknowledged input is lost").isEqualTo(all(onDisk, viewer));
        restored.warnings().forEach(torn -> happenings.count("torn end"));
        // It books the last input again, since it can't know whether that was done before the crash.
        ledger.book(restored, Math.max(0, restored.inputNumber() - 1));
        room = standIns.apply(restored);
    }

    private static List<?> all(Room room, int viewer) {
        return List.of(
                room.round().map(Round::history), room.inputNumber(), room.deadline(), room.messagesFor(viewer, 0));
    }

    private void storeAnew() {
        disk = new StringBuilder(room.journal());
        lengthBeforeTheLastWrite = disk.length();
        onDisk = room;
    }
}
