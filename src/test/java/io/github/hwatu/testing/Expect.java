package io.github.hwatu.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.HwatuFormatException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Assertions that many tests share. */
public final class Expect {
    private Expect() {}

    public static void assertRefused(ThrowingCallable call, String... cause) {
        assertThatThrownBy(call).isInstanceOf(IllegalArgumentException.class).hasMessageContainingAll(cause);
    }

    public static void assertUnreadable(ThrowingCallable call, int line, String... cause) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        HwatuFormatException.class,
                        fault -> assertThat(fault.line()).as(fault.getMessage()).isEqualTo(line))
                .hasMessageContainingAll(cause);
    }

    /** Two made alike are equal and hash alike; each of the others differs, and some hash apart. */
    @SafeVarargs
    public static <T> void assertValue(Supplier<T> make, T... others) {
        T value = make.get();
        assertThat(value).isEqualTo(make.get()).hasSameHashCodeAs(make.get()).isNotEqualTo(new Object());
        Set<Integer> hashes = new HashSet<>(Set.of(value.hashCode()));
        for (T other : others) {
            assertThat(value).isNotEqualTo(other);
            hashes.add(other.hashCode());
        }
        assertThat(hashes).hasSizeGreaterThan(1);
    }
}
