package io.github.hwatu.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Warning;
import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.CommandFault;
import io.github.hwatu.game.Round;
import io.github.hwatu.text.RecordReader;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What {@code hwatu play} stores: a round's record, with the rest in tags. Any other record opens too. */
final class SavedGame {
    final Round<?> round;
    final String opponent;
    final long seed;

    /** Each seat's figures over the rounds before this one. */
    final List<Long> totals;

    SavedGame(Round<?> round, String opponent, long seed, List<Long> totals) {
        this.round = round;
        this.opponent = opponent;
        this.seed = seed;
        this.totals = totals;
    }

    static SavedGame of(Round<?> round, long seed) {
        return new SavedGame(
                round, "expert", seed, Collections.nCopies(round.rules().players(), 0L));
    }

    SavedGame against(String name) {
        return new SavedGame(round, name, seed, totals);
    }

    static SavedGame read(RecordReader reader, Consumer<List<Warning>> warn) throws IOException {
        RoundRecord record =
                reader.next().orElseThrow(() -> CommandFault.NO_RECORD.of().onLine(1));
        reader.next().ifPresent(second -> {
            throw CommandFault.SAVED_GAME_NOT_ALONE.of().onLine(second.line());
        });
        warn.accept(record.warnings());
        return of(record);
    }

    private static SavedGame of(RoundRecord record) {
        SavedGame plain = of(
                record.round(),
                record.tag("seed")
                        .filter(seed -> seed.matches("-?[0-9]{1,18}"))
                        .map(Long::parseLong)
                        .orElse(0L));
        List<Long> totals = record.tag("totals")
                .map(text -> Arrays.stream(text.split(" +", -1))
                        .map(total -> Arguments.number(total)
                                .orElseThrow(
                                        () -> CommandFault.SAVED_TOTALS.of().onLine(record.line())))
                        .collect(Collectors.toList()))
                .orElse(plain.totals);
        if (totals.size() != plain.totals.size()) {
            throw CommandFault.SAVED_TOTALS.of().onLine(record.line());
        }
        return new SavedGame(record.round(), record.tag("opponent").orElse(plain.opponent), plain.seed, totals);
    }

    /** Writes beside the file and then renames, so that a failure leaves an older save whole. */
    void write(Path file) throws IOException {
        RoundRecord record = RoundRecord.of(round)
                .withTag("opponent", opponent)
                .withTag("seed", String.valueOf(seed))
                .withTag("totals", totals.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        Path draft = Files.createTempFile(requireNonNull(file.toAbsolutePath().getParent()), "hwatu", ".tmp");
        try {
            Files.write(draft, Records.writeSealed(record).getBytes(UTF_8));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
