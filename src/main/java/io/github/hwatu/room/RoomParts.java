package io.github.hwatu.room;

import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Rules;
import java.util.List;
import java.util.stream.Collectors;

/** The one list of the games' parts. */
final class RoomParts {
    private static final List<RoomPart> ALL = List.of(new GoStopRoomPart(), new PpongRoomPart());

    private RoomParts() {}

    static RoomPart of(Rules rules) {
        for (RoomPart part : ALL) {
            if (part.isFor(rules)) {
                return part;
            }
        }
        throw new IllegalArgumentException("only the library's own games have rooms");
    }

    static List<Kind> allTimedQuestions() {
        return ALL.stream().flatMap(part -> part.timedQuestions().stream()).collect(Collectors.toList());
    }
}
