package io.github.hwatu.internal;

import java.util.ArrayList;
import java.util.List;

/** Builds the {@code toString} of a value with many parts, most of which are usually not there: {@code Type[a, b]}. */
public final class Description {
    private final String type;
    private final List<String> parts = new ArrayList<>();

    public Description(String type) {
        this.type = type;
    }

    public Description add(String part) {
        parts.add(part);
        return this;
    }

    public Description addIf(boolean present, String part) {
        return present ? add(part) : this;
    }

    /** Adds a count and what it counts, unless it is 0. */
    public Description count(long count, String what) {
        return addIf(count != 0, count + " " + what);
    }

    @Override
    public String toString() {
        return type + "[" + String.join(", ", parts) + "]";
    }
}
