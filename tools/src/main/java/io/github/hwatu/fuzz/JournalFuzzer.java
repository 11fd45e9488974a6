package io.github.hwatu.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import java.util.zip.CRC32;

/** Any text is refused, or restores a room that can be stored again and played on. */
public final class JournalFuzzer {
    private static final int DIGITS = 8;

    private JournalFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        restore(text);
        restore(withRightChecks(text));
    }

    private static void restore(String journal) {
        Fuzzing.unlessRefused(HwatuFormatException.class, () -> Room.restore(journal))
                .ifPresent(room -> {
                    Fuzzing.require(Room.restore(room.journal()).equals(room), "the journal does not come back");
                    for (Message message : room.messagesFor(0, 0)) {
                        Fuzzing.require(
                                Message.fromJson(message.toJson()).equals(message), "a message does not come back");
                    }
                });
    }

    /** A fuzzer can't guess a check, and would get no further. */
    private static String withRightChecks(String text) {
        StringBuilder mended = new StringBuilder(text.lines().findFirst().orElse("") + "\n");
        String check = "0".repeat(DIGITS);
        for (String line :
                text.lines().skip(1).filter(each -> each.length() > DIGITS).toList()) {
            String words = line.substring(0, line.length() - DIGITS - 1);
            CRC32 crc = new CRC32();
            crc.update((check + " " + words).getBytes(UTF_8));
            check = "%08x".formatted(crc.getValue());
            mended.append(words).append(' ').append(check).append('\n');
            check = words.startsWith("after ") ? words.substring(words.lastIndexOf(' ') + 1) : check;
        }
        return mended.toString();
    }
}
