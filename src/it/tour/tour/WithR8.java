package tour;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipFile;

/**
 * Builds the tour as an Android app's debug and release builds would, at API 26, and runs the shrunk classes on this
 * JVM.
 */
public final class WithR8 {
    private static final String JDK = System.getProperty("java.home");
    private static final String JAVA = Path.of(JDK, "bin", "java").toString();

    private WithR8() {}

    /** The library and R8 are on the class path. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path rules = Files.writeString(
                Path.of("target/app.pro"), "-keep class tour.Tour { public static void main(java.lang.String[]); }\n");
        run("D8", "--min-api", "26", "--output", "target/debug.zip");
        run("R8", "--release", "--min-api", "26", "--pg-conf", rules.toString(), "--output", "target/release.zip");
        run("R8", "--release", "--classfile", "--pg-conf", rules.toString(), "--output", "target/shrunk.jar");
        try (ZipFile release = new ZipFile("target/release.zip");
                ZipFile shrunk = new ZipFile("target/shrunk.jar")) {
            if (release.getEntry("classes.dex") == null
                    || release.getEntry("io/github/hwatu/bot/network/matgo.weights") == null) {
                throw new AssertionError("The release build lacks its code or the weights.");
            }
            if (shrunk.getEntry("io/github/hwatu/bot/network/Weights.class") != null) {
                throw new AssertionError("Nothing was renamed, so running it would prove little.");
            }
        }
        Comparison.main(new String[] {"The shrunk app", JAVA, "-cp", "target/shrunk.jar", "tour.Tour"});
    }

    private static void run(String tool, String... options) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(JAVA, "-cp", jar("r8-"), "com.android.tools.r8." + tool, "--lib", JDK));
        command.addAll(List.of(options));
        command.addAll(List.of(
                jar("hwatu-rules-"), "target/classes/tour/Tour.class", "target/classes/tour/Tour$Counting.class"));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0 || said.contains("Warning")) {
            throw new AssertionError(tool + " is not content:\n" + said);
        }
    }

    private static String jar(String name) {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> Path.of(entry).getFileName().toString().startsWith(name))
                .findFirst()
                .orElseThrow();
    }
}
