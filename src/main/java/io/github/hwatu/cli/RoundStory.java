package io.github.hwatu.cli;

import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.View;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.MessageKind;
import io.github.hwatu.text.RoundRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One round move by move, for a dispute. A journal also tells when each move was made, and by whose hand. */
final class RoundStory {
    private final Terminal terminal;

    /** The round's number in its room, or the record's place in its file. */
    final int number;

    private final StringBuilder text = new StringBuilder();
    private @Nullable Message before;
    private long start;

    RoundStory(Terminal terminal, int number) {
        this.terminal = terminal;
        this.number = number;
    }

    /** Empty if the input had no such round. */
    String text() {
        return text.toString();
    }

    void add(RoundRecord record) {
        for (SeatMove<?> made : record.round().history()) {
            text.append(who(record.names(), made.seat()))
                    .append(": ")
                    .append(made.move())
                    .append('\n');
        }
        addEnd(record);
    }

    /** Takes each of the spectators' messages in turn. */
    void add(Message message) {
        if (message.roundNumber() != number) {
            return;
        }
        if (text.length() == 0) {
            start = message.time();
            text.append(terminal.say(
                    number + "번째 판. 시간은 호스트의 시계로 " + start + "부터 잰 초입니다.\n",
                    "Round " + number + ". Times are seconds from " + start + " on the host's clock.\n"));
        } else if (before == null) {
            return;
        }
        happenings(message)
                .forEach(line -> text.append(
                        String.format(Locale.ROOT, "%9.3f  %s\n", (message.time() - (double) start) / 1000, line)));
        message.record().ifPresent(this::addEnd);
        before = message.record().isPresent() ? null : message;
    }

    private List<String> happenings(Message message) {
        List<String> lines = new ArrayList<>();
        String who =
                message.seat().isPresent() ? who(message.names(), message.seat().getAsInt()) : "";
        switch (message.kind()) {
            case COMMITTED -> lines.add(terminal.say("호스트가 해시를 알림", "the host commits to a secret"));
            case TEXT_ADDED -> lines.add(who + terminal.say(": 글을 냄", ": adds a text"));
            case DEALT ->
                lines.add(
                        message.isArranged()
                                ? terminal.say("미리 짠 패를 돌림", "an arranged deck is dealt")
                                : terminal.say("패를 돌림", "the cards are dealt"));
            case MOVED -> lines.add(who + ": " + message.move().get());
            case STOOD_IN -> lines.add(who + ": " + message.move().get() + byWhom(message));
            case VOIDED ->
                lines.add(
                        before != null && before.view().filter(View::isOver).isPresent()
                                ? terminal.say("금액이 너무 커서 셀 수 없음", "the coins are too large to count")
                                : terminal.say("호스트가 판을 무효로 함", "the host voids the round"));
            default -> {}
        }
        List<Integer> wereAway = before == null ? List.of() : before.away();
        for (int seat = 0; seat < message.names().size(); seat++) {
            if (message.away().contains(seat) != wereAway.contains(seat)) {
                lines.add(who(message.names(), seat)
                        + (wereAway.contains(seat)
                                ? terminal.say(": 돌아옴", ": is back")
                                : terminal.say(": 자리를 비움", ": is away")));
            }
        }
        if (message.isClockHeld() != (before != null && before.isClockHeld())) {
            lines.add(
                    message.isClockHeld()
                            ? terminal.say("호스트가 시계를 멈춤", "the host holds the clock")
                            : terminal.say("시계가 다시 감", "the clock goes on"));
        } else if (message.kind() == MessageKind.TABLE_CHANGED
                && !message.seat().isPresent()) {
            lines.add(terminal.say("기다리는 시간을 다시 잼", "the wait starts again"));
        }
        return lines;
    }

    private String byWhom(Message message) {
        int seat = message.seat().getAsInt();
        if (message.bots().contains(seat)) {
            return terminal.say("  (봇)", "  (a bot)");
        }
        return before != null && before.away().contains(seat)
                ? terminal.say("  (자리를 비워 대신 침)", "  (the stand-in, while away)")
                : terminal.say("  (답이 없어 대신 침)", "  (the stand-in, for want of an answer)");
    }

    private void addEnd(RoundRecord record) {
        if (record.round().isOver()) {
            text.append('\n').append(terminal.wording().receipt(record));
        }
    }

    private String who(List<String> names, int seat) {
        return names.get(seat).isEmpty() ? terminal.say(seat + "번", "Seat " + seat) : names.get(seat);
    }
}
