package tour;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Serves the tour's page on the loopback address, opens it in headless Chromium, and compares what it sends back. */
public final class InChromium {
    private static final Map<String, String> TYPES = Map.of(
            "index.html",
            "text/html",
            "classes.wasm-runtime.js",
            "text/javascript",
            "classes.wasm",
            "application/wasm");

    private InChromium() {}

    /** Sheets are read with regular expressions, for which TeaVM has an engine of its own. So it gets every one that we have. */
    private static List<String> sheets(Path vectors) throws IOException {
        String rows = Files.readString(vectors.resolve("sheets.tsv"))
                + Files.readString(vectors.resolve("sheets-by-kind.tsv"));
        return Arrays.stream(rows.split("[\t\n]", -1))
                .filter(column -> column.contains("|"))
                .map(sheet -> sheet.replace('|', '\n'))
                .toList();
    }

    /** Takes the page, the folder that TeaVM wrote, and the folder of the test vectors. */
    public static void main(String[] arguments)
            throws IOException, InterruptedException, ExecutionException, TimeoutException {
        Path folder = Path.of(arguments[1]).toAbsolutePath();
        Files.copy(Path.of(arguments[0]), folder.resolve("index.html"), StandardCopyOption.REPLACE_EXISTING);
        CompletableFuture<String> printed = new CompletableFuture<>();
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        TYPES.forEach((file, type) -> server.createContext("/" + file, request -> {
            request.getResponseHeaders().set("Content-Type", type);
            request.sendResponseHeaders(200, 0);
            Files.copy(folder.resolve(file), request.getResponseBody());
            request.close();
        }));
        server.createContext(
                "/printed",
                request -> printed.complete(new String(request.getRequestBody().readAllBytes(), UTF_8)));
        List<String> sheets = sheets(Path.of(arguments[2]));
        server.createContext("/sheets", request -> {
            request.sendResponseHeaders(200, 0);
            request.getResponseBody().write(String.join("\f", sheets).getBytes(UTF_8));
            request.close();
        });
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
            Comparison.requireSame("Chromium", sheets, printed.get(3, TimeUnit.MINUTES));
        } finally {
            browser.descendants().forEach(ProcessHandle::destroy);
            browser.destroy();
            server.stop(0);
        }
    }

    /** The property {@code chromium} may name one. Chrome comes before Chromium, which has no usable sandbox on Ubuntu 24.04. */
    private static String browser() {
        String named = System.getProperty("chromium", "any");
        boolean hasChrome = Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "google-chrome")));
        return !named.equals("any") ? named : hasChrome ? "google-chrome" : "chromium";
    }
}
