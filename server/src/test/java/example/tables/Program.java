package example.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A Java process of the test's own, with the lines that it has printed. */
final class Program implements AutoCloseable {
    final List<String> printed = new CopyOnWriteArrayList<>();

    private final Process process;

    Program(String... arguments) throws IOException {
        List<String> java =
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Dfile.encoding=UTF-8");
        process = new ProcessBuilder(
                        Stream.concat(java.stream(), Stream.of(arguments)).toList())
                .redirectErrorStream(true)
                .start();
        Thread reader = new Thread(() -> process.inputReader(UTF_8).lines().forEach(printed::add));
        reader.setUncaughtExceptionHandler((thread, killed) -> printed.add(killed.toString()));
        reader.start();
    }

    /** Each of the options is a system property or an option of the server's. */
    static Program server(Path folder, int port, String... options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-DbetweenRounds=0",
                "-DtimeForTexts=15000",
                "-DframesASecond=1000",
                "-cp",
                System.getProperty("java.class.path")));
        Stream.of(options).filter(option -> !option.startsWith("--")).forEach(arguments::add);
        arguments.addAll(List.of(TableServer.class.getName(), folder.toString(), String.valueOf(port)));
        Stream.of(options).filter(option -> option.startsWith("--")).forEach(arguments::add);
        return new Program(arguments.toArray(String[]::new));
    }

    static Program client(String... arguments) throws IOException {
        return new Program(Stream.concat(
                        Stream.of(
                                "-cp", System.getProperty("java.class.path"), "src/main/java/example/TableClient.java"),
                        Stream.of(arguments))
                .toArray(String[]::new));
    }

    /** {@code STOP} freezes it, and {@code CONT} wakes it. */
    void signal(String name) throws IOException {
        new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                .start()
                .onExit()
                .join();
    }

    /** Waits for so many lines with this text, and returns the last of them. */
    String awaitLine(String text, int times) {
        try {
            Guest.await(text, () -> linesWith(text).size() >= times);
        } catch (AssertionError never) {
            throw new AssertionError("no \"" + text + "\" in " + printed, never);
        }
        return linesWith(text).get(times - 1);
    }

    List<String> linesWith(String text) {
        return printed.stream().filter(line -> line.contains(text)).toList();
    }

    int port() {
        return Integer.parseInt(awaitLine("Listening on 127.0.0.1", 1).replaceFirst(".*port (\\d+).*", "$1"));
    }

    void type(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Kills it, as {@code kill -9} does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
