package io.github.hwatu.cli;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Violation;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.ReplayException;
import io.github.hwatu.text.RoundRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints each fault that {@code hwatu check} finds as it is found, and then the count. */
final class CheckReport {
    private final Terminal terminal;
    private final boolean json;
    private final List<Commitment> promised;
    private long records;
    private long faults;
    private int status = Command.OK;

    private record Fault(
            String kind,
            int status,
            String file,
            long line,
            String message,
            @Nullable Violation violation) {}

    CheckReport(Terminal terminal, boolean json, List<Commitment> promised) {
        this.terminal = terminal;
        this.json = json;
        this.promised = promised;
        terminal.out().print(json ? "{\"faults\":[" : "");
    }

    void replayed(String file, RoundRecord record) {
        record.wrongResult()
                .ifPresent(wrong -> add(new Fault(
                        "wrong-result",
                        Command.FAULT,
                        file,
                        wrong.line(),
                        terminal.wording().describe(wrong),
                        null)));
        if (records < promised.size() && !promised.get((int) records).matches(record)) {
            String why = record.salt().isPresent()
                    ? terminal.say("받은 해시와 기록이 맞지 않습니다.", "This is not the deal that the commitment promised.")
                    : terminal.say(
                            "기록에 salt 줄이 없어 해시를 맞춰 볼 수 없습니다.",
                            "The record has no salt line, so it can't match the commitment.");
            add(new Fault("broken-commitment", Command.FAULT, file, record.line(), why, null));
        }
        records++;
    }

    void refused(String file, HwatuFormatException fault) {
        records++;
        if (fault instanceof ReplayException illegal) {
            Violation violation = illegal.violation();
            add(new Fault(
                    "illegal-move",
                    Command.FAULT,
                    file,
                    fault.line(),
                    terminal.wording().describe(violation),
                    violation));
        } else {
            unreadable(file, fault.line(), fault.reason());
        }
    }

    void unreadable(String file, long line, String reason) {
        add(new Fault("unreadable", Command.UNREADABLE, file, line, reason, null));
    }

    private void add(Fault fault) {
        if (json) {
            terminal.out()
                    .print((faults == 0 ? "" : ",") + "{\"kind\":\"" + fault.kind + "\",\"file\":"
                            + Json.quote(fault.file)
                            + ",\"line\":" + (fault.line == 0 ? "null" : String.valueOf(fault.line)) + ",\"message\":"
                            + Json.quote(fault.message)
                            + ",\"violation\":" + (fault.violation == null ? "null" : Json.of(fault.violation)) + "}");
        } else {
            terminal.line(fault.file + (fault.line == 0 ? "" : ":" + fault.line) + ": " + fault.message);
        }
        faults++;
        status = Math.max(status, fault.status);
    }

    /** Returns the exit status. */
    int finish() {
        if (!promised.isEmpty() && promised.size() != records) {
            unreadable(
                    "--commitment",
                    0,
                    "give one for each record, in order: " + promised.size() + " given, " + records + " needed");
        }
        if (json) {
            terminal.line("],\"records\":" + records + ",\"status\":" + status + "}");
        } else {
            String kept = promised.isEmpty() || faults > 0 ? "" : terminal.say(" 해시와 맞습니다.", " The commitment holds.");
            terminal.line(terminal.say(
                            "기록 " + records + "개, 잘못 " + faults + "개.",
                            records
                                    + (records == 1 ? " record, " : " records, ")
                                    + faults
                                    + (faults == 1 ? " fault." : " faults."))
                    + kept);
        }
        return status;
    }
}
