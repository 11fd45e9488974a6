package io.github.hwatu.room;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.RoundRecord;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The parts of a {@link Message}. Whoever makes one sets them, and nothing changes them once the message has them. */
final class MessageParts {
    final MessageKind kind;
    final Rules rules;
    long number;
    int viewer = Round.NO_SEAT;
    int roundNumber;
    long time;
    int seat = Round.NO_SEAT;

    @Nullable
    Move move;

    @Nullable
    String text;

    List<? extends Event> events = List.of();
    List<Cue> cues = List.of();

    @Nullable
    View<?> view;

    List<Move> allowedMoves = List.of();

    @Nullable
    Pause pause;

    OptionalLong timeLeft = OptionalLong.empty();
    List<Integer> away = List.of();
    List<Integer> bots = List.of();
    List<Integer> leaving = List.of();
    List<Long> ids = List.of();
    List<String> names = List.of();
    boolean isHeld;
    boolean isArranged;
    boolean isWaitingForTexts;

    @Nullable
    Commitment commitment;

    @Nullable
    HouseTerms terms;

    List<Long> purses = List.of();
    List<Long> totals = List.of();
    List<Integer> places = List.of();
    OptionalInt roundsLeft = OptionalInt.empty();

    @Nullable
    Settlement settlement;

    @Nullable
    RoundRecord record;

    MessageParts(MessageKind kind, Rules rules) {
        this.kind = kind;
        this.rules = rules;
    }

    List<?> all() {
        return Arrays.asList(
                kind,
                rules,
                number,
                viewer,
                roundNumber,
                time,
                seat,
                move,
                text,
                events,
                view,
                allowedMoves,
                pause,
                timeLeft,
                away,
                bots,
                cues,
                leaving,
                ids,
                names,
                isHeld,
                isArranged,
                isWaitingForTexts,
                commitment,
                terms,
                purses,
                totals,
                places,
                roundsLeft,
                settlement,
                record);
    }
}
