package io.github.hwatu.room;

import io.github.hwatu.catalog.Carry;
import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.game.support.Rounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Which moves a room takes, and what follows one. */
final class Playing {
    private Playing() {}

    /** Takes a table whose round has just been dealt. */
    static void start(Change change, Table dealt) {
        change.tell(awaitingNext(dealt), MessageKind.DEALT);
        endIfOver(change);
    }

    /** A move that was meant for an earlier round is stale, even if that was a round of another game. */
    static Move read(Table table, String text, int step) {
        Optional<Move> earlier = isOfAnEarlierRound(table, step) ? Catalog.anyMove(text) : Optional.empty();
        return earlier.orElseGet(() -> table.setup.game.parseMove(text));
    }

    /** This is false while a round that is over is still on the table, since that round gives its own refusal. */
    private static boolean isOfAnEarlierRound(Table table, int step) {
        return (table.deal.round == null || table.deal.isPlaying()) && step < table.progress.carry.step;
    }

    static void receive(Change change, int seat, Move move, OptionalInt step) {
        endPauseIfOver(change, seat, move, step);
        Table table = change.table();
        Rounds.requireLegal(Rounds.refusal(refusal(table, seat, move, step), seat, move));
        if (table.wait.pause == Pause.OPENING || Claims.isCollected(table, move)) {
            change.note(seat, move);
        } else {
            makeOwn(change, seat, move);
        }
    }

    /**
     * Ends a pause whose time is up, but only for a move that was chosen at the present step. A move for a later step
     * would be judged on play that nobody has seen yet, and its refusal could tell of those cards.
     */
    private static void endPauseIfOver(Change change, int seat, Move move, OptionalInt step) {
        Table table = change.table();
        if (table.wait.pause == null
                || step.orElse(table.dealt().step()) != table.dealt().step()) {
            return;
        }
        if (isPrivateAnswer(table, seat, move)) {
            Deadlines.startAgainIfOverdue(change);
        } else {
            Deadlines.tick(change);
        }
    }

    private static boolean isPrivateAnswer(Table table, int seat, Move move) {
        return table.wait.pause == Pause.OPENING
                && seat >= 0
                && seat < table.seats.size()
                && table.viewFor(seat).legalMoves().contains(move);
    }

    private static @Nullable ViolationCode refusal(Table table, int seat, Move move, OptionalInt step) {
        if (seat < 0 || seat >= table.seats.size()) {
            return ViolationCode.NO_SUCH_SEAT;
        }
        if (step.isPresent() && isOfAnEarlierRound(table, step.getAsInt())) {
            return ViolationCode.STALE_STEP;
        }
        if (table.deal.round == null) {
            return ViolationCode.NOT_DEALT;
        }
        Round<Move> round = table.dealt();
        int seen = step.orElse(round.step());
        if (table.wait.pause == Pause.OPENING) {
            // The round's own refusals would tell who is asked.
            boolean isAnswer = seen == round.step() && isPrivateAnswer(table, seat, move);
            return isAnswer ? refusalOfALegalMove(table, seat, move) : ViolationCode.MUST_WAIT;
        }
        Optional<Violation> illegal = round.check(seat, move, seen);
        return illegal.isPresent() ? illegal.get().code() : refusalOfALegalMove(table, seat, move);
    }

    private static @Nullable ViolationCode refusalOfALegalMove(Table table, int seat, Move move) {
        if (table.attendance(seat).holder == SeatHolder.BOT) {
            return ViolationCode.SEAT_HAS_BOT;
        }
        if (table.wait.answerOf(seat).isPresent()
                && (table.wait.pause == Pause.OPENING || Claims.isCollected(table, move))) {
            return ViolationCode.MUST_WAIT;
        }
        return Claims.refusal(table, move);
    }

    /**
     * The legal moves to offer a viewer. There are none once the wait is up, though a late answer is still taken until
     * a tick times the seat out.
     */
    static List<Move> allowedMoves(Table table, int viewer, View<?> view) {
        List<Move> allowed = new ArrayList<>(Deadlines.timeLeft(table) > 0 ? view.legalMoves() : List.of());
        allowed.removeIf(move -> refusalOfALegalMove(table, viewer, move) != null);
        return Collections.unmodifiableList(allowed);
    }

    /** A person who was away is back once they send a move. */
    static void makeOwn(Change change, int seat, Move move) {
        make(change, Presence.withPersonBack(change.table(), seat), MessageKind.MOVED, seat, move);
    }

    static void make(Change change, Table before, MessageKind kind, int seat, Move move) {
        Table after = before.with(before.deal.after(seat, move));
        // A withdrawal in 뽕 keeps the step, so the wait goes on as it was.
        boolean keepsTheStep = after.dealt().step() == before.dealt().step();
        change.tell(keepsTheStep ? after : awaitingNext(after), kind, seat, move);
        endIfOver(change);
    }

    /** Private answers are kept for as long as the round asks the questions that they answer. */
    private static Table awaitingNext(Table table) {
        RoomPart part = table.setup.part;
        Pause pause = part.isAtOpening(table.dealt()) ? Pause.OPENING : Claims.areOpen(table) ? Pause.CLAIMS : null;
        Wait wait = part.asksInPrivate(table.dealt()) ? table.wait : Wait.PLAIN;
        return Deadlines.started(table.with(wait.withPause(pause)));
    }

    private static void endIfOver(Change change) {
        Table table = change.table();
        if (table.deal.isPlaying()) {
            return;
        }
        Optional<Table> settled = Money.settled(table);
        if (settled.isPresent()) {
            Money.bookRound(change, settled.get());
            Carry next = table.setup.game.carryAfter(table.dealt());
            change.tell(settled.get().with(Wait.PLAIN).with(table.progress.carrying(next)), MessageKind.ROUND_ENDED);
        } else {
            // To pay any smaller amount would be wrong money.
            change.warn(RoomFaults.ROUND_UNCOUNTABLE.of(table.progress.rounds));
            Dealing.callOff(change, table.dealt());
        }
    }
}
