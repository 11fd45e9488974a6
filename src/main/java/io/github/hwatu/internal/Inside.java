package io.github.hwatu.internal;

/** Opens an {@link Insider}. It is a class apart so that exported classes inherit no method. */
public final class Inside {
    private Inside() {}

    public static <T> T of(Insider<T> value) {
        return value.inside;
    }
}
