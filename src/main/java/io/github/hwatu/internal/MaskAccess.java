package io.github.hwatu.internal;

/**
 * Reads and makes the bits of a card set, which the API never shows.
 *
 * @param <S> the card set, which this package comes before
 */
public interface MaskAccess<S> {
    long mask(S set);

    S set(long mask);
}
