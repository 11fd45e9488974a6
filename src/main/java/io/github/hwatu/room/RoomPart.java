package io.github.hwatu.room;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.catalog.Game;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.Cue;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What {@code room} knows of one game, beyond what its {@link Game} tells. Each default method suits a game that lacks
 * that feature.
 */
interface RoomPart {

    boolean isFor(Rules rules);

    Lineup standardStandIns(int seats, Caps caps);

    /** The questions that can have a time of their own. */
    List<Kind> timedQuestions();

    /** What the seat to move is asked, in a round that is in play. */
    Kind question(Round<?> round);

    /** Whether a stand-in may give this legal move as the answer of the seat to move. */
    boolean isAnAnswer(Move move);

    /** Whether a person who is there, but late, gets the round's default move and not the stand-in's choice. */
    default boolean isAnsweredByDefault(Round<?> round) {
        return false;
    }

    /** Whether the round is at its {@link Pause#OPENING}. */
    default boolean isAtOpening(Round<?> round) {
        return false;
    }

    /** Whether the seat to move is being asked what it could answer in private during the opening. */
    default boolean asksInPrivate(Round<?> round) {
        return false;
    }

    /** A view during the opening, which hides who is asked. */
    default View<?> duringOpening(View<?> view) {
        return view;
    }

    /** What a screen announces for the last move of a round. */
    default List<Cue> cuesOfLastMove(Round<?> round) {
        return List.of();
    }

    /** Whether these are the cues of a round's last move, as this release or an earlier one sent them. */
    default boolean areCuesOfLastMove(List<Cue> sent, Round<?> round) {
        return sent.equals(cuesOfLastMove(round));
    }

    default Optional<Board> board(View<?> view) {
        return Optional.empty();
    }

    /** The agreed number of rounds, in a game that has one. */
    default OptionalInt length(Rules rules, MatchStart start) {
        return OptionalInt.empty();
    }

    /** Each seat's place by its total, in a game that has places. */
    default List<Integer> places(List<Long> totals) {
        return List.of();
    }
}
