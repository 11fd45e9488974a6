package io.github.hwatu.room;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import java.util.List;
import java.util.function.BiConsumer;

/** Rebuilds a room by giving it its inputs again. Each must come out as the line that it was read from. */
final class JournalReader {
    private final JournalPieces pieces;

    /** Is given the room before and after each input that counts. */
    private final BiConsumer<Room, Room> eachInput;

    private JournalReader(String text, BiConsumer<Room, Room> eachInput) {
        this.pieces = new JournalPieces(text);
        this.eachInput = eachInput;
    }

    static Room read(String journal, BiConsumer<Room, Room> eachInput) {
        JournalReader reader = new JournalReader(journal, eachInput);
        return reader.readInputs(reader.readHeading(reader.readVersion()));
    }

    private JournalVersion readVersion() {
        String first = pieces.next();
        if (first == null || !first.matches(JournalHeading.NAME + " [1-9][0-9]{0,8}")) {
            boolean isCut = first != null && pieces.isCutHere() && JournalHeading.NAME.startsWith(first);
            throw refusal(isCut ? RoomFaults.JOURNAL_CUT.of() : RoomFaults.JOURNAL_MISSING.of());
        }
        int number = Integer.parseInt(first.substring(JournalHeading.NAME.length() + 1));
        return JournalVersion.numbered(number).orElseThrow(() -> refusal(RoomFaults.JOURNAL_TOO_NEW.of(number)));
    }

    private Room readHeading(JournalVersion version) {
        Block block = new Block(Line.of(pieces.line(), JournalHeading.firstLine(version)));
        StringBuilder heading = new StringBuilder(JournalHeading.firstLine(version) + "\n");
        String check = CheckedLines.NO_CHECK;
        Line line;
        do {
            String piece = pieces.next();
            if (piece == null || !CheckedLines.isWhole(check, piece)) {
                throw refusal(pieces.isCutHere() ? RoomFaults.JOURNAL_CUT.of() : RoomFaults.JOURNAL_DAMAGED.of());
            }
            check = CheckedLines.check(piece);
            heading.append(piece).append('\n');
            line = SetupLines.line(pieces.line(), CheckedLines.words(piece));
            block.add(line);
        } while (!JournalHeading.isEndedBy(line));
        Chapter first = line.read(() -> JournalHeading.read(block, version));
        if (!line.read(() -> JournalHeading.write(first)).contentEquals(heading)) {
            throw line.fault(RoomFaults.JOURNAL_DOES_NOT_REPLAY.of());
        }
        return Room.startingWith(first);
    }

    /**
     * Replays the lines after the heading. A write that failed may have left half a line, or a whole line that the next
     * input was written in place of. No client was told of either, so both are passed over.
     */
    private Room readInputs(Room start) {
        Room room = start;
        Room beforeLastInput = start;
        List<Warning> tornEnd = List.of();
        for (String piece = pieces.next(); piece != null; piece = pieces.next()) {
            tornEnd = List.of();
            if (CheckedLines.isWhole(room.check(), piece)) {
                eachInput.accept(beforeLastInput, room);
                beforeLastInput = room;
                room = replay(room, piece);
            } else if (CheckedLines.isWhole(beforeLastInput.check(), piece)) {
                room = replay(beforeLastInput, piece);
            } else if (pieces.hasLineEnd()
                    || hasADamagedLineEnd(room, piece)
                    || hasADamagedLineEnd(beforeLastInput, piece)) {
                throw refusal(RoomFaults.JOURNAL_DAMAGED.of());
            } else {
                tornEnd = List.of(Checks.warning(pieces.line(), RoomFaults.JOURNAL_TORN.of()));
            }
        }
        eachInput.accept(beforeLastInput, room);
        return room.restored(tornEnd);
    }

    /** A whole line with one more character is damage, since a torn write only ever cuts a line short. */
    private static boolean hasADamagedLineEnd(Room room, String piece) {
        return !piece.isEmpty() && CheckedLines.isWhole(room.check(), piece.substring(0, piece.length() - 1));
    }

    private Room replay(Room room, String line) {
        try {
            Room after = room.takeAgain(CheckedLines.words(line));
            if (!after.journalSince(room.inputNumber()).equals(line + "\n")) {
                throw Script.misfit();
            }
            return after;
        } catch (HwatuException refusal) {
            throw Checks.unreadable(pieces.line(), refusal);
        } catch (IllegalStateException outOfTurn) {
            throw Checks.unreadable(pieces.line(), Script.misfit());
        }
    }

    private HwatuFormatException refusal(FaultMessage reason) {
        return Checks.unreadable(pieces.line(), reason);
    }
}
