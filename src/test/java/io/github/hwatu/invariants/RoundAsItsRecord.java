package io.github.hwatu.invariants;

import io.github.hwatu.game.Round;
import io.github.hwatu.text.Records;
import net.jqwik.api.SampleReportingFormat;

/** A round's own text names no card, so a failure shows its record, which {@code hwatu check} can tell move by move. */
public final class RoundAsItsRecord implements SampleReportingFormat {
    @Override
    public boolean appliesTo(Object value) {
        return value instanceof Round<?>;
    }

    @Override
    public Object report(Object value) {
        return Records.write((Round<?>) value);
    }
}
