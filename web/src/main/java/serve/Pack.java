package serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lays the page out for a static host. Its code, styles and engines go in a folder that is named by the hash of every
 * file, so no cache can mix two versions. The service worker is told that name and the files.
 */
public final class Pack {
    private static final List<String> VERSIONED = List.of("js/", "css/", "engine/");

    private Pack() {}

    /** Takes the folder of the page's files, and the folder to make anew. */
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        Path from = Path.of(arguments[0]);
        Path to = Path.of(arguments[1]);
        List<String> names = walk(from).stream()
                .filter(Files::isRegularFile)
                .map(file -> from.relativize(file).toString().replace('\\', '/'))
                .sorted()
                .toList();
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        for (String name : names) {
            digest.update(name.getBytes(UTF_8));
            digest.update(Files.readAllBytes(from.resolve(name)));
        }
        String version = "v-" + HexFormat.of().formatHex(digest.digest(), 0, 6);
        UnaryOperator<String> placed =
                name -> VERSIONED.stream().anyMatch(name::startsWith) ? version + "/" + name : name;

        for (Path old : walk(Files.createDirectories(to))) {
            Files.delete(old);
        }
        for (String name : names) {
            Path target = to.resolve(placed.apply(name));
            Files.createDirectories(target.resolve("..").normalize());
            Files.copy(from.resolve(name), target);
        }
        String files =
                names.stream().filter(name -> !name.equals("sw.js")).map(placed).collect(Collectors.joining(" "));
        Files.writeString(
                to.resolve("sw.js"),
                Files.readString(from.resolve("sw.js"))
                        .replace("@VERSION@", version)
                        .replace("@FILES@", files));
        Files.writeString(
                to.resolve("index.html"),
                Files.readString(from.resolve("index.html")).replaceAll("\"(js|css)/", "\"" + version + "/$1/"));
    }

    /** Each folder comes after what it holds. */
    private static List<Path> walk(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.sorted(Comparator.reverseOrder()).toList();
        }
    }
}
