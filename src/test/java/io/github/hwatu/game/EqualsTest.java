package io.github.hwatu.game;

import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.Api;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.testing.Innards;
import io.github.hwatu.text.RecordReader;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Holds every {@code equals} to its fields. For each field of each value, a copy gets that one field from another value
 * of its class, and must then differ. A field that is left out on purpose says so with {@link NotInEquals}.
 */
class EqualsTest {
    @Test
    void everyFieldOfEveryValueCounts() throws ReflectiveOperationException {
        Map<Class<?>, List<Object>> samples = Samples.byClass();
        Trial trial = new Trial();
        for (Class<?> type : Api.everyClass()) {
            if (hasEquals(type)) {
                assertThat(samples).as("samples").containsKey(type);
                trial.run(samples.get(type), List.of(), type);
            }
        }

        assertThat(trial.ignored).isEmpty();
        assertThat(trial.neverVaried()).as("fields that need more samples").isEmpty();
    }

    @Test
    void aFieldThatEqualsForgetsIsFound() throws ReflectiveOperationException {
        Trial trial = new Trial();

        trial.run(List.of(new Forgetful(1, 1), new Forgetful(2, 2)), List.of(), Forgetful.class);

        assertThat(trial.ignored).containsExactly("Forgetful: Forgetful.purse");
    }

    private static final class Forgetful {
        final int points;
        final int purse;

        Forgetful(int points, int purse) {
            this.points = points;
            this.purse = purse;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Forgetful that && points == that.points;
        }

        @Override
        public int hashCode() {
            return points;
        }

        @Override
        public String toString() {
            return points + " from a purse of " + purse;
        }
    }

    @Test
    void everyExportedValueHasAnEquals() {
        assertThat(Api.types())
                .filteredOn(type -> !type.isEnum()
                        && !Modifier.isAbstract(type.getModifiers())
                        && !Exception.class.isAssignableFrom(type)
                        && !Innards.fields(type).isEmpty())
                .filteredOn(type -> !hasEquals(type))
                .as("those that hold a stream, or a host's bots")
                .containsExactly(Lineup.class, RecordReader.class);
    }

    private static boolean hasEquals(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .anyMatch(method -> method.getName().equals("equals"));
    }

    private static final class Trial {
        final List<String> ignored = new ArrayList<>();
        private final Set<Field> tried = new HashSet<>();
        private final Set<Field> varied = new HashSet<>();

        /** A field whose own class has no equals, such as a round's state, is tried by each of its fields. */
        void run(List<Object> values, List<Field> path, Class<?> type) throws ReflectiveOperationException {
            for (Field field : Innards.fields(type)) {
                List<Field> longer = Lists.plus(path, field);
                Class<?> inner = field.getType();
                if (field.isAnnotationPresent(NotInEquals.class) || type.isAnnotationPresent(NotInEquals.class)) {
                    continue;
                }
                if (Innards.isOurs(inner) && !inner.isInterface() && !hasEquals(inner) && inner != Chain.class) {
                    run(values, longer, inner);
                } else {
                    tryField(values, longer, field);
                }
            }
        }

        /**
         * The first value gets the field of each other value in which it differs, and must become unequal at least
         * once.
         */
        private void tryField(List<Object> values, List<Field> path, Field field) throws ReflectiveOperationException {
            Object first = values.get(0);
            String own = Innards.of(read(first, path));
            boolean differs = false;
            tried.add(field);
            for (Object other : values) {
                if (!Innards.of(read(other, path)).equals(own)) {
                    differs = true;
                    varied.add(field);
                    if (!first.equals(with(first, path, read(other, path)))) {
                        return;
                    }
                }
            }
            if (differs) {
                ignored.add(first.getClass().getSimpleName() + ": "
                        + field.getDeclaringClass().getSimpleName() + "." + field.getName());
            }
        }

        /**
         * A field may be the same in every value of one class, as a view's stock is empty. It must vary in some other.
         */
        List<Field> neverVaried() {
            return tried.stream().filter(field -> !varied.contains(field)).toList();
        }
    }

    private static Object read(Object value, List<Field> path) throws IllegalAccessException {
        return path.isEmpty() ? value : read(path.get(0).get(value), Lists.drop(path, 1));
    }

    private static Object with(Object value, List<Field> path, Object replacement) throws ReflectiveOperationException {
        if (path.isEmpty()) {
            return replacement;
        }
        Class<?> unsafe = Class.forName("sun.misc.Unsafe");
        Field instance = unsafe.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Object copy = unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), value.getClass());
        for (Field field : Innards.fields(value.getClass())) {
            field.set(
                    copy,
                    field.equals(path.get(0))
                            ? with(field.get(value), Lists.drop(path, 1), replacement)
                            : field.get(value));
        }
        return copy;
    }

    @Test
    void billsThatDifferOnlyInAPurseDiffer() {
        Bill bill = ScoreCalculator.of(MATGO).bill(Win.ofPoints(10));

        assertThat(bill.withPurse(0, 1_000)).isNotEqualTo(bill.withPurse(0, 50));
    }
}
