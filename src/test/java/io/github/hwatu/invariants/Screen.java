package io.github.hwatu.invariants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Zone;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** A client that knows no rule, and only moves cards as events say. So each card is always in just one place. */
final class Screen {
    private final Map<String, List<Card>> places = new HashMap<>();
    private final int players;

    Screen(Rules rules) {
        players = rules.players();
        place(Zone.STOCK, 0).addAll(rules.deck().toList());
    }

    private List<Card> place(Zone zone, int seat) {
        return places.computeIfAbsent(
                zone.id() + (zone == Zone.HAND || zone == Zone.PILE ? seat : 0), key -> new ArrayList<>());
    }

    void move(Optional<Zone> from, int fromSeat, Optional<Zone> to, int toSeat, List<Card> cards) {
        for (Card card : from.isPresent() ? cards : List.<Card>of()) {
            assertThat(place(from.get(), fromSeat).remove(card))
                    .as("%s is where its event says", card)
                    .isTrue();
            place(to.orElseThrow(), toSeat).add(card);
        }
    }

    void assertShows(Deck stock, List<Card> middle, IntFunction<List<Card>> hand, IntFunction<List<Card>> pile) {
        assertHas(Zone.STOCK, 0, stock.toList());
        assertHas(Zone.FLOOR, 0, middle);
        for (int seat = 0; seat < players; seat++) {
            assertHas(Zone.HAND, seat, hand.apply(seat));
            assertHas(Zone.PILE, seat, pile.apply(seat));
        }
    }

    private void assertHas(Zone zone, int seat, List<Card> cards) {
        assertThat(place(zone, seat).stream().sorted().toList())
                .isEqualTo(cards.stream().sorted().toList());
    }
}
