package io.github.hwatu.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.game.Round;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.RecordReader;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import java.io.ByteArrayInputStream;
import java.util.Optional;

/** Any bytes are refused, or are read as records or a match that can be written and read again. */
public final class RecordFuzzer {
    private RecordFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        RecordReader reader = RecordReader.of(new ByteArrayInputStream(input));
        for (Optional<RoundRecord> record = next(reader); record.isPresent(); record = next(reader)) {
            Round<?> round = record.get().round();
            Fuzzing.require(
                    Records.read(Records.write(record.get())).round().equals(round), "the record does not come back");
            Fuzzing.require(
                    Json.readView(Json.of(round.viewFor(0))).equals(round.viewFor(0)), "its view does not come back");
            Fuzzing.require(
                    Json.readEvents(round.rules(), Json.ofEvents(round.eventsFor(0)))
                            .equals(round.eventsFor(0)),
                    "its events don't come back");
        }
        Fuzzing.unlessRefused(HwatuException.class, () -> Records.readMatch(new String(input, UTF_8)))
                .ifPresent(match -> Fuzzing.require(
                        Records.readMatch(Records.writeSealed(match)).equals(match), "the match does not come back"));
    }

    private static Optional<RoundRecord> next(RecordReader reader) {
        return Fuzzing.unlessRefused(HwatuException.class, reader::next).flatMap(record -> record);
    }
}
