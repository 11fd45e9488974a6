package example.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** A PostgreSQL of the test's own, on the loopback address, which it can stop and start. */
final class Postgres implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("hwatu-postgres");
    private final int port;
    private final String programs;
    private int databases;

    Postgres() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        programs = run(List.of("pg_config", "--bindir")).strip();
        if (isRoot()) {
            run(List.of("chown", "nobody", folder.toString()));
        }
        call("initdb", "--no-sync", "--auth=trust", "--username=hwatu", "--encoding=UTF8", "--locale=C", "data");
        start();
    }

    /** A new cluster has no log files to reuse, and to fill each with zeros would hold up every commit meanwhile. */
    void start() throws IOException {
        call(
                "pg_ctl",
                "start",
                "--wait",
                "-D",
                "data",
                "-l",
                "log",
                "-o",
                "-c wal_init_zero=off -h 127.0.0.1 -k '' -p " + port);
    }

    /** As in a crash: it has to recover when it starts again. */
    void stop() throws IOException {
        call("pg_ctl", "stop", "--mode=immediate", "-D", "data");
    }

    /** Returns the URL of an empty database. */
    String newDatabase() {
        String name = "test" + ++databases;
        Jdbi.create(url("postgres")).useHandle(sql -> sql.execute("CREATE DATABASE " + name));
        return url(name);
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=hwatu";
    }

    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }

    /** PostgreSQL refuses to run as root. */
    private void call(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(isRoot() ? List.of("setpriv", "--reuid=nobody") : List.of());
        command.add(Path.of(programs, program).toString());
        command.addAll(List.of(arguments));
        run(command);
    }

    private String run(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(command + " failed: " + printed);
        }
        return printed;
    }

    @Override
    public void close() throws IOException {
        stop();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
