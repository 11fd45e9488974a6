package io.github.hwatu.bench;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** {@code BareRound} is kept as it came, in no package, where only a handle can reach it. Constant handles inline. */
final class Bare {
    static final MethodHandle PLAY;
    static final MethodHandle POINTS;

    static {
        try {
            Class<?> type = Class.forName("BareRound");
            MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
            PLAY = lookup.unreflect(type.getDeclaredMethod("play"))
                    .bindTo(lookup.unreflectConstructor(type.getDeclaredConstructor())
                            .invoke());
            POINTS = lookup.unreflect(type.getDeclaredMethod("points", long.class));
        } catch (Throwable missing) {
            throw new LinkageError("BareRound", missing);
        }
    }

    private Bare() {}
}
