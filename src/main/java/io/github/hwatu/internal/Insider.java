package io.github.hwatu.internal;

/**
 * An exported class that has something for the module's other packages, such as a way to a hidden constructor. Only
 * {@link Inside} gives that out, and the module does not export this package.
 *
 * @param <T> what the class has for them
 */
public abstract class Insider<T> {
    final transient T inside;

    protected Insider(T inside) {
        this.inside = inside;
    }
}
