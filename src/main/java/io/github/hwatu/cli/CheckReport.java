package io.github.hwatu.cli;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.Command;
import io.github.hwatu.cli.support.CommandException;
import io.github.hwatu.cli.support.CommandFault;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.cli.support.Warnings;
import io.github.hwatu.game.Violation;
import io.github.hwatu.room.Message;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.ReplayException;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Prints each fault that {@code hwatu check} finds as it is found, and then the count. */
final class CheckReport {
    private static final String UNREADABLE = "unreadable";

    private final Terminal terminal;
    private final boolean json;
    private final List<Commitment> promised;
    private final List<String> texts;
    private final Optional<RoundStory> story;
    private final Warnings warnings;

    /** A file has one warning at most, so these stay few. */
    private final List<String> warningsAsJson = new ArrayList<>();

    private long records;
    private long faults;
    private int status = Command.OK;

    CheckReport(
            Terminal terminal,
            Arguments arguments,
            List<Commitment> promised,
            List<String> texts,
            Optional<RoundStory> story) {
        this.story = story;
        this.terminal = terminal;
        this.json = arguments.json();
        this.warnings = new Warnings(arguments, terminal);
        this.promised = promised;
        this.texts = texts;
        terminal.out().print(json ? "{\"faults\":[" : "");
    }

    boolean tellsARound() {
        return story.isPresent();
    }

    /** Takes a record of a file of records. */
    void read(String file, RoundRecord record) {
        replayed(file, record);
        story.filter(round -> round.number == records).ifPresent(round -> round.add(record));
    }

    /** Takes a message of a journal. */
    void heard(String file, Message message) {
        message.record().ifPresent(record -> replayed(file, record));
        story.ifPresent(round -> round.add(message));
    }

    private void replayed(String file, RoundRecord record) {
        record.wrongResult()
                .ifPresent(wrong -> add(
                        "wrong-result",
                        file,
                        new CommandException(
                                "wrong-result",
                                wrong.line(),
                                Wording.english().describe(wrong),
                                Wording.korean().describe(wrong)),
                        null));
        faultOfTheDeal(record)
                .ifPresent(why -> add("broken-commitment", file, why.of().onLine(record.line()), null));
        records++;
    }

    private Optional<CommandFault> faultOfTheDeal(RoundRecord record) {
        if (record.fairDeal().filter(deal -> !deal.gives(record.round())).isPresent()) {
            return Optional.of(CommandFault.DEAL_NOT_FROM_SECRET);
        }
        if (records >= promised.size()) {
            return Optional.empty();
        }
        Commitment commitment = promised.get((int) records);
        if (!commitment.matches(record)) {
            boolean hasProof = record.salt().isPresent() || record.fairDeal().isPresent();
            return Optional.of(hasProof ? CommandFault.COMMITMENT_BROKEN : CommandFault.COMMITMENT_WITHOUT_SALT);
        }
        return texts.isEmpty() || commitment.matches(record, texts.get((int) records))
                ? Optional.empty()
                : Optional.of(CommandFault.TEXT_NOT_IN_DEAL);
    }

    void refused(String file, HwatuFormatException fault) {
        records++;
        if (fault instanceof ReplayException illegal) {
            add("illegal-move", file, CommandException.of(fault), illegal.violation());
        } else {
            unreadable(file, CommandException.of(fault));
        }
    }

    void unreadable(String file, CommandException failure) {
        add(UNREADABLE, file, failure, null);
    }

    void warn(String file, List<Warning> doubts) {
        warnings.print(file, doubts);
        for (Warning doubt : doubts) {
            String keys = Json.ofWarnings(List.of(doubt));
            warningsAsJson.add("{\"file\":" + Json.quote(Terminal.nameOf(file, false)) + ","
                    + keys.substring("[{".length(), keys.length() - "]".length()));
        }
        status = Math.max(status, warnings.status());
    }

    private void add(String kind, String file, CommandException failure, @Nullable Violation violation) {
        boolean unreadable = kind.equals(UNREADABLE);
        if (json) {
            // Programs rely on the message of unreadable input being English, and on the others following the language.
            String message = unreadable ? failure.english : failure.sentence(terminal);
            terminal.out()
                    .print((faults == 0 ? "" : ",") + "{\"kind\":\"" + kind + "\",\"file\":"
                            + Json.quote(Terminal.nameOf(file, false)) + "," + failure.jsonKeys() + ",\"message\":"
                            + Json.quote(message) + ",\"violation\":"
                            + (violation == null ? "null" : Json.of(violation)) + "}");
        } else {
            terminal.line(failure.in(file).sentence(terminal));
        }
        faults++;
        status = Math.max(status, unreadable ? Command.UNREADABLE : Command.FAULT);
    }

    /** Returns the exit status. */
    int finish() {
        story.filter(round -> round.text().isEmpty())
                .ifPresent(round -> unreadable("--round", CommandFault.ROUND_NOT_THERE.of(round.number)));
        String told = story.map(RoundStory::text).orElse("");
        if (!promised.isEmpty() && promised.size() != records) {
            unreadable("--commitment", CommandFault.COMMITMENT_COUNT.of(promised.size(), records));
        }
        if (json) {
            terminal.line("],\"warnings\":[" + String.join(",", warningsAsJson) + "],\"records\":" + records
                    + ",\"status\":" + status + (tellsARound() ? ",\"round\":" + Json.quote(told) : "") + "}");
        } else {
            terminal.out().print(told.isEmpty() ? "" : told + "\n");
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
