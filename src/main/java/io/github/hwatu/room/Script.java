package io.github.hwatu.room;

import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.text.Salt;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.OptionalInt;

/** One input of a journal, read back. It gives what chance and the stand-ins gave when the input was new. */
final class Script implements Chance, Deputy {
    static final String PARTING = "; ";
    static final String SHUFFLE = "shuffle";
    static final String SALT = "salt";
    static final String FOR = "for";
    static final String RESTORED = "restored";

    final boolean wasRestored;
    final long time;
    final String command;

    private final Deque<String> items;

    /** Takes a line without its check. */
    Script(String line) {
        items = new ArrayDeque<>(Arrays.asList(line.split(PARTING, -1)));
        String[] first = parts(items.remove(), 3);
        wasRestored = items.remove(RESTORED);
        time = number(first[1]);
        command = first[2];
    }

    static HwatuException misfit() {
        return Checks.refused(RoomFaults.JOURNAL_DOES_NOT_REPLAY.of());
    }

    /** So many words, of which the last is all the rest. */
    static String[] parts(String text, int count) {
        String[] parts = text.split(" ", count);
        if (parts.length < count) {
            throw misfit();
        }
        return parts;
    }

    static long number(String word) {
        try {
            return Long.parseLong(word);
        } catch (NumberFormatException noNumber) {
            throw misfit();
        }
    }

    /**
     * A number too large for a seat needs no check here: it is written back differently, and the reader then refuses
     * the line.
     */
    static int seat(String word) {
        return (int) number(word);
    }

    @Override
    public Deck shuffle(Deck deck) {
        Deck shuffled = Deck.parse(take(SHUFFLE));
        Rounds.requireWholeDeck(shuffled.toList(), deck);
        return shuffled;
    }

    @Override
    public Salt salt() {
        return Salt.parse(take(SALT));
    }

    @Override
    public Move answer(Change change) {
        return change.table().dealt().parseMove(parts(take(FOR), 2)[1]);
    }

    /** After a pause without a claim, the next stored move is never a claim: somebody has to draw first. */
    @Override
    public OptionalInt claimant(Change change) {
        boolean isClaim = !items.isEmpty()
                && items.element().endsWith(" " + Claims.rule(change.table()).claim());
        return isClaim ? OptionalInt.of(seat(parts(take(FOR), 2)[0])) : OptionalInt.empty();
    }

    private String take(String key) {
        if (items.isEmpty() || !items.element().startsWith(key + " ")) {
            throw misfit();
        }
        return items.remove().substring(key.length() + 1);
    }
}
