package io.github.hwatu.text;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The terms and the purses of a record, and their lines. */
final class Price {
    private static final List<String> KEYS =
            List.of("stake", "limit", "winner-cap", "commission", "purses", "payment", "coins");
    private static final String SEAT_ORDER = "seat-order";

    final HouseTerms terms;
    final List<Long> purses;

    Price(HouseTerms terms, List<Long> purses, int seats) {
        Checks.require(
                purses.isEmpty() || purses.size() == seats,
                () -> RecordFaults.RECORD_WRONG_PURSES.of(seats, purses.size()));
        this.terms = requireNonNull(terms);
        this.purses = Lists.map(purses, coins -> Checks.notNegative(GameFaults.THE_PURSE, (long) coins));
    }

    static @Nullable Price read(Block block, int seats) {
        if (KEYS.stream().noneMatch(key -> block.optional(key).isPresent())) {
            return null;
        }
        Stakes stakes = Stakes.of(block.required("stake").number(0, Long.MAX_VALUE));
        HouseTerms terms = HouseTerms.of(block.optional("limit")
                        .map(line -> stakes.withLimit(line.number(0, Long.MAX_VALUE)))
                        .orElse(stakes))
                .withWinnerCap(says(block, "winner-cap", "on", "off"))
                .withCommission(block.count("commission", 5_000));
        List<Long> purses = block.optional("purses")
                .map(line -> Lists.map(
                        line.words(seats, "purses" + String.join("", Collections.nCopies(seats, " 5000"))),
                        word -> line.number(word, GameFaults.THE_PURSE, 0, Long.MAX_VALUE)))
                .orElse(List.of());
        return new Price(says(block, "payment", SEAT_ORDER) ? terms.withPaymentInSeatOrder() : terms, purses, seats);
    }

    /** Whether the key's line has the first of the words that it may have. */
    private static boolean says(Block block, String key, String... words) {
        Optional<Line> line = block.optional(key);
        if (line.isPresent() && !List.of(words).contains(Text.spaced(line.get().words()))) {
            throw line.get().misshapen(key + " " + words[0]);
        }
        return line.isPresent() && line.get().words().get(0).equals(words[0]);
    }

    static void write(HouseTerms terms, List<Long> purses, LineWriter out) {
        out.line("stake", terms.stakes().coinsPerPoint());
        terms.stakes().limit().ifPresent(limit -> out.line("limit", limit));
        if (terms.winnerCap()) {
            out.needing(3).line("winner-cap", "on");
        }
        if (terms.commission() > 0) {
            out.needing(3).line("commission", terms.commission());
        }
        if (!purses.isEmpty()) {
            out.needing(3).line("purses", Text.spaced(purses));
        }
        if (terms.paysInSeatOrder()) {
            out.needing(3).line("payment", SEAT_ORDER);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Price that && terms.equals(that.terms) && purses.equals(that.purses);
    }

    @Override
    public int hashCode() {
        return Objects.hash(terms, purses);
    }

    @Override
    public String toString() {
        return terms + (purses.isEmpty() ? "" : ", purses " + purses);
    }
}
