package io.github.hwatu.cli.support;

import static java.nio.charset.StandardCharsets.US_ASCII;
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
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** What differs from one machine to the next: encodings, and whether there is a terminal. */
public final class Platform {

    private Platform() {}

    public static Terminal terminal(boolean isJson) {
        boolean interactive = isTerminal();
        Charset charset = charset("stdout");
        String noColor = System.getenv("NO_COLOR");
        return new Terminal(
                System.in,
                interactive ? charset : UTF_8,
                writer(FileDescriptor.out, charset, isJson),
                writer(FileDescriptor.err, charset("stderr"), false),
                interactive && (noColor == null || noColor.isEmpty()) && !"dumb".equals(System.getenv("TERM")),
                Locale.getDefault().getLanguage().equals("ko") && hasHangul(charset));
    }

    private static PrintWriter writer(FileDescriptor stream, Charset charset, boolean isJson) {
        Writer bytes = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), charset));
        return new PrintWriter(charset.equals(UTF_8) ? bytes : new CodePage(bytes, charset, isJson));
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
     * The encoding of a standard stream. Where Java reports ASCII this gives UTF-8, since the C locale reports ASCII
     * even for a terminal that can show everything.
     */
    private static Charset charset(String stream) {
        String name = Stream.of(stream + ".encoding", "sun." + stream + ".encoding")
                .map(System::getProperty)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(Charset.defaultCharset().name());
        Charset own = Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
        return own.equals(US_ASCII) ? UTF_8 : own;
    }

    private static boolean hasHangul(Charset charset) {
        return charset.newEncoder().canEncode('광');
    }

    static InputStream open(String name) throws IOException {
        Path path = path(name);
        if (Files.isDirectory(path)) {
            throw CommandFault.FILE_IS_FOLDER.of();
        }
        return Files.newInputStream(path);
    }

    public static Path path(String name) {
        try {
            return Paths.get(name);
        } catch (InvalidPathException unmappable) {
            throw CommandFault.FILE_NAME_INVALID.of();
        }
    }
}
