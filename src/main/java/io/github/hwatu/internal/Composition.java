package io.github.hwatu.internal;

import java.text.Normalizer;

/**
 * Unicode's composed form, NFC. TeaVM has no normaliser, and gets a substitute for this class from the package
 * {@code teavm}.
 */
public final class Composition {
    private Composition() {}

    public static String of(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
