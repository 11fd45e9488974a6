package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.Rounds;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;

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
    public Move answer(Table table) {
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
        return table.setup.part.isAnAnswer(move) && !round.check(seat, move).isPresent()
                ? move
                : Rounds.defaultMove(round);
    }

    @Override
    public OptionalInt claimant(Table table) {
        Lineup lineup = lineup(table);
        for (int seat : table.seats.where(each -> !each.attendance.hasStandIn())) {
            lineup = lineup.withPerson(seat);
        }
        return lineup.claim(table.dealt())
                .map(claim -> OptionalInt.of(claim.seat()))
                .orElse(OptionalInt.empty());
    }
}
