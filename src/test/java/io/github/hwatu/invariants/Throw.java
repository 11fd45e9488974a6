package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Families.ofMonth;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.rules.GoStopRules;
import java.util.Optional;

/** A turn that can be played on a floor, under a table's rules. */
record Throw(GoStopRules rules, Floor floor, Turn turn) {
    Capture resolved() {
        return Capture.resolve(rules, floor, turn);
    }

    /** With the first answer, where the flip meets two. */
    Capture finished() {
        Capture capture = resolved();
        return capture.isFinished() ? capture : capture.take(capture.choices().first());
    }

    Throw under(GoStopRules other) {
        return new Throw(other, floor, turn);
    }

    /** The cards from the hand: one, those of a 폭탄, or none. */
    CardSet played() {
        return turn.move().kind() == GoStopMoveKind.BOMB
                ? CardSet.ofMonth(turn.move().month()).minus(floor.cards())
                : CardSet.copyOf(turn.move().card().stream().toList());
    }

    Card flipped() {
        return turn.flips().get(turn.flips().size() - 1);
    }

    CardSet flippedJokers() {
        return CardSet.copyOf(turn.flips()).without(flipped());
    }

    CardSet onTheFloorOf(int month) {
        return ofMonth(floor.cards(), month);
    }

    /** Whether the flipped card is of the played card's month. */
    boolean meets() {
        return turn.move().month() == flipped().month();
    }

    Optional<PpeokStack> ppeokOf(int month) {
        return floor.stacks().stream().filter(stack -> stack.month() == month).findAny();
    }

    /** The same turn with another move. */
    Throw with(GoStopMove move) {
        return new Throw(rules, floor, Turn.of(turn.seat(), move, turn.flips().toArray(Card[]::new)));
    }
}
