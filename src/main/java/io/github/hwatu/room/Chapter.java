package io.github.hwatu.room;

import io.github.hwatu.internal.Chain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/**
 * The inputs from the beginning of one round up to the beginning of the next. The first chapter also has those from
 * before the first deal. So that a table which never deals can't grow for ever, a chapter also ends once it
 * {@link #isFull}. A chapter keeps the notices of only its last few inputs, and replays its journal lines for a client
 * that is further behind.
 */
final class Chapter {
    /**
     * The journal lines of this many inputs are kept as one text, which is called a page. Only the last page keeps its
     * notices too, so that a room stays small.
     */
    private static final int INPUTS_TO_A_PAGE = 16;

    private static final int MOST_IDLE_INPUTS = 1_000;

    /** The table before its first input. */
    final Table base;

    final long inputsBefore;
    final String checkBefore;

    /** The number and the check of its last input. */
    final long inputNumber;

    final String check;

    /** How many inputs in a row, up to its last, have come between two rounds. */
    private final int idleInputs;

    private final Chain<String> pages;
    private final Chain<Movement> movements;
    private final Table beforeLastPage;
    private final Chain<Notice> noticesOfLastPage;

    Chapter(Table base, long inputsBefore, String checkBefore) {
        this.base = base;
        this.inputsBefore = inputsBefore;
        this.checkBefore = checkBefore;
        this.inputNumber = inputsBefore;
        this.check = checkBefore;
        this.idleInputs = 0;
        this.pages = Chain.empty();
        this.movements = Chain.empty();
        this.beforeLastPage = base;
        this.noticesOfLastPage = Chain.empty();
    }

    /** The chapter with one more input. The change is what that input made of the table before it. */
    Chapter(Chapter before, Table tableBefore, Change change) {
        base = before.base;
        inputsBefore = before.inputsBefore;
        checkBefore = before.checkBefore;
        inputNumber = change.inputNumber;
        String line = CheckedLines.line(before.check, change.words());
        check = CheckedLines.check(line);
        boolean isIdle =
                !tableBefore.deal.isUnderWay() && change.table().progress.rounds == tableBefore.progress.rounds;
        idleInputs = isIdle ? before.idleInputs + 1 : 0;
        boolean turnsThePage = (before.inputNumber - inputsBefore) % INPUTS_TO_A_PAGE == 0;
        pages = turnsThePage
                ? before.pages.plus(line + "\n")
                : before.pages.withoutLast().plus(before.pages.last().get() + line + "\n");
        movements = before.movements.plusAll(change.movements);
        beforeLastPage = turnsThePage ? tableBefore : before.beforeLastPage;
        noticesOfLastPage = (turnsThePage ? Chain.<Notice>empty() : before.noticesOfLastPage).plusAll(change.notices);
    }

    boolean isFull() {
        return idleInputs == MOST_IDLE_INPUTS;
    }

    /** The empty chapter that follows this one. It starts from the table as this one left it, but forgets the round. */
    Chapter next(Table last) {
        return new Chapter(last.with(Deal.none(last.version)), inputNumber, check);
    }

    /** The lines of its inputs after this one. */
    String linesAfter(long input) {
        if (input <= inputsBefore) {
            return String.join("", pages.toList());
        }
        Deque<String> later = new ArrayDeque<>();
        long wanted = inputNumber - input;
        for (Chain<String> rest = pages; wanted > 0; rest = rest.withoutLast()) {
            String page = rest.last().get();
            int from = page.length();
            for (; from > 0 && wanted > 0; wanted--) {
                from = page.lastIndexOf('\n', from - 2) + 1;
            }
            later.addFirst(page.substring(from));
        }
        return String.join("", later);
    }

    /** The movements of its inputs after this one. */
    List<Movement> movementsAfter(long input) {
        Deque<Movement> later = new ArrayDeque<>();
        for (Chain<Movement> rest = movements;
                rest.size() > 0 && rest.last().get().inputNumber > input;
                rest = rest.withoutLast()) {
            later.addFirst(rest.last().get());
        }
        return List.copyOf(later);
    }

    /** Its messages for a viewer's id after this one. */
    List<Message> messagesAfter(long viewer, long number) {
        boolean isRecent = pages.size() <= 1 || number >= beforeLastPage.seats.lastNumber(viewer);
        List<Message> later = new ArrayList<>(2);
        for (Chain<Notice> rest = isRecent ? noticesOfLastPage : allNotices();
                rest.size() > 0;
                rest = rest.withoutLast()) {
            Notice notice = rest.last().get();
            if (notice.table.seats.lastNumber(viewer) <= number) {
                break;
            }
            if (notice.isFor(viewer)) {
                later.add(notice.messageFor(viewer));
            }
        }
        Collections.reverse(later);
        return Collections.unmodifiableList(later);
    }

    private Chain<Notice> allNotices() {
        Chain<Notice> notices = Chain.empty();
        Table table = base;
        long input = inputsBefore;
        for (String line : linesAfter(inputsBefore).trim().split("\n", -1)) {
            Change change = Change.replay(table, ++input, CheckedLines.words(line));
            notices = notices.plusAll(change.notices);
            table = change.table();
        }
        return notices;
    }
}
