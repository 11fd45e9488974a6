package io.github.hwatu.testing;

import io.github.hwatu.Api;
import io.github.hwatu.cli.support.CommandCodes;
import io.github.hwatu.internal.Fault;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.TreeMap;

/** Every fault of the library and of the command. */
public final class Codes {
    private Codes() {}

    /** A fault's code and its two sentences, with {0} and so on where they take arguments. */
    public record Sentences(String code, String english, String korean) {}

    /** Each constant of this type in the library, under its class and name: "BillFaults.COUNT_MISSING". */
    public static <T> Map<String, T> constants(Class<T> type) {
        Map<String, T> constants = new TreeMap<>();
        for (Class<?> owner : Api.everyClass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getType() == type && Modifier.isStatic(field.getModifiers())) {
                    constants.put(owner.getSimpleName() + "." + field.getName(), type.cast(read(field)));
                }
            }
        }
        return constants;
    }

    private static Object read(Field field) {
        try {
            field.setAccessible(true);
            return field.get(null);
        } catch (IllegalAccessException denied) {
            throw new LinkageError(field.toString(), denied);
        }
    }

    /** The sentences of each fault, under its constant. */
    public static Map<String, Sentences> all() {
        Map<String, Sentences> all = new TreeMap<>(CommandCodes.sentences());
        constants(Fault.class)
                .forEach((name, fault) -> all.put(
                        name,
                        new Sentences(
                                fault.code(),
                                fault.sentences().english(),
                                fault.sentences().korean())));
        return all;
    }
}
