package io.github.hwatu.bench;

import io.github.hwatu.gostop.play.GoStopRound;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints the heap that 100,000 rounds of 맞고 keep, each halfway through and with its history. */
public final class Footprint extends Timed {
    private Footprint() {}

    private static long used() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    public static void main(String[] args) {
        long before = used();
        List<GoStopRound> live =
                Stream.generate(new Footprint()::halfway).limit(100_000).toList();
        long bytes = used() - before;
        System.out.printf(Locale.ROOT, "%,d live rounds: %,d MB%n", live.size(), bytes / 1_000_000);
    }
}
