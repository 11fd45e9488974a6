package io.github.hwatu.cli.support;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.text.Json;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Bad input, as the command reports it: a code, the line if there is one, and whole sentences that name the place. */
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final String code;
    final long line;
    public final String english;
    final String korean;

    public CommandException(String code, long line, String english, String korean) {
        super(english);
        this.code = code;
        this.line = line;
        this.english = english;
        this.korean = korean;
    }

    /** The library's refusal. Its line is kept out of the sentences, for {@link #in} to put beside a file's name. */
    public static CommandException of(HwatuException refusal) {
        String flags = refusal.code().equals("not-text") ? " (--encoding cp949, --encoding utf-16)" : "";
        return new CommandException(
                refusal.code(), refusal.line(), refusal.reason() + flags, refusal.koreanReason() + flags);
    }

    /** Why a file could not be read or written, without a class name. */
    public static CommandException of(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return CommandFault.FILE_MISSING.of();
        }
        if (failure instanceof AccessDeniedException) {
            return CommandFault.FILE_FORBIDDEN.of();
        }
        return CommandFault.FILE_FAILED.of(
                String.valueOf(failure instanceof FileSystemException file ? file.getReason() : failure.getMessage()));
    }

    public CommandException onLine(long number) {
        return new CommandException(code, number, english, korean);
    }

    /** This failure in a file, at its line if it has one. */
    public CommandException in(String file) {
        String at = (line == 0 ? "" : ":" + line) + ": ";
        return after(Terminal.nameOf(file, false) + at, Terminal.nameOf(file, true) + at);
    }

    /** This failure with words in front that say where it happened. */
    public CommandException after(String inEnglish, String inKorean) {
        return new CommandException(code, line, inEnglish + english, inKorean + korean);
    }

    public String sentence(Terminal terminal) {
        return terminal.say(korean, english);
    }

    /** The JSON keys that go with the English sentence in every report of a failure. */
    public String jsonKeys() {
        return "\"code\":" + Json.quote(code) + ",\"line\":" + (line == 0 ? "null" : String.valueOf(line))
                + ",\"messageKo\":" + Json.quote(korean);
    }
}
