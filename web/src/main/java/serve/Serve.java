package serve;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Executors;

/** Serves the built page on the loopback address. It only hands out files, as any static host would. */
public final class Serve {
    /**
     * The manual's policy. Only as a header does it reach the workers, so the page is tried as a strict host sends it.
     */
    private static final String POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html; charset=utf-8",
            "css",
            "text/css; charset=utf-8",
            "js",
            "text/javascript; charset=utf-8",
            "svg",
            "image/svg+xml",
            "png",
            "image/png",
            "json",
            "application/json",
            "wasm",
            "application/wasm");

    private Serve() {}

    /** Takes the page's folder and a port. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]).toRealPath();
        InetSocketAddress address =
                new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(arguments[1]));
        try {
            HttpServer server = HttpServer.create(address, 0);
            server.createContext("/", request -> answer(request, folder));
            server.setExecutor(Executors.newCachedThreadPool());
            server.start();
            System.out.println(
                    "The page is at http://localhost:" + server.getAddress().getPort() + "/ until you press Ctrl+C.");
        } catch (BindException taken) {
            System.err.println("Port " + arguments[1] + " can't be used: " + taken.getMessage()
                    + ". Choose another with -Dport=.");
            System.exit(2);
        }
    }

    private static void answer(HttpExchange request, Path folder) throws IOException {
        try (request) {
            String path = request.getRequestURI().getPath();
            String name = path.equals("/") ? "index.html" : path.substring(1);
            // No ".." and no drive letter fits this, so nothing outside the folder is served.
            if (!name.matches("([\\w-]+/)*\\w[\\w.-]*") || !Files.isRegularFile(folder.resolve(name))) {
                request.sendResponseHeaders(404, -1);
                return;
            }
            byte[] bytes = Files.readAllBytes(folder.resolve(name));
            request.getResponseHeaders()
                    .set("Content-Type", TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "text/plain"));
            request.getResponseHeaders().set("Content-Security-Policy", POLICY);
            request.sendResponseHeaders(200, bytes.length);
            request.getResponseBody().write(bytes);
        }
    }
}
