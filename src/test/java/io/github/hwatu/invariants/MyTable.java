package io.github.hwatu.invariants;

import io.github.hwatu.card.CardMap;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Zone;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.Records;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The server that the manual shows, line for line. */
class MyTable {
    record Place(Zone zone, int seat) {}

    final Map<Integer, Place> places = new HashMap<>(); // your own cards; any other is in the stock
    final CardMap<Integer> ids;
    String stored = ""; // the one string that you keep between requests
    List<Long> coins = List.of();

    MyTable(CardMap<Integer> ids) {
        this.ids = ids;
    }

    synchronized void deal(
            GoStopRules rules, List<List<Integer>> hands, List<Integer> floor, List<Integer> stock, GoStopStart start) {
        List<CardSet> sets = hands.stream().map(ids::toSet).toList();
        GoStopRound round = GoStopRound.dealt(rules, sets, ids.toSet(floor), ids.toDeck(stock), start);
        places.clear();
        keep(round);
    }

    synchronized void move(int seat, int step, String word, List<Integer> cards) {
        String move = word + cards.stream().map(id -> " " + ids.card(id)).collect(Collectors.joining());
        keep(Records.readGoStop(stored).apply(seat, move, step)); // throws if the move is refused
    }

    void keep(GoStopRound round) {
        stored = Records.write(round);
        for (GoStopEvent event : round.events()) {
            event.to().ifPresent(zone -> {
                Place place = new Place(zone, zone == Zone.FLOOR ? Round.NO_SEAT : event.toSeat());
                ids.ids(event.cards()).forEach(id -> places.put(id, place));
            });
        }
        coins = round.isOver() ? Settlement.of(round, Stakes.of(100)).nets() : List.of();
    }
}
