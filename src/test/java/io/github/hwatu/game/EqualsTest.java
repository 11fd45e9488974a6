package io.github.hwatu.game;

import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.Api;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Insider;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.Innards;
import io.github.hwatu.text.RecordReader;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/**
 * Holds every {@code equals} to its fields. For each field of each value, a copy gets that one field from another value
 * of its class, and must then differ.
 */
class EqualsTest {
    /** The fields that tell nothing of their own, each with the reason. */
    private static final Map<String, String> LEFT_OUT = new TreeMap<>();

    static {
        leaveOut(
                "It follows from other fields",
                "Bill.points",
                "Bill.coinsOwed",
                "Score.points",
                "Deck.distinct",
                "GoStopRules.line",
                "GoStopRules.gukjin",
                "GoStopRules.twoCardBomb",
                "RoundConstants.calculator",
                "RoundConstants.playerPlacesGukjin",
                "RoundConstants.hasHeodang",
                "RoundConstants.hasShodang",
                "RoundConstants.hasJokerChongtong",
                "ScoreCalculator.points",
                "Options.keys",
                "GoStopMove.text",
                "PpongMove.text",
                "ScoreCalculator.best",
                "ScoreCalculator.deck",
                "Options.options",
                "Options.changes",
                "Series.earlier",
                "GoStopMatch.rules",
                "GwangpalgiMatch.rules",
                "PpongMatch.rules",
                "PpongSheet.totals",
                "Capture.moments",
                "Capture.answer",
                "Capture.state",
                "GwangpalgiView.seatToMove",
                "GwangpalgiView.legalMoves",
                "GwangpalgiView.result",
                "Chain.size");
        leaveOut(
                "A round is its start and its moves, and all else follows from those",
                "GoStopRound.*",
                "GwangpalgiRound.*",
                "PpongRound.*");
        leaveOut(
                "It tells of the text that was read, and not of the value",
                "RoundRecord.read",
                "ScoreSheet.source",
                "SheetRow.line",
                "PpongSheet.source",
                "PpongSheet.lines");
        leaveOut("It counts through the next round's leader, nagari and pushes", "GoStopResult.start");
        leaveOut(
                "A room is its journal. Its stand-ins are the host's, and its warnings tell of the text that was read",
                "Room.table",
                "Room.standIns",
                "Room.warnings",
                "Chapter.base",
                "Chapter.checkBefore",
                "Chapter.inputsBefore",
                "Chapter.inputNumber",
                "Chapter.check",
                "Chapter.beforeLastPage",
                "Chapter.noticesOfLastPage");
        leaveOut("Only a round has drawn from its deck", "State.top", "PpongState.top");
    }

    private static void leaveOut(String reason, String... fields) {
        Arrays.stream(fields).forEach(field -> LEFT_OUT.put(field, reason));
    }

    private final Map<Class<?>, List<Object>> samples = new HashMap<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    @Test
    void everyFieldOfEveryValueCounts() throws ReflectiveOperationException {
        Samples.all().forEach(this::collect);
        List<String> ignored = new ArrayList<>();
        for (Class<?> type : Api.everyClass()) {
            if (hasEquals(type)) {
                assertThat(samples).as("samples").containsKey(type);
                findIgnored(samples.get(type), List.of(), type, ignored);
            }
        }

        assertThat(ignored).isEmpty();
    }

    @Test
    void aFieldThatEqualsForgetsIsFound() throws ReflectiveOperationException {
        List<String> ignored = new ArrayList<>();
        findIgnored(List.of(new Forgetful(1, 1), new Forgetful(2, 2)), List.of(), Forgetful.class, ignored);

        assertThat(ignored).containsExactly("Forgetful: Forgetful.purse");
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
                        && !fields(type).isEmpty())
                .filteredOn(type -> !hasEquals(type))
                .as("those that hold a stream, or a host's bots")
                .containsExactly(Lineup.class, RecordReader.class);
    }

    private static boolean hasEquals(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .anyMatch(method -> method.getName().equals("equals"));
    }

    /** A field whose own class has no equals, such as a round's state, is tried by each of its fields. */
    private static void findIgnored(List<Object> values, List<Field> path, Class<?> type, List<String> ignored)
            throws ReflectiveOperationException {
        for (Field field : fields(type)) {
            String name = field.getDeclaringClass().getSimpleName() + "." + field.getName();
            List<Field> longer = Lists.plus(path, field);
            Class<?> inner = field.getType();
            if (LEFT_OUT.containsKey(name) || LEFT_OUT.containsKey(type.getSimpleName() + ".*")) {
                continue;
            }
            if (isOurs(inner) && !inner.isInterface() && !hasEquals(inner) && inner != Chain.class) {
                findIgnored(values, longer, inner, ignored);
            } else if (!counts(values, longer) && !isNeverSet(values, longer)) {
                ignored.add(values.get(0).getClass().getSimpleName() + ": " + name);
            }
        }
    }

    /** A view has no stock, so its deck is always empty. */
    private static boolean isNeverSet(List<Object> values, List<Field> path) {
        return path.size() > 1
                && values.get(0) instanceof View<?>
                && path.get(path.size() - 1).getName().equals("deck");
    }

    /** Whether some value has the field, and differs from itself with the field of another. */
    private static boolean counts(List<Object> values, List<Field> path) throws ReflectiveOperationException {
        Object first = values.get(0);
        String own = Innards.of(read(first, path));
        for (Object other : values) {
            if (!Innards.of(read(other, path)).equals(own) && !first.equals(with(first, path, read(other, path)))) {
                return true;
            }
        }
        return false;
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
        for (Field field : fields(value.getClass())) {
            field.set(
                    copy,
                    field.equals(path.get(0))
                            ? with(field.get(value), Lists.drop(path, 1), replacement)
                            : field.get(value));
        }
        return copy;
    }

    private static List<Field> fields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> each = type; each != null && each != Insider.class && isOurs(each); each = each.getSuperclass()) {
            Arrays.stream(each.getDeclaredFields())
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .forEach(fields::add);
        }
        fields.forEach(field -> field.setAccessible(true));
        return fields;
    }

    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("io.github.hwatu.") && !type.isEnum() && !type.isHidden();
    }

    private void collect(Object value) {
        if (value instanceof Collection<?> items) {
            items.forEach(this::collect);
        } else if (value instanceof Object[] items) {
            collect(Arrays.asList(items));
        } else if (value != null && isOurs(value.getClass()) && seen.add(value)) {
            samples.computeIfAbsent(value.getClass(), type -> new ArrayList<>()).add(value);
            for (Field field : fields(value.getClass())) {
                try {
                    collect(field.get(value));
                } catch (IllegalAccessException denied) {
                    throw new LinkageError(field.toString(), denied);
                }
            }
        }
    }

    @Test
    void billsThatDifferOnlyInAPurseDiffer() {
        Bill bill = ScoreCalculator.of(MATGO).bill(Win.ofPoints(10));

        assertThat(bill.withPurse(0, 1_000)).isNotEqualTo(bill.withPurse(0, 50));
    }
}
