package io.github.hwatu.testing;

import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Insider;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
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

    public static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException denied) {
            throw new LinkageError(field.toString(), denied);
        }
    }

    /** The fields of each value of one of the library's classes, made accessible. */
    public static List<Field> fields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> each = type; each != null && each != Insider.class && isOurs(each); each = each.getSuperclass()) {
            Arrays.stream(each.getDeclaredFields())
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .forEach(fields::add);
        }
        fields.forEach(field -> field.setAccessible(true));
        return fields;
    }

    public static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("io.github.hwatu.") && !type.isEnum() && !type.isHidden();
    }
}
