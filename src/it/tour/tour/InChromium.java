package tour;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Serves a page on the loopback address, and opens it in headless Chromium. The page runs the tour and the test vectors
 * through TeaVM's two builds, one at a time, and what it prints for each must be what this JVM does.
 */
public final class InChromium {
    private static final Map<String, String> TYPES = Map.of(
            "index.html", "text/html",
            "classes.js", "text/javascript",
            "classes.wasm-runtime.js", "text/javascript",
            "classes.wasm", "application/wasm");

    private final BlockingQueue<HttpExchange> requests = new LinkedBlockingQueue<>();

    /** The page's last request, which waits to be given a vector. */
    private HttpExchange waiting;

    private InChromium() {}

    /** Takes the page, the folder that TeaVM wrote, and the folder of the test vectors. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Path.of(arguments[1]).toAbsolutePath();
        Files.copy(Path.of(arguments[0]), folder.resolve("index.html"), StandardCopyOption.REPLACE_EXISTING);
        InChromium page = new InChromium();
        // Or each of the thousands of small answers would wait some 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        TYPES.forEach((file, type) -> server.createContext("/" + file, request -> {
            request.getResponseHeaders().set("Content-Type", type);
            request.sendResponseHeaders(200, 0);
            Files.copy(folder.resolve(file), request.getResponseBody());
            request.close();
        }));
        server.createContext("/next", page.requests::add);
        server.start();
        List<String> command = new ArrayList<>(List.of(
                browser(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--no-proxy-server",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--user-data-dir=" + Files.createTempDirectory(folder, "profile"),
                "http://127.0.0.1:" + server.getAddress().getPort() + "/index.html"));
        // Chromium's sandbox can't start as root, which is how containers run.
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        Process browser = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("browser.log").toFile())
                .start();
        try {
            List<Vector> vectors = Vector.allIn(Path.of(arguments[2]));
            page.awaitPrinted();
            page.compare(
                    "Wasm",
                    Stream.concat(Stream.of(new Vector("tour", "")), vectors.stream())
                            .toList());
            page.compare("JavaScript", Vector.shareForJavaScript(vectors));
        } finally {
            browser.descendants().forEach(ProcessHandle::destroy);
            browser.destroy();
            server.stop(0);
        }
    }

    private void compare(String build, List<Vector> vectors) throws IOException, InterruptedException {
        for (Vector vector : vectors) {
            byte[] errand =
                    String.join("\f", build, vector.kind(), vector.text()).getBytes(UTF_8);
            waiting.sendResponseHeaders(200, errand.length);
            waiting.getResponseBody().write(errand);
            waiting.close();
            try {
                Comparison.requireSame(build, Report.of(vector.kind(), vector.text()), awaitPrinted());
            } catch (AssertionError difference) {
                throw new AssertionError("In this " + vector.kind() + ":\n" + vector.text(), difference);
            }
        }
        System.out.println(build + " printed what the JVM does: "
                + vectors.stream().collect(Collectors.groupingBy(Vector::kind, TreeMap::new, Collectors.counting())));
    }

    private String awaitPrinted() throws IOException, InterruptedException {
        waiting = Objects.requireNonNull(
                requests.poll(3, TimeUnit.MINUTES), "The page has gone silent; see browser.log.");
        return new String(waiting.getRequestBody().readAllBytes(), UTF_8);
    }

    /**
     * The browser to run, which the property {@code chromium} may name. Chrome is tried before Chromium, since Chromium
     * has no usable sandbox on Ubuntu 24.04.
     */
    private static String browser() {
        String named = System.getProperty("chromium", "any");
        boolean hasChrome = Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "google-chrome")));
        return !named.equals("any") ? named : hasChrome ? "google-chrome" : "chromium";
    }
}
