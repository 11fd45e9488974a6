package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.FairDeal;
import io.github.hwatu.text.games.TwoStepDeal;
import java.util.List;
import java.util.Optional;

/** How a room begins a round, in one step or in two. */
final class Dealing {
    private Dealing() {}

    static void dealInOneStep(Change change, Chance chance) {
        Table table = change.table;
        begin(table);
        Round<?> round = table.format().deal(table.rules, table.carry, deck -> change.shuffle(chance, deck));
        table.salt = change.salt(chance);
        table.commitment = Commitment.of(round, table.salt);
        Playing.start(change, round);
    }

    static void commit(Change change, Chance chance) {
        Table table = change.table;
        begin(table);
        table.fairDeal = FairDeal.of(change.salt(chance));
        table.commitment = Commitment.parse(method(table, table.fairDeal).commitment());
        change.tell(MessageKind.COMMITTED);
    }

    static void addText(Change change, int seat, String text) {
        Table table = change.table;
        Checks.require(table.seat(seat).holder != Seat.Holder.BOT, () -> RoomFaults.TEXT_OF_A_BOT.of(seat));
        Checks.require(table.isWaitingForTexts(), () -> RoomFaults.TEXT_NOT_WANTED.of());
        table.fairDeal = requireNonNull(table.fairDeal).withText(seat, text);
        change.tell(MessageKind.TEXT_ADDED, seat, null);
    }

    static void dealFromTexts(Change change) {
        Table table = change.table;
        if (!table.isWaitingForTexts()) {
            throw new IllegalStateException("the room has not committed to a secret");
        }
        if (!Money.emptyPurses(table).isEmpty()) {
            throw refusal(table, DealObstacle.PURSE_EMPTY);
        }
        FairDeal deal = requireNonNull(table.fairDeal);
        Playing.start(change, method(table, deal).deal(deal.texts()));
    }

    static Optional<DealObstacle> obstacle(Table table) {
        if (table.isPlaying()) {
            return Optional.of(DealObstacle.ROUND_IN_PLAY);
        }
        if (table.isWaitingForTexts()) {
            return Optional.of(DealObstacle.WAITING_FOR_TEXTS);
        }
        if (table.isOver()) {
            return Optional.of(DealObstacle.MATCH_OVER);
        }
        if (!Money.emptyPurses(table).isEmpty()) {
            return Optional.of(DealObstacle.PURSE_EMPTY);
        }
        return table.away().isEmpty() ? Optional.empty() : Optional.of(DealObstacle.PERSON_AWAY);
    }

    private static RuntimeException refusal(Table table, DealObstacle obstacle) {
        return switch (obstacle) {
            case ROUND_IN_PLAY -> new IllegalStateException("the round is not over");
            case WAITING_FOR_TEXTS ->
                new IllegalStateException("the room has committed to a secret, and must deal from it");
            case MATCH_OVER -> new IllegalStateException("all the agreed rounds have been played");
            case PURSE_EMPTY -> Checks.refused(RoomFaults.PURSE_EMPTY.of(listed(Money.emptyPurses(table))));
            case PERSON_AWAY -> Checks.refused(RoomFaults.PERSON_AWAY.of(listed(table.away())));
        };
    }

    private static String listed(List<Integer> seats) {
        return String.join(", ", Lists.map(seats, String::valueOf));
    }

    /** The wait for texts counts as part of its round. A host that could drop a commitment could choose among deals. */
    static void requireBetweenRounds(Table table) {
        if (!table.isBetweenRounds()) {
            throw refusal(table, obstacle(table).get());
        }
    }

    private static void begin(Table table) {
        Optional<DealObstacle> obstacle = obstacle(table);
        // A journal of version 1 may have a deal to a person who was away.
        if (obstacle.isPresent() && !(table.version == 1 && obstacle.get() == DealObstacle.PERSON_AWAY)) {
            throw refusal(table, obstacle.get());
        }
        table.seats = Lists.map(table.seats, Seat::dealtIn);
        table.roundNumber++;
        table.round = null;
        table.salt = null;
        table.fairDeal = null;
        table.settlement = null;
    }

    private static TwoStepDeal method(Table table, FairDeal deal) {
        return new TwoStepDeal(table.rules, table.carry, deal.secret().toHex());
    }
}
