package io.github.hwatu.game.support;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A node in the tree of a value that was sent: an object with keys, a list, a text, a number or a flag. Nothing in it
 * is trusted. Each method throws {@link HwatuFormatException}, with the path to the node, if it is not what is asked
 * for.
 */
public abstract class Node {
    public static final long NOT_DISTINCT_CARDS = -1;

    /** The node under a key of this object, which may be missing. */
    public abstract Node get(String key);

    /** The keys of this object, in their order. */
    public abstract List<String> keys();

    /** The number of keys of this object. */
    public abstract int size();

    /** The items of this list, of which there must be so many. */
    public abstract List<? extends Node> items(int fewest, int most);

    public abstract String text();

    public abstract Card card();

    /** The cards of this list as a mask, or {@link #NOT_DISTINCT_CARDS}. It is much faster than to go by its items. */
    public abstract long distinctCards();

    public abstract boolean isText(String text);

    public abstract long whole();

    public abstract boolean flag();

    /** Whether its key is not there at all. */
    public abstract boolean isMissing();

    /** Whether it is null or missing. The two are alike, since some libraries drop the keys that are null. */
    public abstract boolean isAbsent();

    /** Where it is, as in {@code $.seats[1].pile}. */
    public abstract String path();

    public final <T> Optional<T> optional(Function<Node, T> read) {
        return isAbsent() ? Optional.empty() : Optional.of(read.apply(this));
    }

    public final long amount(long min, long max) {
        long number = whole();
        if (number < min || number > max) {
            throw refused(Faults.OUT_OF_RANGE.of(NodeFaults.THE_NUMBER, min, max, number));
        }
        return number;
    }

    public final int number(int min, int max) {
        return (int) amount(min, max);
    }

    public final int count() {
        return number(0, Integer.MAX_VALUE);
    }

    public final int seat(int players) {
        long seat = whole();
        if (seat < 0 || seat >= players) {
            throw refused(Faults.OUT_OF_RANGE.of(Faults.THE_SEAT, 0, players - 1, seat));
        }
        return (int) seat;
    }

    public final int seatOrNone(int players) {
        return isAbsent() ? Round.NO_SEAT : seat(players);
    }

    public final List<Integer> seats(int players, int fewest, int most) {
        return Lists.map(items(fewest, most), item -> item.seat(players));
    }

    public final <K extends Kind> K kind(K[] known) {
        String id = text();
        for (K kind : known) {
            if (Text.isIdOf(kind.name(), id)) {
                return kind;
            }
        }
        throw unknown(id);
    }

    public final <K extends Kind> Optional<K> optionalKind(K[] known) {
        return optional(node -> node.kind(known));
    }

    /**
     * A constant that a person may have named. A word that is unknown is then a slip, and no sign of a later release.
     */
    public final <E extends Enum<?>> E oneOf(E[] known) {
        String id = text();
        for (E constant : known) {
            if (Text.isIdOf(constant.name(), id)) {
                return constant;
            }
        }
        throw refused(NodeFaults.JSON_WORD_UNKNOWN.of(Text.quote(id), ids(known)));
    }

    /** The words for these constants, as a sentence lists them. */
    public static String ids(Enum<?>[] constants) {
        return String.join(", ", Lists.map(List.of(constants), constant -> Text.quote(Text.id(constant))));
    }

    /**
     * Refuses a key that comes twice or is none of these, in an object that a person may have written. An unknown key
     * that is null says nothing and is let through, so a later release can add keys.
     */
    public final void requireOnlyKeys(List<String> known) {
        Set<String> seen = new HashSet<>();
        for (String key : keys()) {
            Node value = get(key);
            if (!seen.add(key)) {
                throw value.refused(NodeFaults.JSON_KEY_REPEATED.of());
            }
            if (!known.contains(key) && !value.isAbsent()) {
                throw value.refused(NodeFaults.JSON_KEY_UNKNOWN.of(String.join(", ", known)));
            }
        }
    }

    /** The refusal of a name that only a later release can have sent. */
    public final HwatuFormatException unknown(String name) {
        return refused(NodeFaults.LIBRARY_TOO_OLD.of(Text.quote(name)));
    }

    public final void requireFit(boolean fits) {
        if (!fits) {
            throw refused(NodeFaults.JSON_DOES_NOT_FIT.of());
        }
    }

    /** Makes something of this node by the library's own checks, and blames this node for what they refuse. */
    public final <T> T checked(Supplier<T> make) {
        try {
            return make.get();
        } catch (HwatuException refusal) {
            throw refusal.reason().startsWith(path()) ? refusal : refused(refusal);
        }
    }

    public final void check(Runnable check) {
        checked(() -> {
            check.run();
            return this;
        });
    }

    public final HwatuFormatException refused(FaultMessage reason) {
        return refused(Checks.refused(reason));
    }

    public final HwatuFormatException refused(HwatuException cause) {
        return new HwatuFormatException(
                cause.code(), 0, path() + ": " + cause.reason(), path() + ": " + cause.koreanReason());
    }
}
