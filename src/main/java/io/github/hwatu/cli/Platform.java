package io.github.hwatu.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What differs from one machine to the next: encodings, and whether there is a terminal.
 *
 * <p>In the C locale a JVM takes its arguments and file names to be ASCII, and loses their Hangul. On Linux the bytes
 * are still to be had through {@code /proc}.
 */
final class Platform {
    private static final char LOST = '\uFFFD';

    private Platform() {}

    static Terminal terminal(boolean isJson) {
        boolean interactive = isTerminal();
        Charset charset = charset("stdout", interactive);
        String noColor = System.getenv("NO_COLOR");
        return new Terminal(
                System.in,
                interactive ? charset : UTF_8,
                writer(FileDescriptor.out, charset, isJson),
                writer(FileDescriptor.err, charset("stderr", interactive), false),
                interactive && (noColor == null || noColor.isEmpty()) && !"dumb".equals(System.getenv("TERM")),
                Locale.getDefault().getLanguage().equals("ko") && hasHangul(charset));
    }

    private static PrintWriter writer(FileDescriptor stream, Charset charset, boolean isJson) {
        Writer bytes = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), charset));
        return new PrintWriter(CodePage.isOne(charset) ? new CodePage(bytes, charset, isJson) : bytes);
    }

    // From JDK 22 there may be a console though the output is redirected, and only its isTerminal tells.
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJdk22) {
            return true;
        }
    }

    /**
     * The stream's own encoding if that is a code page of Windows, where whatever reads a pipe expects it too, or if it is a
     * terminal's and has Hangul. Otherwise it is UTF-8, since the C locale claims ASCII for terminals that show it all.
     */
    private static Charset charset(String stream, boolean interactive) {
        String name = Stream.of(stream + ".encoding", "sun." + stream + ".encoding")
                .map(System::getProperty)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(Charset.defaultCharset().name());
        Charset own = Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
        return CodePage.isOne(own) || (interactive && hasHangul(own)) ? own : UTF_8;
    }

    private static boolean hasHangul(Charset charset) {
        return charset.newEncoder().canEncode('광');
    }

    static List<String> arguments(String[] args) {
        List<String> given = Arrays.asList(args);
        if (given.stream().noneMatch(arg -> arg.indexOf(LOST) >= 0)) {
            return given;
        }
        try {
            String line = new String(Files.readAllBytes(Paths.get("/proc/self/cmdline")), UTF_8);
            List<String> all =
                    Arrays.asList(line.substring(0, line.length() - 1).split("\0", -1));
            List<String> ours = all.subList(Math.max(0, all.size() - args.length), all.size());
            // An @argfile leaves other words there.
            return ascii(ours).equals(ascii(given)) ? ours : given;
        } catch (IOException notLinux) {
            return given;
        }
    }

    private static String ascii(List<String> words) {
        return String.join("\0", words).replaceAll("[^\\x00-\\x7F]", "");
    }

    static InputStream open(String name) throws IOException {
        Path path = path(name);
        if (Files.isDirectory(path)) {
            throw Mistake.FILE_IS_FOLDER.of();
        }
        return Files.newInputStream(path);
    }

    static Path path(String name) {
        try {
            return Paths.get(name);
        } catch (InvalidPathException unmappable) {
            if (!Files.isDirectory(Paths.get("/proc/self/cwd")) || name.indexOf('\0') >= 0) {
                throw Mistake.FILE_NAME_INVALID.of();
            }
            // A file URI is the one way to give a name as bytes.
            StringBuilder uri = new StringBuilder(name.startsWith("/") ? "file://" : "file:///proc/self/cwd/");
            for (byte b : name.getBytes(UTF_8)) {
                uri.append(b == '/' ? "/" : String.format(Locale.ROOT, "%%%02X", b));
            }
            return Paths.get(URI.create(uri.toString()));
        }
    }
}
