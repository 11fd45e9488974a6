package io.github.hwatu.exhaustive.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A floor, and what one turn does to it. */
public final class PlainTable {
    public final List<PlainCard> floor;

    /** The owner of each 뻑, by its month. */
    public final Map<Integer, Integer> ppeoks;

    public final List<PlainCard> taken = new ArrayList<>();
    public final List<String> moments = new ArrayList<>();
    public int owed;

    private final int seat;
    private final boolean isFinal;

    public PlainTable(List<PlainCard> floor, Map<Integer, Integer> ppeoks, int seat, boolean isFinal) {
        this.floor = new ArrayList<>(floor);
        this.ppeoks = new HashMap<>(ppeoks);
        this.seat = seat;
        this.isFinal = isFinal;
    }

    /**
     * Plays one card, the three of a 폭탄, or none, and flips any jokers and then a month card.
     *
     * @param chosen has the floor card that each of the two takes, if it meets two
     */
    public void play(List<PlainCard> played, List<PlainCard> flips, List<PlainCard> chosen) {
        PlainCard flipped = flips.get(flips.size() - 1);
        taken.addAll(flips.subList(0, flips.size() - 1));
        if (played.size() == 1 && played.get(0).month() == flipped.month()) {
            meet(played.get(0), flipped);
        } else {
            if (played.size() == 3) {
                take(played, PlainCard.ofMonth(played.get(0).month(), floor));
                earn("poktan", 1, 1);
            } else if (played.size() == 1) {
                land(played.get(0), chosen);
            }
            land(flipped, chosen);
        }
        if (floor.isEmpty()) {
            earn("ssaksseuri", 1, 0);
        }
    }

    private void land(PlainCard card, List<PlainCard> chosen) {
        List<PlainCard> matches = PlainCard.ofMonth(card.month(), floor);
        if (matches.isEmpty()) {
            floor.add(card);
            return;
        }
        take(List.of(card), matches.size() == 2 ? PlainCard.ofMonth(card.month(), chosen) : matches);
        if (matches.size() == 3) {
            Integer owner = ppeoks.remove(card.month());
            if (owner == null) {
                earn("dealt-three", 0, 0);
            } else if (owner == seat) {
                earn("jappeok", 2, 2);
            } else {
                earn("ppeok-taken", 1, 1);
            }
        }
    }

    private void meet(PlainCard played, PlainCard flipped) {
        List<PlainCard> matches = PlainCard.ofMonth(played.month(), floor);
        if (matches.size() == 1) {
            floor.addAll(List.of(played, flipped));
            ppeoks.put(played.month(), seat);
            earn("ppeok", 0, 0);
        } else {
            take(List.of(played, flipped), matches);
            earn(matches.isEmpty() ? "jjok" : "ttadak", 1, 0);
        }
    }

    private void take(List<PlainCard> cards, List<PlainCard> fromTheFloor) {
        floor.removeAll(fromTheFloor);
        taken.addAll(cards);
        taken.addAll(fromTheFloor);
    }

    private void earn(String moment, int pi, int onAFinalTurn) {
        moments.add(moment);
        owed += isFinal ? onAFinalTurn : pi;
    }
}
