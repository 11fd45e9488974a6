package tour;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Holds what another runtime printed of the tour to what this JVM makes of it. */
public final class Comparison {
    private Comparison() {}

    /** Takes the runtime's name, and the command that runs the tour there. */
    public static void main(String[] arguments) throws IOException {
        Process process = new ProcessBuilder(Arrays.asList(arguments).subList(1, arguments.length))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requireSame(
                arguments[0],
                Tour.inAscii(),
                new String(process.getInputStream().readAllBytes(), UTF_8));
        System.out.println(arguments[0] + " printed what the JVM does.");
    }

    static void requireSame(String runtime, String onTheJvm, String printed) {
        List<String> ours = onTheJvm.lines().toList();
        List<String> theirs = printed.lines().toList();
        for (int line = 0; line < Math.max(ours.size(), theirs.size()); line++) {
            String expected = line < ours.size() ? ours.get(line) : "(nothing)";
            String found = line < theirs.size() ? theirs.get(line) : "(nothing)";
            if (!found.equals(expected)) {
                throw new AssertionError("Line " + (line + 1) + " differs.\nThe JVM: " + expected + "\n" + runtime
                        + ": "
                        + String.join("\n", theirs.stream().skip(line).limit(10).toList()));
            }
        }
    }
}
