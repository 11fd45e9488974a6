package io.github.hwatu.room;

import io.github.hwatu.catalog.Carry;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.Series;
import java.util.OptionalInt;

/** How far a table has got through its rounds. */
final class Progress {
    /** The number of rounds that have been dealt or committed to. */
    final int rounds;

    /** How many of those were voided, or came before the match that is being played. */
    final int notCounted;

    /** What the round in play started from, or else what the next one will. */
    final Carry carry;

    Progress(int rounds, int notCounted, Carry carry) {
        this.rounds = rounds;
        this.notCounted = notCounted;
        this.carry = carry;
    }

    static Progress first(int leader) {
        return new Progress(0, 0, Carry.ledBy(leader));
    }

    Progress roundBegun() {
        return new Progress(rounds + 1, notCounted, carry);
    }

    Progress carrying(Carry next) {
        return new Progress(rounds, notCounted, next);
    }

    /** The next round starts as the voided one did, but at a later step, so that a move for the old one is stale. */
    Progress voided(Round<?> round) {
        return new Progress(rounds, notCounted + 1, carry.withStep(Series.stepAfter(round)));
    }

    Progress newMatch() {
        return new Progress(rounds, rounds, carry);
    }

    /** How many of the agreed rounds have not begun; empty where no length is agreed. */
    OptionalInt roundsLeft(OptionalInt length) {
        return length.isPresent() ? OptionalInt.of(Math.max(0, length.getAsInt() - (rounds - notCounted))) : length;
    }
}
