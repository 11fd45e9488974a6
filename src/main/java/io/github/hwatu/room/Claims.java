package io.github.hwatu.room;

import io.github.hwatu.catalog.ClaimRule;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.ViolationCode;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The pause in which a card may be claimed out of turn. It hides whether anybody can claim. */
final class Claims {
    private Claims() {}

    static boolean areOpen(Table table) {
        return table.setup
                .game
                .claimRule()
                .filter(rule -> rule.isOpen(table.dealt()))
                .isPresent();
    }

    /** The rule, in a game that has claims. */
    static ClaimRule rule(Table table) {
        return table.setup.game.claimRule().get();
    }

    private static boolean isAClaim(Table table, Move move) {
        return table.setup
                .game
                .claimRule()
                .filter(rule -> rule.claim().equals(move))
                .isPresent();
    }

    static boolean isCollected(Table table, Move move) {
        return table.setup.settings.collectsClaims() && isAClaim(table, move);
    }

    /** Why the room refuses a move that the round would take; null if it doesn't. */
    static @Nullable ViolationCode refusal(Table table, Move move) {
        if (table.wait.pause == Pause.CLAIMS) {
            return rule(table).isClosedBy(move) ? ViolationCode.MUST_WAIT : null;
        }
        return isAClaim(table, move) ? ViolationCode.CLAIM_TOO_LATE : null;
    }

    /**
     * As the pause ends, gives the discard to a person who has claimed it, or else to a stand-in. Returns whether
     * anybody got it. No other seat is told of a claim that loses, since that would show that its seat holds a pair.
     */
    static boolean award(Change change) {
        ClaimRule rule = rule(change.table());
        for (int seat : rule.order(change.table().dealt())) {
            if (change.table().wait.answerOf(seat).isPresent()) {
                Playing.makeOwn(change, seat, rule.claim());
                return true;
            }
        }
        OptionalInt claimant = change.claimByStandIn();
        claimant.ifPresent(seat -> Playing.make(change, change.table(), MessageKind.STOOD_IN, seat, rule.claim()));
        return claimant.isPresent();
    }
}
