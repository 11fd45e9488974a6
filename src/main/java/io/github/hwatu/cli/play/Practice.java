package io.github.hwatu.cli.play;

import io.github.hwatu.bot.Lineup;
import io.github.hwatu.card.Card;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.text.Wording;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a {@link Sitting} needs of one game. The person has seat 0, and is shown only that seat's view. */
public interface Practice<M extends Move> {
    int YOU = 0;

    /** An opponent such as {@code level-3} is named by this prefix and its level. */
    String LEVEL = "level-";

    static List<String> withLevels(String... opponents) {
        return Stream.concat(Stream.of(opponents), IntStream.rangeClosed(1, 5).mapToObj(level -> LEVEL + level))
                .collect(Collectors.toList());
    }

    static int levelOf(String opponent) {
        return Integer.parseInt(opponent.substring(LEVEL.length()));
    }

    Round<M> round();

    void apply(int seat, M move);

    void goBackTo(int moveCount);

    /** Deals the round that follows the one that is over. */
    void deal(long seed);

    /** The bots, with the person in their seat. */
    Lineup lineup();

    /** What to call out for the last move, such as a completed set, beside its events. */
    default List<String> cues(Wording wording) {
        return List.of();
    }

    /** The move that a card typed by itself stands for. */
    M moveWith(Card card);

    void drawTable(List<String> names);

    /** A legal move as a line of the menu. */
    String label(M move);

    void hint(List<String> names);

    String receipt(Wording wording);
}
