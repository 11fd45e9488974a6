package tour;

import io.github.hwatu.card.Card;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes a program that calls every exported method, for TeaVM to compile and for nobody to run. TeaVM looks only at
 * what a program can reach, so the tour alone would miss a method that uses a part of the JDK which TeaVM lacks.
 */
public final class EveryCall {
    /** Each result goes into one array and each argument comes out of it, so TeaVM must allow for every type. */
    private static final String PROGRAM = """
            public class Everything {
                static Object[] any = {"", 1, 1L, 1.0, true, new byte[0], new java.util.ArrayList<Object>(),
                    new java.security.SecureRandom(), new java.io.ByteArrayInputStream(new byte[0])};
                public static void main(String[] arguments) throws Exception {
            %s
                }
            }
            """;

    private EveryCall() {}

    /** Takes the folder to write into. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException, URISyntaxException {
        List<String> calls = new ArrayList<>();
        for (Class<?> type : exportedTypes()) {
            for (Method method : type.getDeclaredMethods()) {
                if (Modifier.isPublic(method.getModifiers()) && !method.isSynthetic()) {
                    calls.add(call(method));
                }
            }
        }
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        Files.writeString(folder.resolve("Everything.java"), PROGRAM.formatted(String.join("\n", calls)));
        System.out.println("Wrote calls to " + calls.size() + " methods");
    }

    private static List<Class<?>> exportedTypes() throws IOException, ClassNotFoundException, URISyntaxException {
        Path jar = Path.of(
                Card.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        ModuleReference module = ModuleFinder.of(jar).find("io.github.hwatu").orElseThrow();
        List<String> exported = module.descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .toList();
        List<Class<?>> types = new ArrayList<>();
        try (ModuleReader reader = module.open()) {
            for (String file : reader.list().toList()) {
                if (exported.contains(file.replaceAll("/[\\w$]+\\.class$", "").replace('/', '.'))
                        && file.endsWith(".class")) {
                    types.add(Class.forName(file.replace(".class", "").replace('/', '.')));
                }
            }
        }
        return types.stream()
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .toList();
    }

    private static String call(Method method) {
        Class<?> type = method.getDeclaringClass();
        return (method.getReturnType() == void.class ? "" : "any[0] = ")
                + (Modifier.isStatic(method.getModifiers()) ? type.getCanonicalName() : any(type))
                + "." + method.getName()
                + Arrays.stream(method.getParameterTypes())
                        .map(EveryCall::any)
                        .collect(Collectors.joining(", ", "(", ");"));
    }

    private static String any(Class<?> type) {
        return "((" + type.getCanonicalName() + ") any[0])";
    }
}
