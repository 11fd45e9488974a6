package io.github.hwatu.bench;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** Times scores, bills and receipts in turns with those of the released jar, and prints how many times as fast. */
public final class ReleasedRatios {
    private static final Path JAR = Path.of("src/test/resources/released/hwatu-rules-1.2.0.jar");

    private ReleasedRatios() {}

    public static void main(String[] args) throws Throwable {
        URL tools = BillWork.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader jar =
                new URLClassLoader(new URL[] {JAR.toUri().toURL(), tools}, ClassLoader.getPlatformClassLoader())) {
            @SuppressWarnings("unchecked") // It is BillWork, loaded once more.
            Function<String, LongSupplier> released = (Function<String, LongSupplier>)
                    jar.loadClass(BillWork.class.getName()).getConstructor().newInstance();
            BillWork today = new BillWork();
            for (String work : List.of("score", "bill", "English receipt", "Korean receipt")) {
                Turns.print(
                        "speed of the " + work + ", against 1.2.0",
                        released.apply(work)::getAsLong,
                        today.apply(work)::getAsLong);
            }
        }
    }
}
