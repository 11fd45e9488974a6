package io.github.hwatu.text.lines;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Sha256;
import io.github.hwatu.internal.Text;

/**
 * The sealed form of a record or a match. Its second line is {@code sealed}, and its last is {@code checksum} and the
 * SHA-256 of all the lines before that one, in UTF-8 and each ended by LF.
 */
public final class Seal {
    /** The version of the format that brought the seal. */
    public static final int VERSION = 2;

    static final String OPENS = "sealed";
    static final String CLOSES = "checksum";

    /** The lines that a seal adds, which don't count against the limit of a record. */
    static final int LINES = 2;

    private final Sha256 hash = new Sha256();
    private final long firstLine;
    private long nextLine;

    /** How many records are still to end inside the seal: one, and a match's rounds. */
    private long blocksLeft = 1;

    /** Starts to check the text that this line starts. */
    Seal(Line start, String typed) {
        firstLine = start.number();
        nextLine = firstLine;
        add(start, typed);
    }

    /** Seals what the library has written, which must be in version 2 at least. */
    public static String around(String text) {
        int secondLine = text.indexOf('\n') + 1;
        String sealed = text.substring(0, secondLine) + OPENS + "\n" + text.substring(secondLine);
        return sealed + CLOSES + " " + new Sha256().add(sealed).finishInHex() + "\n";
    }

    void add(Line line, String typed) {
        passBlankLinesBefore(line);
        hash.add(typed + "\n");
        nextLine++;
    }

    /** Refuses the text unless this line, exactly as typed, is its checksum. */
    void close(Line line, String typed) {
        passBlankLinesBefore(line);
        if (!typed.equals(CLOSES + " " + hash.finishInHex())) {
            throw line.fault(LineFaults.SEAL_BROKEN.of(firstLine));
        }
    }

    /** Notes that a record has ended without the checksum. Returns whether another is still to come before that. */
    boolean goesOnAfter(Block block) {
        for (Line rounds : block.all("rounds")) {
            blocksLeft +=
                    rounds.hasOneNumber() ? Text.number(rounds.words().get(0)).getAsLong() : 0;
        }
        return --blocksLeft > 0;
    }

    HwatuFormatException missing() {
        return Checks.unreadable(nextLine - 1, LineFaults.SEAL_MISSING.of(firstLine));
    }

    private void passBlankLinesBefore(Line line) {
        for (; nextLine < line.number(); nextLine++) {
            hash.add("\n");
        }
    }
}
