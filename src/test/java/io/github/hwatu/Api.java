package io.github.hwatu;

import io.github.hwatu.internal.Insider;
import java.io.File;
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

/** The exported API, as the compiled classes have it. */
public final class Api {
    private static final Path CLASSES = Path.of("target/classes");

    private Api() {}

    public static List<String> exportedPackages() {
        try (InputStream in = Files.newInputStream(CLASSES.resolve("module-info.class"))) {
            return ModuleDescriptor.read(in).exports().stream()
                    .filter(export -> !export.isQualified())
                    .map(ModuleDescriptor.Exports::source)
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The types that a program can use. */
    public static List<Class<?>> types() {
        return publicTypes().stream().filter(type -> !offersReaders(type)).toList();
    }

    /** The classes through which a package offers its readers. Java needs them to be public, but they are no API. */
    static List<Class<?>> readers() {
        return publicTypes().stream().filter(Api::offersReaders).toList();
    }

    private static boolean offersReaders(Class<?> type) {
        return type.getSimpleName().matches("Internal\\w+Readers");
    }

    private static List<Class<?>> publicTypes() {
        List<String> exported = exportedPackages();
        return everyClass().stream()
                .filter(type -> exported.contains(type.getPackageName()) && Modifier.isPublic(type.getModifiers()))
                .toList();
    }

    /** Every supertype, constructor, field and method that the exported types show. */
    static List<String> signatures() {
        return types().stream().flatMap(Api::signatures).toList();
    }

    private static Stream<String> signatures(Class<?> type) {
        return Stream.of(
                        Stream.of(type.getName(), superclass(type)),
                        Arrays.stream(type.getGenericInterfaces()).map(Object::toString),
                        Arrays.stream(type.getConstructors()).map(Constructor::toGenericString),
                        Arrays.stream(type.getFields()).map(Field::toGenericString),
                        Arrays.stream(type.getMethods()).map(Method::toGenericString))
                .flatMap(lines -> lines);
    }

    /** Every class of the library, hidden and nested ones included. */
    public static List<Class<?>> everyClass() {
        try (Stream<Path> files = Files.walk(CLASSES.resolve("io"))) {
            List<Class<?>> types = new ArrayList<>();
            for (Path file : files.filter(each -> each.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                String name = CLASSES.relativize(file).toString().replace(File.separatorChar, '.');
                types.add(Class.forName(name.replace(".class", "")));
            }
            return types;
        } catch (IOException | ClassNotFoundException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** {@link Insider} has no member that a program could see, and so is no part of a signature. */
    private static String superclass(Class<?> type) {
        return type.getSuperclass() == Insider.class ? "" : String.valueOf(type.getGenericSuperclass());
    }
}
