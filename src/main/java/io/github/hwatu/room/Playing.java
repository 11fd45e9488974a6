package io.github.hwatu.room;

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

    @SuppressWarnings("unchecked") // A round gets only moves that its own game has read or chosen.
    static void start(Change change, Round<?> dealt) {
        change.table.round = (Round<Move>) dealt;
        awaitNext(change.table);
        change.tell(MessageKind.DEALT);
        endIfOver(change);
    }

    /** A move that was meant for an earlier round is stale, even if that was a round of another game. */
    static Move read(Table table, String text, int step) {
        Optional<Move> earlier = isOfAnEarlierRound(table, step) ? Catalog.anyMove(text) : Optional.empty();
        return earlier.orElseGet(() -> table.game().parseMove(text));
    }

    /** A round that is over, and still on the table, refuses a move by itself. */
    private static boolean isOfAnEarlierRound(Table table, int step) {
        return (table.round == null || table.isPlaying()) && step < table.carry.step;
    }

    static void receive(Change change, int seat, Move move, OptionalInt step) {
        Table table = change.table;
        // A move is tried only at a step that play has reached. A refusal at a later one would tell of cards not yet
        // shown.
        if (table.pause != null
                && step.orElse(table.dealt().step()) == table.dealt().step()) {
            if (isPrivateAnswer(table, seat, move)) {
                Clock.startAgainIfOverdue(change);
            } else {
                Clock.tick(change);
            }
        }
        Rounds.requireLegal(Rounds.refusal(refusal(table, seat, move, step), seat, move));
        if (table.pause == Pause.OPENING || Claims.isCollected(table, move)) {
            change.note(seat, move);
        } else {
            makeOwn(change, seat, move);
        }
    }

    private static boolean isPrivateAnswer(Table table, int seat, Move move) {
        return table.pause == Pause.OPENING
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
        if (table.round == null) {
            return ViolationCode.NOT_DEALT;
        }
        int seen = step.orElse(table.round.step());
        if (table.pause == Pause.OPENING) {
            // The round's own refusals would tell who is asked.
            boolean isAnswer = seen == table.round.step() && isPrivateAnswer(table, seat, move);
            return isAnswer ? refusalOfALegalMove(table, seat, move) : ViolationCode.MUST_WAIT;
        }
        Optional<Violation> illegal = table.round.check(seat, move, seen);
        return illegal.isPresent() ? illegal.get().code() : refusalOfALegalMove(table, seat, move);
    }

    private static @Nullable ViolationCode refusalOfALegalMove(Table table, int seat, Move move) {
        if (table.seat(seat).holder == Seat.Holder.BOT) {
            return ViolationCode.SEAT_HAS_BOT;
        }
        if (table.answerOf(seat).isPresent() && (table.pause == Pause.OPENING || Claims.isCollected(table, move))) {
            return ViolationCode.MUST_WAIT;
        }
        return Claims.refusal(table, move);
    }

    /** Those of a view's legal moves that the room would take. It takes none at a moment whose time is already up. */
    static List<Move> allowedMoves(Table table, int viewer, View<?> view) {
        List<Move> allowed = new ArrayList<>(Clock.timeLeft(table) > 0 ? view.legalMoves() : List.of());
        allowed.removeIf(move -> refusalOfALegalMove(table, viewer, move) != null);
        return Collections.unmodifiableList(allowed);
    }

    /** A person who was away is back once they send a move. */
    static void makeOwn(Change change, int seat, Move move) {
        Presence.bringBack(change.table, seat);
        make(change, MessageKind.MOVED, seat, move);
    }

    static void make(Change change, MessageKind kind, int seat, Move move) {
        Table table = change.table;
        Round<Move> before = table.dealt();
        table.round = before.apply(seat, move);
        // A withdrawal in 뽕 keeps the step, and the clocks with it.
        if (table.round.step() != before.step()) {
            awaitNext(table);
        }
        change.tell(kind, seat, move);
        endIfOver(change);
    }

    private static void awaitNext(Table table) {
        Round<Move> round = table.dealt();
        table.pause = table.game.isAtOpening(round) ? Pause.OPENING : Claims.areOpen(table) ? Pause.CLAIMS : null;
        table.answers = table.game.asksInPrivate(round) ? table.answers : List.of();
        Clock.start(table);
    }

    private static void endIfOver(Change change) {
        Table table = change.table;
        if (!table.isPlaying()) {
            Money.settle(table);
            table.carry = table.game().carryAfter(table.dealt());
            change.tell(MessageKind.ROUND_ENDED);
        }
    }
}
