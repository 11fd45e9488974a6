package io.github.hwatu.room;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.ExactText;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.regex.Pattern;

/**
 * A change of the table as the words of one input. Whoever reads them checks that the change writes the same words
 * again.
 */
final class TableChangeWords {
    private static final String PARTING = " | ";
    private static final String SEAT = "seat";
    private static final String FROM = "from";
    private static final String NONE = "none";

    private TableChangeWords() {}

    static String write(TableChange change) {
        LineWriter out = SetupLines.write(change.rules);
        change.settings.ifPresent(settings -> SetupLines.write(settings, JournalVersion.CURRENT, out));
        change.seats.forEach(seat -> out.line(SEAT, write(seat)));
        if (!change.keepsCarry) {
            out.line("carry", NONE);
        }
        return String.join(PARTING, out.lines());
    }

    private static String write(NewSeat seat) {
        String purse = seat.purse.isPresent() ? String.valueOf(seat.purse.getAsLong()) : NONE;
        return seat.arrives()
                ? (seat.holder.id() + " " + purse + " " + ExactText.asOneWord(seat.name)).trim()
                : FROM + " " + seat.oldSeat;
    }

    static TableChange read(String words) {
        Block lines = new Block(Line.of(0, "table"));
        for (String line : words.split(Pattern.quote(PARTING), -1)) {
            lines.add(SetupLines.line(0, line));
        }
        TableChange seated =
                TableChange.to(SetupLines.readRules(lines), Lists.map(lines.all(SEAT), TableChangeWords::readSeat));
        TableChange set = lines.optional("stake").isPresent()
                ? seated.withSettings(SetupLines.readSettings(lines, JournalVersion.CURRENT))
                : seated;
        return lines.optional("carry").isPresent() ? set.withoutCarry() : set;
    }

    private static NewSeat readSeat(Line line) {
        String[] words = Script.parts(line.rest().trim() + " ", 3);
        if (words[0].equals(FROM)) {
            return NewSeat.from(Script.seat(words[1]));
        }
        NewSeat named = (words[0].equals(SeatHolder.BOT.id()) ? NewSeat.bot() : NewSeat.newcomer())
                .withName(ExactText.unescape(words[2].trim()));
        return words[1].equals(NONE) ? named : named.withPurse(Script.number(words[1]));
    }
}
