package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.catalog.Arrangement;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.FairDeal;
import io.github.hwatu.text.Salt;
import io.github.hwatu.text.games.TwoStepDeal;
import java.util.List;
import java.util.Optional;

/** How a room begins a round, in one step or in two, and how it calls one off. */
final class Dealing {
    private Dealing() {}

    static void dealInOneStep(Change change, Chance chance, Arrangement given) {
        Table table = begun(change.table());
        Round<?> round = table.setup.game.deal(
                table.setup.rules, table.progress.carry, given, deck -> change.shuffle(chance, deck));
        DealProof proof = DealProof.inOneStep(round, change.salt(chance), given);
        Playing.start(change, table.with(Deal.of(round, proof, table.version)));
    }

    static void commit(Change change, Chance chance) {
        Table table = begun(change.table());
        Salt secret = change.salt(chance);
        DealProof proof =
                DealProof.inTwoSteps(Commitment.parse(method(table, secret).commitment()), secret);
        change.tell(table.with(Deal.promised(proof, table.version)), MessageKind.COMMITTED);
    }

    static void addText(Change change, int seat, String text) {
        Table table = change.table();
        Checks.require(table.attendance(seat).holder != SeatHolder.BOT, () -> RoomFaults.TEXT_OF_A_BOT.of(seat));
        Checks.require(table.deal.isWaitingForTexts(), () -> RoomFaults.TEXT_NOT_WANTED.of());
        change.tell(table.with(table.deal.withText(seat, text)), MessageKind.TEXT_ADDED, seat);
    }

    static void dealFromTexts(Change change) {
        Table table = change.table();
        if (!table.deal.isWaitingForTexts()) {
            throw new IllegalStateException("the room has not committed to a secret");
        }
        Optional<DealObstacle> unfit = whyASeatCannotPlay(table);
        if (unfit.isPresent()) {
            throw refusal(table, unfit.get());
        }
        Playing.start(change, table.with(Deal.of(fromTexts(table), table.deal.proof, table.version)));
    }

    /**
     * Everybody is shown the deal that is called off, even one that was only committed to. So a host can't try deals in
     * secret until it likes one.
     */
    static void voidRound(Change change) {
        Table table = change.table();
        if (!table.deal.isUnderWay()) {
            throw new IllegalStateException("no round is in play");
        }
        callOff(change, table.deal.round != null ? table.deal.round : fromTexts(table));
    }

    static void callOff(Change change, Round<?> round) {
        Table table = change.table();
        Deal voided = table.deal.voided(table.recordOf(round), table.version);
        change.tell(table.with(voided).with(Wait.PLAIN).with(table.progress.voided(round)), MessageKind.VOIDED);
    }

    private static Round<?> fromTexts(Table table) {
        FairDeal deal = requireNonNull(table.deal.proof.fairDeal);
        return method(table, deal.secret()).deal(deal.texts());
    }

    private static TwoStepDeal method(Table table, Salt secret) {
        return new TwoStepDeal(table.setup.rules, table.progress.carry, secret.toHex());
    }

    private static Table begun(Table table) {
        Optional<DealObstacle> obstacle = obstacle(table)
                .filter(found -> !(found == DealObstacle.PERSON_AWAY && table.version.dealsToThoseAway()));
        if (obstacle.isPresent()) {
            throw refusal(table, obstacle.get());
        }
        return table.with(table.seats.recounted()).with(table.progress.roundBegun());
    }

    static Optional<DealObstacle> obstacle(Table table) {
        if (table.deal.isPlaying()) {
            return Optional.of(DealObstacle.ROUND_IN_PLAY);
        }
        if (table.deal.isWaitingForTexts()) {
            return Optional.of(DealObstacle.WAITING_FOR_TEXTS);
        }
        if (table.isOver()) {
            return Optional.of(DealObstacle.MATCH_OVER);
        }
        Optional<DealObstacle> unfit = whyASeatCannotPlay(table);
        return unfit.isPresent() || table.seats.away().isEmpty() ? unfit : Optional.of(DealObstacle.PERSON_AWAY);
    }

    /** These obstacles stop even a deal that the room has committed to. */
    private static Optional<DealObstacle> whyASeatCannotPlay(Table table) {
        if (!table.seats.leaving().isEmpty()) {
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
            case PERSON_LEAVING -> Checks.refused(RoomFaults.PERSON_LEAVING.of(listed(table.seats.leaving())));
            case PURSE_EMPTY -> Checks.refused(RoomFaults.PURSE_EMPTY.of(listed(Money.emptyPurses(table))));
            case PERSON_AWAY -> Checks.refused(RoomFaults.PERSON_AWAY.of(listed(table.seats.away())));
        };
    }

    private static String listed(List<Integer> seats) {
        return String.join(", ", Lists.map(seats, String::valueOf));
    }

    static void requireBetweenRounds(Table table) {
        if (table.deal.isUnderWay()) {
            throw refusal(table, obstacle(table).get());
        }
    }
}
