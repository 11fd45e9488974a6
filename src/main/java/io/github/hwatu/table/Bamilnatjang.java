package io.github.hwatu.table;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * 밤일낮장, the draw for the first leader: the highest month leads by day and the lowest by night, and those tied draw
 * again. The host says which it is, and supplies the cards. Immutable.
 */
public final class Bamilnatjang {
    private final boolean byDay;
    private final int players;
    private final List<Integer> contenders;

    private Bamilnatjang(boolean byDay, int players, List<Integer> contenders) {
        this.players = players;
        this.byDay = byDay;
        this.contenders = contenders;
    }

    /**
     * Returns a draw that the highest month wins.
     *
     * @throws IllegalArgumentException unless there are 2 to 8 players
     */
    public static Bamilnatjang byDay(int players) {
        return new Bamilnatjang(true, players, seats(players));
    }

    /**
     * Returns a draw that the lowest month wins.
     *
     * @throws IllegalArgumentException unless there are 2 to 8 players
     */
    public static Bamilnatjang byNight(int players) {
        return new Bamilnatjang(false, players, seats(players));
    }

    private static List<Integer> seats(int players) {
        return Lists.tabulate(Checks.within(Faults.THE_PLAYERS, players, 2, 8), seat -> seat);
    }

    /** Returns whether the highest month leads, as by day; by night the lowest does. */
    public boolean isByDay() {
        return byDay;
    }

    /** Returns the number of players at the table. */
    public int players() {
        return players;
    }

    /** Returns the seats that must draw now, in order; none once there is a leader. */
    public List<Integer> drawing() {
        return contenders.size() == 1 ? List.of() : contenders;
    }

    /** Returns the leader, once one seat is left. */
    public OptionalInt leader() {
        return contenders.size() == 1 ? OptionalInt.of(contenders.get(0)) : OptionalInt.empty();
    }

    /**
     * Returns the draw after each seat of {@link #drawing()} has drawn its card.
     *
     * @throws IllegalArgumentException unless there is one month card for each of those seats
     * @throws IllegalStateException if there is a leader already
     */
    public Bamilnatjang draw(List<Card> cards) {
        if (leader().isPresent()) {
            throw new IllegalStateException("seat " + contenders.get(0) + " leads already");
        }
        Checks.require(
                cards.size() == contenders.size(),
                () -> TableFaults.DRAW_WRONG_CARDS.of(contenders.size(), cards.size()));
        Checks.require(cards.stream().noneMatch(Card::isJoker), () -> TableFaults.DRAW_JOKER.of());
        List<Integer> months = Lists.map(cards, Card::month);
        int best = byDay ? Collections.max(months) : Collections.min(months);
        return new Bamilnatjang(
                byDay,
                players,
                List.copyOf(IntStream.range(0, months.size())
                        .filter(i -> months.get(i) == best)
                        .mapToObj(contenders::get)
                        .collect(Collectors.toList())));
    }

    /**
     * Draws from the top of a shuffled deck, passing over jokers, until there is a leader or too few cards are left.
     */
    public Bamilnatjang drawFrom(Deck deck) {
        List<Card> cards =
                deck.toList().stream().filter(card -> !card.isJoker()).collect(Collectors.toList());
        Bamilnatjang draw = this;
        int used = 0;
        while (!draw.leader().isPresent() && used + draw.contenders.size() <= cards.size()) {
            int count = draw.contenders.size();
            draw = draw.draw(cards.subList(used, used + count));
            used += count;
        }
        return draw;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bamilnatjang that
                && byDay == that.byDay
                && players == that.players
                && contenders.equals(that.contenders);
    }

    @Override
    public int hashCode() {
        return Objects.hash(byDay, contenders);
    }

    @Override
    public String toString() {
        return "Bamilnatjang[by " + (byDay ? "day" : "night") + " for " + players + ", " + contenders + "]";
    }
}
