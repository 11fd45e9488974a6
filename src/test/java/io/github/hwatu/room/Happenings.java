package io.github.hwatu.room;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Counts what a simulation has met, so that a run which tested nothing can't pass. */
final class Happenings {
    private final Map<String, Long> counts = new TreeMap<>();

    synchronized void count(String what) {
        counts.merge(what, 1L, Long::sum);
    }

    synchronized long of(String what) {
        return counts.getOrDefault(what, 0L);
    }

    @Override
    public synchronized String toString() {
        return counts.entrySet().stream()
                .map(count -> count.getValue() + "\t" + count.getKey())
                .collect(Collectors.joining("\n"));
    }
}
