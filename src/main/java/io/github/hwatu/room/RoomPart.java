package io.github.hwatu.room;

import io.github.hwatu.bot.Lineup;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What {@code room} knows of one game, beyond its format. The defaults are those of a game without such a thing. */
interface RoomPart {
    /** The part of the game that has these rules, from the one list of them. */
    static RoomPart of(Rules rules) {
        return Stream.of(new GoStopRoomPart(), new PpongRoomPart())
                .filter(part -> part.isFor(rules))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("only the library's own games have rooms"));
    }

    boolean isFor(Rules rules);

    Lineup standardStandIns(int seats);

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

    /** The agreed number of rounds, in a game that has one. */
    default OptionalInt length(Match<?> match) {
        return OptionalInt.empty();
    }

    /** Each seat's place by its total, in a game that has places. */
    default List<Integer> places(List<Long> totals) {
        return List.of();
    }
}
