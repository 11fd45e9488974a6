package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Text;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** The bots that play for a seat that is away, is a bot's, or has run out of time. */
final class StandIns implements Deputy {
    static final StandIns STANDARD = new StandIns(Map.of());

    /** The host's own bots for a number of seats, by the class of their game's part. */
    private final Map<Class<? extends RoomPart>, IntFunction<Lineup>> chosen;

    private StandIns(Map<Class<? extends RoomPart>, IntFunction<Lineup>> chosen) {
        this.chosen = chosen;
    }

    <B> StandIns with(Class<? extends RoomPart> game, B bot, Function<List<B>, Lineup> seating) {
        requireNonNull(bot);
        Map<Class<? extends RoomPart>, IntFunction<Lineup>> more = new HashMap<>(chosen);
        more.put(game, seats -> seating.apply(Collections.nCopies(seats, bot)));
        return new StandIns(more);
    }

    /** The standard stand-ins play for what the round can be settled at. */
    private Lineup lineup(Table table) {
        IntFunction<Lineup> own = chosen.get(table.setup.part.getClass());
        if (own != null) {
            return own.apply(table.seats.size());
        }
        return table.setup.part.standardStandIns(
                table.seats.size(),
                table.terms().map(terms -> Caps.of(terms, table.seats.purses())).orElse(Caps.none()));
    }

    @Override
    public Move answer(Change change) {
        return ask(
                change, this::answerAt, () -> Rounds.defaultMove(change.table().dealt()));
    }

    @Override
    public OptionalInt claimant(Change change) {
        return ask(change, this::claimantAt, OptionalInt::empty);
    }

    /**
     * A bot is the host's own code, and the same question would make it throw at every tick. An error counts too, since
     * a failed assertion, a runaway recursion and Kotlin's {@code TODO()} are errors.
     */
    private static <T> T ask(Change change, Function<Table, T> question, Supplier<T> otherwise) {
        try {
            return question.apply(change.table());
        } catch (Throwable failure) {
            change.warn(RoomFaults.STAND_IN_FAILED.of(describe(failure)));
            return otherwise.get();
        }
    }

    private static String describe(Throwable failure) {
        String message = failure.getMessage();
        StackTraceElement[] places = failure.getStackTrace();
        return failure.getClass().getName()
                + (message == null ? "" : " " + Text.quote(message))
                + (places.length == 0 ? "" : " @ " + places[0]);
    }

    private Move answerAt(Table table) {
        Round<Move> round = table.dealt();
        int seat = round.seatToMove();
        if (!table.attendance(seat).hasStandIn() && table.setup.part.isAnsweredByDefault(round)) {
            return Rounds.defaultMove(round);
        }
        // The time to claim is over, so every seat has passed.
        Move move = lineup(table)
                .nextMove(round, Set.copyOf(table.seats.where(any -> true)))
                .get()
                .move();
        Rounds.requireLegal(round.check(seat, move));
        return table.setup.part.isAnAnswer(move) ? move : Rounds.defaultMove(round);
    }

    private OptionalInt claimantAt(Table table) {
        Lineup lineup = lineup(table);
        for (int seat : table.seats.where(each -> !each.attendance.hasStandIn())) {
            lineup = lineup.withPerson(seat);
        }
        return lineup.claim(table.dealt())
                .map(claim -> OptionalInt.of(claim.seat()))
                .orElse(OptionalInt.empty());
    }
}
