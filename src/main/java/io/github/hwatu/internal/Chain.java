package io.github.hwatu.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable list that grows at its end in constant time and memory, by sharing all that came before. */
public final class Chain<T> {
    private final @Nullable Chain<T> rest;
    private final @Nullable T last;

    @NotInEquals
    private final int size;

    private Chain(@Nullable Chain<T> rest, @Nullable T last, int size) {
        this.rest = rest;
        this.last = last;
        this.size = size;
    }

    /** The chain with no items. */
    public static <T> Chain<T> empty() {
        return new Chain<>(null, null, 0);
    }

    /** A chain of these items. */
    public static <T> Chain<T> of(List<T> items) {
        return Chain.<T>empty().plusAll(items);
    }

    /** This chain and these items. */
    public Chain<T> plusAll(List<T> items) {
        Chain<T> chain = this;
        for (T item : items) {
            chain = chain.plus(item);
        }
        return chain;
    }

    /** This chain and one more item. */
    public Chain<T> plus(T item) {
        return new Chain<>(this, item, size + 1);
    }

    /** The last item, if there is one. */
    public Optional<T> last() {
        return Optional.ofNullable(last);
    }

    /** This chain without its last item, which must exist. */
    public Chain<T> withoutLast() {
        return requireNonNull(rest);
    }

    /** The number of items. */
    public int size() {
        return size;
    }

    /** The items, oldest first. */
    public List<T> toList() {
        List<T> items = new ArrayList<>(size);
        for (Chain<T> link = this; link.size > 0; link = link.withoutLast()) {
            items.add(link.last);
        }
        Collections.reverse(items);
        return Collections.unmodifiableList(items);
    }
}
