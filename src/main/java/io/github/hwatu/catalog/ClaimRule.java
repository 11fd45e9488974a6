package io.github.hwatu.catalog;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import java.util.List;

/** How a game lets a seat move out of turn, to take a card before play goes on. Bots and rooms both follow it. */
public interface ClaimRule {
    /** The move that claims the card. */
    Move claim();

    /** Whether there is a card that a seat with the right hand could claim. Everybody can see that. */
    boolean isOpen(Round<?> round);

    /** The seats in the order in which their claims count. It tells nothing of their hands. */
    List<Integer> order(Round<?> round);

    /** Whether this move of the seat to move ends everybody's chance to claim. */
    boolean isClosedBy(Move move);
}
