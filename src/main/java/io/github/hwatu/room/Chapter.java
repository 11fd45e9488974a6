package io.github.hwatu.room;

import io.github.hwatu.internal.Chain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** The inputs from the beginning of one round up to that of the next, with all that they told. The first has the room's own beginning too. */
final class Chapter {
    /** The table before its first input. */
    final Table base;

    final long inputsBefore;
    final String checkBefore;

    private final Chain<String> lines;
    private final Chain<Notice> notices;

    Chapter(Table base, long inputsBefore, String checkBefore) {
        this(base, inputsBefore, checkBefore, Chain.empty(), Chain.empty());
    }

    private Chapter(Table base, long inputsBefore, String checkBefore, Chain<String> lines, Chain<Notice> notices) {
        this.base = base;
        this.inputsBefore = inputsBefore;
        this.checkBefore = checkBefore;
        this.lines = lines;
        this.notices = notices;
    }

    long inputNumber() {
        return inputsBefore + lines.size();
    }

    String check() {
        return lines.last().map(CheckedLines::check).orElse(checkBefore);
    }

    Chapter plus(Change change) {
        Chain<Notice> more = notices;
        for (Notice notice : change.notices) {
            more = more.plus(notice);
        }
        String line = CheckedLines.line(check(), (inputNumber() + 1) + " " + change.words());
        return new Chapter(base, inputsBefore, checkBefore, lines.plus(line), more);
    }

    /** The empty chapter that follows this one, at whose end the table is as given. */
    Chapter next(Table last) {
        Table forgetting = new Table(last);
        forgetting.round = null;
        return new Chapter(forgetting, inputNumber(), check());
    }

    /** The lines of its inputs after this one. */
    String linesAfter(long input) {
        Deque<String> later = new ArrayDeque<>();
        for (Chain<String> rest = lines;
                rest.size() > 0 && inputsBefore + rest.size() > input;
                rest = rest.withoutLast()) {
            later.addFirst(rest.last().get() + "\n");
        }
        return String.join("", later);
    }

    /** Its messages for a viewer after this one. */
    List<Message> messagesAfter(int viewer, long number) {
        List<Message> later = new ArrayList<>(2);
        for (Chain<Notice> rest = notices; rest.size() > 0; rest = rest.withoutLast()) {
            Notice notice = rest.last().get();
            if (notice.table.lastNumber(viewer) <= number) {
                break;
            }
            if (notice.isFor(viewer)) {
                later.add(notice.messageFor(viewer));
            }
        }
        Collections.reverse(later);
        return Collections.unmodifiableList(later);
    }
}
