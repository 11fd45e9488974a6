package io.github.hwatu.game.support;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Move;
import io.github.hwatu.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The words of a move as typed: its kind, then its arguments. */
public final class MoveText<K extends Kind> {
    private final String text;
    private final K kind;
    private final List<String> arguments;

    /** Reads the first word as one of these kinds. */
    public MoveText(String text, K[] kinds) {
        List<String> words = Checks.words(text);
        if (words.isEmpty()) {
            throw Checks.unreadable(GameFaults.MOVE_MISSING.of(String.join(", ", ids(kinds))));
        }
        this.text = text;
        this.kind = kindNamed(words.get(0), kinds);
        this.arguments = words.subList(1, words.size());
    }

    private static <K extends Kind> K kindNamed(String word, K[] kinds) {
        for (K kind : kinds) {
            if (kind.id().equals(word)) {
                return kind;
            }
        }
        throw Checks.unreadable(GameFaults.MOVE_UNKNOWN.of(Text.quote(word), Text.nearest(word, ids(kinds))));
    }

    private static List<String> ids(Kind[] kinds) {
        return Arrays.stream(kinds).map(Kind::id).collect(Collectors.toList());
    }

    public K kind() {
        return kind;
    }

    /** The words after the kind, if there are from {@code min} to {@code max} of them. */
    public List<String> arguments(int min, int max, String example) {
        if (arguments.size() < min || arguments.size() > max) {
            throw misshapen(example);
        }
        return arguments;
    }

    /** The move, if nothing follows the kind. */
    public <M extends Move> M alone(M move) {
        arguments(0, 0, move.toString());
        return move;
    }

    public HwatuFormatException misshapen(String example) {
        return Checks.unreadable(GameFaults.MOVE_MISSHAPEN.of(Text.quote(text.trim()), example));
    }
}
