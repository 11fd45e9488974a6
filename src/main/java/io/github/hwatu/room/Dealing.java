package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.catalog.Arrangement;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.FairDeal;
import io.github.hwatu.text.games.TwoStepDeal;
import java.util.List;
import java.util.Optional;

/** How a room begins a round, in one step or in two, and how it calls one off. */
final class Dealing {
    private Dealing() {}

    static void dealInOneStep(Change change, Chance chance, Arrangement given) {
        Table table = change.table;
        begin(table);
        Round<?> round = table.game().deal(table.rules, table.carry, given, deck -> change.shuffle(chance, deck));
        table.isArranged = given.deck.isPresent();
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
        Optional<DealObstacle> unfit = whyASeatCannotPlay(table);
        if (unfit.isPresent()) {
            throw refusal(table, unfit.get());
        }
        table.paysInSeatOrder = table.version == 1;
        Playing.start(change, fromTexts(table));
    }

    /** Everybody is shown the deal that is called off, even one that was only committed to, so that a host can't shop for a deal unseen. */
    static void voidRound(Change change) {
        Table table = change.table;
        if (table.isBetweenRounds()) {
            throw new IllegalStateException("no round is in play");
        }
        Round<?> round = table.round != null ? table.round : fromTexts(table);
        Commitment promised = table.commitment;
        table.record = table.recordOf(round).withTag("round", "voided");
        table.forgetTheRound();
        table.commitment = promised;
        table.carry = table.carry.withStep(round.step() + 1);
        table.roundsNotCounted++;
        change.tell(MessageKind.VOIDED);
    }

    private static Round<?> fromTexts(Table table) {
        FairDeal deal = requireNonNull(table.fairDeal);
        return method(table, deal).deal(deal.texts());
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
        Optional<DealObstacle> unfit = whyASeatCannotPlay(table);
        return unfit.isPresent() || table.away().isEmpty() ? unfit : Optional.of(DealObstacle.PERSON_AWAY);
    }

    /** These hold even for a deal that the room has committed to. */
    private static Optional<DealObstacle> whyASeatCannotPlay(Table table) {
        if (!table.leaving().isEmpty()) {
            return Optional.of(DealObstacle.PERSON_LEAVING);
        }
        return Money.emptyPurses(table).isEmpty() ? Optional.empty() : Optional.of(DealObstacle.PURSE_EMPTY);
    }

    private static RuntimeException refusal(Table table, DealObstacle obstacle) {
        return switch (obstacle) {
            case ROUND_IN_PLAY -> new IllegalStateException("the round is not over");
            case WAITING_FOR_TEXTS ->
                new IllegalStateException("the room has committed to a secret, and must deal from it");
            case MATCH_OVER -> new IllegalStateException("all the agreed rounds have been played");
            case PERSON_LEAVING -> Checks.refused(RoomFaults.PERSON_LEAVING.of(listed(table.leaving())));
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
        table.changeEach(Seat::dealIn);
        table.roundNumber++;
        table.forgetTheRound();
        table.record = null;
    }

    private static TwoStepDeal method(Table table, FairDeal deal) {
        return new TwoStepDeal(table.rules, table.carry, deal.secret().toHex());
    }
}
