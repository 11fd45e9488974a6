package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.FairDeal;
import io.github.hwatu.text.games.TwoStepDeal;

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
        Money.requireNoEmptyPurse(table);
        FairDeal deal = requireNonNull(table.fairDeal);
        Playing.start(change, method(table, deal).deal(deal.texts()));
    }

    /** A host that could drop a commitment once it has seen the texts could choose among deals. */
    static void requireBetweenRounds(Table table) {
        if (!table.isBetweenRounds()) {
            throw new IllegalStateException(
                    table.isPlaying()
                            ? "the round is not over"
                            : "the room has committed to a secret, and must deal from it");
        }
    }

    private static void begin(Table table) {
        requireBetweenRounds(table);
        if (table.isOver()) {
            throw new IllegalStateException("all the agreed rounds have been played");
        }
        Money.requireNoEmptyPurse(table);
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
