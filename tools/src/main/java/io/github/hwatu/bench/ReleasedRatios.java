package io.github.hwatu.bench;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * Times scores, bills, receipts and sheets in turns with those of the released jar, and prints how many times as fast.
 */
public final class ReleasedRatios {
    private static final Path JAR = Path.of("src/test/resources/released/hwatu-rules-1.2.0.jar");

    private ReleasedRatios() {}

    public static void main(String[] args) throws Throwable {
        URL tools = BillWork.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader jar =
                new URLClassLoader(new URL[] {JAR.toUri().toURL(), tools}, ClassLoader.getPlatformClassLoader())) {
            compare(jar, new BillWork(), List.of("score", "bill", "English receipt", "Korean receipt"), 200);
            compare(jar, new SheetWork(), SheetWork.KINDS, 1);
        }
    }

    private static void compare(ClassLoader jar, Function<String, LongSupplier> today, List<String> works, int runs)
            throws Throwable {
        @SuppressWarnings("unchecked") // It is the same class, loaded once more.
        Function<String, LongSupplier> released = (Function<String, LongSupplier>)
                jar.loadClass(today.getClass().getName()).getConstructor().newInstance();
        for (String work : works) {
            Turns.print(
                    "speed of the " + work + ", against 1.2.0",
                    released.apply(work)::getAsLong,
                    today.apply(work)::getAsLong,
                    runs);
        }
    }
}
