package io.github.hwatu.game.support;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Insider;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * The readers of one package's values. They lie in that package so that its constructors need not be exported, and the
 * package hands them over through an {@link Insider}. Immutable.
 */
public final class Readers {
    public static final Readers NONE = new Readers(Map.of(), Map.of());

    private final Map<Class<?>, GameReader<?>> ofGames;
    private final Map<Class<?>, Function<Node, ?>> ofValues;

    private Readers(Map<Class<?>, GameReader<?>> ofGames, Map<Class<?>, Function<Node, ?>> ofValues) {
        this.ofGames = ofGames;
        this.ofValues = ofValues;
    }

    public <R extends Rules> Readers withGame(Class<R> rules, GameReader<R> reader) {
        Map<Class<?>, GameReader<?>> more = new HashMap<>(ofGames);
        more.put(rules, reader);
        return new Readers(more, ofValues);
    }

    public <T> Readers with(Class<T> type, Function<Node, T> reader) {
        Map<Class<?>, Function<Node, ?>> more = new HashMap<>(ofValues);
        more.put(type, reader);
        return new Readers(ofGames, more);
    }

    @SuppressWarnings("unchecked") // The map has each game's reader under the class of that game's rules.
    public <R extends Rules> GameReader<R> ofGame(Class<R> rules) {
        return (GameReader<R>) requireNonNull(ofGames.get(rules));
    }

    public <T> T read(Class<T> type, Node node) {
        return type.cast(requireNonNull(ofValues.get(type)).apply(node));
    }
}
