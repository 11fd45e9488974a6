package io.github.hwatu.room;

import static io.github.hwatu.room.Rooms.playOut;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.card.Warning;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.SeededRandom;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Records;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalTest {
    private static final Room NEW = Room.of(
            MATGO.withPibakLimit(6),
            RoomSettings.standard().withStakes(Stakes.of(100).withLimit(9_000)));

    /** The room after each input, from none. */
    private static final List<Room> ROOMS = new ArrayList<>(List.of(NEW));

    static {
        List<UnaryOperator<Room>> inputs = List.of(
                room -> room.setPurse(0, 50_000, 1),
                room -> room.setPurse(1, 50_000, 2),
                room -> room.commit(new SeededRandom(1), 3),
                room -> room.addText(1, "복 ; x", 4),
                room -> room.deal(5),
                room -> room.leave(0, 6),
                room -> room.tick(7_000),
                room -> room.playOut(900_000),
                room -> room.comeBack(0, 900_000),
                room -> room.seatBot(1, 900_000),
                room -> room.deal(new SeededRandom(2), 900_001));
        inputs.forEach(input -> ROOMS.add(input.apply(ROOMS.get(ROOMS.size() - 1))));
    }

    private static final Room LAST = ROOMS.get(ROOMS.size() - 1);
    private static final String JOURNAL = LAST.journal();

    @Test
    void untilARoundIsForgottenItIsExactlyWhatWasAppended() {
        StringBuilder appended = new StringBuilder(NEW.journal());
        for (int input = 1; input < ROOMS.size(); input++) {
            appended.append(ROOMS.get(input).journalSince(input - 1));
            assertThat(ROOMS.get(input).journal()).isEqualTo(appended.toString());
        }
        assertThat(NEW.journal() + LAST.journalSince(0)).isEqualTo(JOURNAL);
        assertRefused(() -> LAST.journalSince(12), "the input's number");
    }

    @Test
    void roomsAreEqualOnlyWhenTheirJournalsAre() {
        assertValue(() -> NEW.seatBot(0, 0), NEW, NEW.seatBot(1, 0), NEW.seatBot(0, 1));
    }

    @Test
    void aCutAtAnyCharacterRestoresToTheLastWholeInputOrInTheHeadingIsRefused() {
        for (int length = 0; length <= JOURNAL.length(); length++) {
            String cut = JOURNAL.substring(0, length);
            List<Room> whole =
                    Lists.filter(ROOMS, room -> cut.startsWith(room.journal().trim()));
            if (whole.isEmpty()) {
                assertUnreadable(() -> Room.restore(cut), lineAt(length), length == 0 ? "no journal" : "cut short");
            } else {
                Room restored = Room.restore(cut);
                assertThat(restored).isEqualTo(whole.get(whole.size() - 1));
                assertThat(restored.warnings())
                        .map(Warning::code)
                        .isEqualTo(cut.trim().equals(restored.journal().trim()) ? List.of() : List.of("journal-torn"));
            }
        }
        assertThat(Room.restore(JOURNAL + "+12 9000\0\0\0").warnings()).hasSize(1);
    }

    @Test
    void zerosThatACrashLeftAtTheEndAreATornWriteAndBlanksAreNot() {
        Room zeroed = Room.restore(JOURNAL + "\0\0\0");

        assertThat(zeroed).isEqualTo(LAST);
        assertThat(zeroed.warnings()).map(Warning::code).containsExactly("journal-torn");
        assertThat(Room.restore(JOURNAL + "  ").warnings()).isEmpty();
    }

    @Test
    void aTornWriteCanBeAppendedToWithOrWithoutARestore() {
        for (int input = 1; input < ROOMS.size(); input++) {
            Room before = ROOMS.get(input - 1);
            String write = ROOMS.get(input).journalSince(input - 1);
            for (int length = 0; length <= write.length(); length++) {
                String disk = before.journal() + write.substring(0, length);
                for (Room host : List.of(before, Room.restore(disk))) {
                    Room next = host.away().contains(1) ? host.comeBack(1, 900_002) : host.leave(1, 900_002);
                    Room stored = Room.restore(disk + next.journalSince(host.inputNumber()));

                    assertThat(stored).isEqualTo(next.inputNumber() > host.inputNumber() ? next : Room.restore(disk));
                }
            }
        }
    }

    @Test
    void storageMayTrimEveryEntry() {
        StringBuilder trimmed = new StringBuilder(NEW.journal().trim());
        for (int input = 1; input < ROOMS.size(); input++) {
            Room restored = Room.restore(
                    trimmed.append(ROOMS.get(input).journalSince(input - 1).trim())
                            .toString());

            assertThat(restored).isEqualTo(ROOMS.get(input));
            assertThat(restored.warnings()).isEmpty();
        }
    }

    @Test
    void ofTwoInputsWithOneNumberTheLaterCountsIfNothingWentOnFromTheEarlier() {
        Room earlier = NEW.seatBot(0, 0);
        Room later = NEW.seatBot(1, 0);
        String both = earlier.journal() + later.journalSince(0);

        assertThat(Room.restore(both)).isEqualTo(later);
        assertUnreadable(() -> Room.restore(both + earlier.leave(1, 0).journalSince(1)), 20, "does not fit its check");
        assertUnreadable(
                () -> Room.restore(earlier.leave(1, 0).journal() + later.journalSince(0)),
                20,
                "does not fit its check");
    }

    private static int lineAt(int index) {
        return 1
                + (int) JOURNAL.substring(0, index)
                        .chars()
                        .filter(c -> c == '\n')
                        .count();
    }

    @Test
    void aChangeToAnyCharacterIsRefusedWithItsLine() {
        for (int at = 0; at < JOURNAL.length(); at++) {
            String changed =
                    JOURNAL.substring(0, at) + (JOURNAL.charAt(at) == '7' ? '8' : '7') + JOURNAL.substring(at + 1);
            assertUnreadable(() -> Room.restore(changed), lineAt(at), "journal");
        }
    }

    @Test
    void soIsALineThatIsMissingOutOfPlaceOrFromAnotherRoom() {
        List<String> lines = JOURNAL.lines().toList();
        for (int line = 1; line < lines.size() - 1; line++) {
            String text = lines.get(line) + "\n";
            assertUnreadable(() -> Room.restore(JOURNAL.replace(text, "")), line + 1, "does not fit its check");
            assertUnreadable(() -> Room.restore(JOURNAL + text), lines.size() + 1, "does not fit its check");
        }
        assertUnreadable(
                () -> Room.restore(Room.of(MATGO).journal() + LAST.journalSince(0)), 16, "does not fit its check");
        assertThatThrownBy(() -> Room.restore(JOURNAL.replace("journal 3", "journal 2")))
                .hasMessageContaining("can't have written this line");
        assertUnreadable(() -> Room.restore(JOURNAL.replace("journal 3", "journal 4")), 1, "use a newer");
        assertUnreadable(() -> Room.restore(Records.write(Rooms.round(LAST))), 1, "no journal");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "+12 900002 dance",
                "+13 900002 leave 0",
                "12 900002 leave 0",
                "+12 900000 leave 0",
                "+12 900002 leave 9",
                "+12 900002 leave 4294967296",
                "+12 900002 deal",
                "+12 900002 move 0 flip",
                "+12 900002 tick",
                "+12 905001 tick; for 1 flip",
                "+12 999999 tick; restored",
                "+12 900002 leave 0; for 0 stop",
                "+12"
            })
    void aLineWithARightCheckMustStillBeOneThatARoomWrites(String words) {
        assertUnreadable(
                () -> Room.restore(JOURNAL + CheckedLines.line(LAST.check(), words) + "\n"),
                lineAt(JOURNAL.length()),
                "line");
    }

    @Test
    void otherLineEndsAndABomChangeNothing() {
        assertThat(Room.restore("\uFEFF" + JOURNAL.replace("\n", " \r\n\r\n"))).isEqualTo(LAST);
    }

    @Test
    void aRoomOfVersionOneTakesANewInputAsVersionTwoAndSoWaitsOutAnOutage() {
        Room old = Room.restore(Vectors.read(Path.of("src/test/resources/frozen/journal-1/round-in-play.journal")));
        Room late = old.tick(old.deadline().orElseThrow() + 86_400_000);

        assertThat(Rooms.history(late)).isEqualTo(Rooms.history(old));
        assertThat(late.journalSince(old.inputNumber())).startsWith("+");
    }

    @Test
    void itRestoresAlikeWhateverTheStandInsAreNow() {
        Room room = playOut(LAST.withGoStopStandIn(GoStopBots.random(1)));

        assertThat(room.journal()).isNotEqualTo(playOut(LAST).journal());
        assertThat(Room.restore(room.journal()).messagesFor(0, 0)).isEqualTo(room.messagesFor(0, 0));
    }

    @Test
    void aRoomStaysSmallAndEitherJournalTakesWhatIsAppendedLater() {
        Room room = Room.of(GoStopRules.matgoRoom()).withGoStopStandIn(GoStopBots.greedy());
        StringBuilder whole = new StringBuilder(room.journal());
        StringBuilder shortened = new StringBuilder();
        for (int round = 1; round <= 40; round++) {
            Room next = playOut(room.deal(new SeededRandom(round), 0));
            whole.append(next.journalSince(room.inputNumber()));
            shortened.append(round < 20 ? "" : round == 20 ? next.journal() : next.journalSince(room.inputNumber()));
            room = next;
        }
        Room last = room;

        assertThat(last.journal()).startsWith("hwatu journal 3\n");
        assertThat(last.journal().length()).isLessThan(whole.length() / 10);
        assertRefused(() -> last.journalSince(0), "the input's number");
        for (String journal : List.of(whole.toString(), shortened.toString(), last.journal())) {
            Room restored = Room.restore(journal);
            assertThat(restored).isEqualTo(last);
            assertThat(restored.inputNumber()).isEqualTo(last.inputNumber());
            assertThat(restored.messagesFor(1, 0)).isEqualTo(last.messagesFor(1, 0));
        }
    }
}
