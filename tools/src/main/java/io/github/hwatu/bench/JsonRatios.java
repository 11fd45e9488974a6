package io.github.hwatu.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Prints the speed of a view's JSON against Jackson's, and what writing one allocates. */
public final class JsonRatios {
    private static final int WRITES = 10_000;

    private JsonRatios() {}

    public static void main(String[] args) throws Throwable {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (JsonBenchmark.Table table : JsonBenchmark.Table.values()) {
            JsonBenchmark json = new JsonBenchmark();
            json.table = table;
            json.setUp();
            Turns.print(
                    table + ": speed of writing, against Jackson",
                    () -> json.jacksonWrite().length(),
                    () -> json.write().length());
            Turns.print(
                    table + ": speed of reading, against Jackson",
                    () -> json.jacksonRead().size(),
                    () -> json.read().step());
            long before = thread.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < WRITES; i++) {
                Turns.sink = json.write().length();
            }
            System.out.println((thread.getCurrentThreadAllocatedBytes() - before) / WRITES + "  " + table
                    + ": bytes allocated to write one");
        }
    }
}
