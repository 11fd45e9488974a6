package io.github.hwatu.internal;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Lets the module's other packages read and make the bits of a card set, which the API never shows. The set's class
 * registers its access as it loads. The type is a parameter only because this package comes before the cards.
 */
public abstract class MaskAccess<S> {
    private static volatile @Nullable MaskAccess<?> registered;

    /** Makes this the access that {@link #to} returns. */
    public final void register() {
        registered = this;
    }

    /** The access to the sample's class, which is loaded since there is a sample. */
    @SuppressWarnings("unchecked") // Only the card set registers.
    public static <S> MaskAccess<S> to(S sample) {
        return (MaskAccess<S>) requireNonNull(registered, sample.getClass().getName());
    }

    /** The bits of a set. */
    public abstract long mask(S set);

    /** The set with these bits. */
    public abstract S set(long mask);
}
