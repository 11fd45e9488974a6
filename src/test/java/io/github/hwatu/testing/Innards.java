package io.github.hwatu.testing;

import io.github.hwatu.game.Rules;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Everything that can be reached from a value, private fields included, as text. */
public final class Innards {
    private Innards() {}

    public static String of(Object value) {
        if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null));
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(Innards::of).toList().toString();
        }
        if (value != null && value.getClass().isArray()) {
            return of(IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList());
        }
        if (value == null
                || value instanceof Enum<?>
                || value instanceof Rules
                || !value.getClass().getName().startsWith("io.github.hwatu.")) {
            return String.valueOf(value);
        }
        StringJoiner fields = new StringJoiner(",", "{", "}");
        for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    fields.add(of(read(field, value)));
                }
            }
        }
        return fields.toString();
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException denied) {
            throw new LinkageError(field.toString(), denied);
        }
    }
}
