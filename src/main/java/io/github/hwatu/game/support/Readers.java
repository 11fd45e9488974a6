package io.github.hwatu.game.support;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.game.Rules;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * The way to the readers. Each lies in the package of its values, so that their constructors need not be exported. A
 * class of that package registers it as the class is loaded, so whoever asks for it shows a value of that class.
 */
public final class Readers {
    private static final Map<Class<?>, GameReader<?>> OF_GAMES = new ConcurrentHashMap<>();
    private static final Map<Class<?>, Function<Part, ?>> OF_VALUES = new ConcurrentHashMap<>();

    private Readers() {}

    public static <R extends Rules> void registerGame(Class<R> rules, GameReader<R> reader) {
        OF_GAMES.put(rules, reader);
    }

    public static <T> void register(Class<T> type, Function<Part, T> reader) {
        OF_VALUES.put(type, reader);
    }

    @SuppressWarnings("unchecked") // It was registered under the class of its rules.
    public static <R extends Rules, S> GameReader<R> ofGame(Class<R> rules, S registrar) {
        return (GameReader<R>)
                requireNonNull(OF_GAMES.get(rules), registrar.getClass().getName());
    }

    public static <T, S> T read(Class<T> type, S registrar, Part part) {
        return type.cast(
                requireNonNull(OF_VALUES.get(type), registrar.getClass().getName())
                        .apply(part));
    }
}
