package io.github.hwatu.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Helpers for the unmodifiable lists that values are made of. */
public final class Lists {
    private Lists() {}

    /** Each item mapped. */
    public static <T, U> List<U> map(List<T> items, Function<T, U> mapping) {
        List<U> mapped = new ArrayList<>(items.size());
        for (T item : items) {
            mapped.add(mapping.apply(item));
        }
        return Collections.unmodifiableList(mapped);
    }

    /** The items that pass the test. */
    public static <T> List<T> filter(List<T> items, Predicate<T> test) {
        List<T> kept = new ArrayList<>(items);
        kept.removeIf(test.negate());
        return List.copyOf(kept);
    }

    /** A value for each index from 0 up to the size, such as one for each seat. */
    public static <T> List<T> tabulate(int size, IntFunction<T> value) {
        List<T> values = new ArrayList<>(size);
        for (int index = 0; index < size; index++) {
            values.add(value.apply(index));
        }
        return Collections.unmodifiableList(values);
    }

    /** The items with one replaced. */
    public static <T> List<T> replace(List<T> items, int index, T item) {
        List<T> changed = new ArrayList<>(items);
        changed.set(index, item);
        return List.copyOf(changed);
    }

    /** The items and one more after them. */
    public static <T> List<T> plus(List<T> items, T last) {
        return items.isEmpty() ? List.of(last) : concat(items, List.of(last));
    }

    /** One item and the others after it. */
    public static <T> List<T> prepend(T first, List<T> rest) {
        return concat(List.of(first), rest);
    }

    /** One list and then the other. */
    public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        List<T> all = new ArrayList<>(first);
        all.addAll(second);
        return List.copyOf(all);
    }

    /** The items in their natural order. */
    public static <T extends Comparable<T>> List<T> sorted(List<T> items) {
        if (items.size() < 2) {
            return List.copyOf(items);
        }
        List<T> sorted = new ArrayList<>(items);
        Collections.sort(sorted);
        return Collections.unmodifiableList(sorted);
    }

    /** The items after the first so many. */
    public static <T> List<T> drop(List<T> items, int count) {
        return items.subList(count, items.size());
    }
}
