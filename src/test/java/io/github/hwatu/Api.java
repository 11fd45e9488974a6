package io.github.hwatu;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The exported API, as the compiled classes have it. Run it to print a baseline. */
public final class Api {
    private static final Path CLASSES = Path.of("target/classes");

    private Api() {}

    static List<String> exportedPackages() {
        try (InputStream in = Files.newInputStream(CLASSES.resolve("module-info.class"))) {
            return ModuleDescriptor.read(in).exports().stream()
                    .map(ModuleDescriptor.Exports::source)
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static List<Class<?>> types() {
        List<Class<?>> types = new ArrayList<>();
        for (String name : exportedPackages()) {
            try (Stream<Path> files = Files.list(CLASSES.resolve(name.replace('.', '/')))) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    types.add(Class.forName(
                            name + "." + file.getFileName().toString().replace(".class", "")));
                }
            } catch (IOException | ClassNotFoundException failure) {
                throw new IllegalStateException(failure);
            }
        }
        return types.stream()
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .toList();
    }

    /** A line for each thing that a program may rely on. */
    static List<String> signatures() {
        return types().stream().flatMap(Api::signatures).toList();
    }

    static Stream<String> signatures(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .filter(supertype -> supertype != Object.class)
                .map(supertype -> type.getName() + " is a " + supertype.getTypeName());
        Stream<String> members = Stream.of(
                        Arrays.stream(type.getConstructors()).map(Constructor::toGenericString),
                        Arrays.stream(type.getFields())
                                .filter(field -> field.getDeclaringClass() == type)
                                .map(Api::signature),
                        Arrays.stream(type.getMethods())
                                .filter(method -> method.getDeclaringClass() == type && !method.isSynthetic())
                                .map(Method::toGenericString))
                .flatMap(lines -> lines.sorted());
        // Users implement these, so one more abstract method would break them.
        Stream<String> duties = type.isAnnotationPresent(FunctionalInterface.class)
                ? Stream.of(type.getName() + " is functional")
                : Stream.empty();
        // Later JDKs call an enum's modifiers by other names.
        String declaration = type.isEnum() ? "public enum " + type.getName() : type.toGenericString();
        return Stream.of(Stream.of(declaration), supertypes, duties, members).flatMap(lines -> lines);
    }

    /** A constant is compiled into its users, so its value is promised too. */
    private static String signature(Field field) {
        try {
            return field.toGenericString() + (field.getType().isPrimitive() ? " = " + field.get(null) : "");
        } catch (IllegalAccessException denied) {
            throw new LinkageError(field.toString(), denied);
        }
    }

    public static void main(String[] args) {
        signatures().forEach(line -> System.out.print(line + "\n"));
    }
}
