package io.github.hwatu.game.support;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Move;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Spelling;
import io.github.hwatu.internal.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The words of a move as typed: its kind, in English or Korean, and then its arguments. */
public final class MoveText<K extends Kind> {
    /** As in "moon hill geese". */
    private static final int MOST_WORDS_OF_A_CARD = 3;

    private final String text;
    private final K kind;
    private final List<String> arguments;

    /** Reads the first word, or the first two, as one of the kinds that {@link #names} gave. */
    public MoveText(String text, Map<String, K> kinds) {
        List<String> words = Checks.words(text);
        if (words.isEmpty()) {
            throw Checks.unreadable(GameFaults.MOVE_MISSING.of(choices(kinds)));
        }
        boolean inTwoWords = words.size() > 1 && kinds.containsKey(words.get(0) + " " + words.get(1));
        K named = kinds.get(inTwoWords ? words.get(0) + " " + words.get(1) : words.get(0));
        if (named == null) {
            Phrase help = Spelling.nearest(words.get(0), kinds.keySet())
                    .map(Faults.DID_YOU_MEAN::with)
                    .orElse(GameFaults.THE_MOVES_ARE.with(choices(kinds)));
            throw Checks.unreadable(GameFaults.MOVE_UNKNOWN.of(Text.quote(words.get(0)), help));
        }
        this.text = text;
        this.kind = named;
        this.arguments = Lists.drop(words, inTwoWords ? 2 : 1);
    }

    /** Each kind under its id and under its Korean name. */
    public static <K extends Kind> Map<String, K> names(K[] kinds, Map<String, String> korean) {
        Map<String, K> names = new LinkedHashMap<>();
        for (K kind : kinds) {
            names.put(kind.id(), kind);
            names.put(requireNonNull(korean.get(kind.id())), kind);
        }
        return names;
    }

    private static Phrase choices(Map<String, ?> kinds) {
        List<String> names = List.copyOf(kinds.keySet());
        return new Phrase(
                String.join(", ", Lists.filter(names, name -> name.charAt(0) <= 'z')),
                String.join(", ", Lists.filter(names, name -> name.charAt(0) > 'z')));
    }

    public K kind() {
        return kind;
    }

    /** The words after the kind. */
    public List<String> arguments() {
        return arguments;
    }

    /** The one word after the kind. */
    public String argument(String example) {
        if (arguments.size() != 1) {
            throw misshapen(example);
        }
        return arguments.get(0);
    }

    /** The exact cards that these words name, if there are from one to {@code most} of them. */
    public List<Card> cards(List<String> words, int most, String example) {
        List<Card> cards = words.size() > MOST_WORDS_OF_A_CARD * most
                ? List.of()
                : Deck.parse(String.join(" ", words)).toList();
        if (cards.isEmpty() || cards.size() > most) {
            throw misshapen(example);
        }
        return cards;
    }

    /** The move, if nothing follows the kind. */
    public <M extends Move> M alone(M move) {
        if (!arguments.isEmpty()) {
            throw misshapen(move.toString());
        }
        return move;
    }

    public HwatuFormatException misshapen(String example) {
        return Checks.unreadable(GameFaults.MOVE_MISSHAPEN.of(Text.quote(text.trim()), example));
    }
}
