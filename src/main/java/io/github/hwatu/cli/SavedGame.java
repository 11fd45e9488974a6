package io.github.hwatu.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Round;
import io.github.hwatu.text.RecordReader;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What {@code hwatu play} stores: a round's record, with the rest in tags. Any other record opens too.
 *
 * @param totals each seat's figures over the rounds before this one
 */
record SavedGame(Round<?> round, String opponent, long seed, List<Long> totals) {
    static SavedGame of(Round<?> round, long seed) {
        return new SavedGame(
                round, "expert", seed, Collections.nCopies(round.rules().players(), 0L));
    }

    SavedGame against(String name) {
        return new SavedGame(round, name, seed, totals);
    }

    static SavedGame read(String file) {
        try (InputStream in = Files.newInputStream(Platform.path(file))) {
            RecordReader reader = RecordReader.of(in);
            RoundRecord record = reader.next().orElseThrow(() -> new HwatuFormatException(1, "there is no record"));
            reader.next().ifPresent(second -> {
                throw new HwatuFormatException(second.line(), "a saved game is one record, and a second starts here");
            });
            return of(record);
        } catch (HwatuFormatException fault) {
            throw Command.unreadable(file, fault);
        } catch (IOException failure) {
            throw Command.unreadable(file, failure);
        }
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
                        .map(total -> Arguments.number("each of the tag totals", total, Long.MIN_VALUE, Long.MAX_VALUE))
                        .collect(Collectors.toList()))
                .orElse(plain.totals);
        if (totals.size() != plain.totals.size()) {
            throw new HwatuFormatException(record.line(), "the tag totals needs a figure for each seat");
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
            Files.write(draft, Records.write(record).getBytes(UTF_8));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
