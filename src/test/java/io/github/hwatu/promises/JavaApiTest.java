package io.github.hwatu.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.Api;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.room.Room;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiMethod;
import japicmp.output.OutputFilter;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javassist.CannotCompileException;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtNewMethod;
import javassist.NotFoundException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs keep working: japicmp compares today's classes with the released jar. */
class JavaApiTest {
    private static final Path CLASSES = Path.of("target/classes");

    /** Each has its upgrade step in the changelog. Empty this list when the next release becomes the baseline. */
    private static final List<String> REMOVED_ON_PURPOSE = List.of(
            "GoStopRound.deal(GoStopRules, Deck, int, int): METHOD_REMOVED",
            "GoStopRound.deal(GoStopRules, Deck, int, int, int): METHOD_REMOVED",
            "GwangpalgiRound.deal(GwangpalgiRules, Deck, Deck, int, int, int): METHOD_REMOVED",
            "PpongRound.deal(PpongRules, Deck, int): METHOD_REMOVED",
            "PpongRound.deal(PpongRules, Deck, int, int): METHOD_REMOVED",
            "GoStopStart: SUPERCLASS_REMOVED",
            "HouseTerms: SUPERCLASS_REMOVED",
            "PpongStart: SUPERCLASS_REMOVED",
            "Stakes: SUPERCLASS_REMOVED");

    @TempDir
    Path folder;

    @Test
    void nothingThatWasReleasedIsBrokenButOnPurpose() throws IOException {
        assertThat(breaks(Map.of())).containsExactlyInAnyOrderElementsOf(REMOVED_ON_PURPOSE);
    }

    @Test
    void everyReleasedPackageIsStillExported() throws IOException {
        assertThat(Api.exportedPackages()).containsAll(releasedPackages());
    }

    private static List<String> releasedPackages() {
        return ModuleFinder.of(Released.JAR).find("io.github.hwatu").orElseThrow().descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .toList();
    }

    /** A constant is compiled into the programs that use it. */
    @Test
    void constantsKeepTheirValues() {
        assertThat(List.of(Round.NO_SEAT, Round.BEFORE_DEAL)).containsExactly(-1, -1);
    }

    @Test
    void aRemovedMethodIsABreak() throws IOException, NotFoundException, CannotCompileException {
        CtClass changed = editable(CardSet.class);
        changed.removeMethod(changed.getDeclaredMethod("union"));

        assertThat(breaks(Map.of(fileOf(changed), changed.toBytecode())))
                .containsExactlyInAnyOrderElementsOf(
                        Lists.plus(REMOVED_ON_PURPOSE, "CardSet.union(CardSet): METHOD_REMOVED"));
    }

    @Test
    void theRoomIsHeldToo() throws IOException, NotFoundException, CannotCompileException {
        CtClass changed = editable(Room.class);
        changed.removeMethod(changed.getDeclaredMethod("restartClock"));

        assertThat(breaks(Map.of(fileOf(changed), changed.toBytecode())))
                .containsExactlyInAnyOrderElementsOf(
                        Lists.plus(REMOVED_ON_PURPOSE, "Room.restartClock(long): METHOD_REMOVED"));
    }

    @Test
    void aNewAbstractMethodIsABreak() throws IOException, NotFoundException, CannotCompileException {
        CtClass changed = editable(Round.class);
        changed.addMethod(CtNewMethod.abstractMethod(CtClass.intType, "dealer", new CtClass[0], null, changed));

        assertThat(breaks(Map.of(fileOf(changed), changed.toBytecode())))
                .contains("Round.dealer(): METHOD_ADDED_TO_INTERFACE");
    }

    private static CtClass editable(Class<?> type) throws NotFoundException {
        ClassPool pool = new ClassPool(true);
        pool.insertClassPath(CLASSES.toString());
        return pool.get(type.getName());
    }

    private static String fileOf(CtClass type) {
        return type.getName().replace('.', '/') + ".class";
    }

    /** Each change that would break a compiled program or its source, with these class files in place of today's. */
    private List<String> breaks(Map<String, byte[]> replaced) throws IOException {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        List<JApiClass> types = new JarArchiveComparator(options)
                .compare(
                        new JApiCmpArchive(Released.JAR.toFile(), "released"),
                        new JApiCmpArchive(jar(replaced), "today"));

        Options visible = Options.newDefault();
        visible.setAccessModifier(AccessModifier.PROTECTED);
        new OutputFilter(visible).filter(types);

        List<String> promised = Lists.plus(releasedPackages(), "io.github.hwatu.cli");
        List<String> breaks = new ArrayList<>();
        for (JApiClass type : types) {
            String fullName = type.getFullyQualifiedName();
            if (promised.contains(fullName.substring(0, fullName.lastIndexOf('.')))) {
                String name = simple(fullName);
                addBreaks(name, type, breaks);
                addBreaks(name, type.getSuperclass(), breaks);
                type.getInterfaces().forEach(each -> addBreaks(name, each, breaks));
                type.getConstructors().forEach(each -> addBreaks(name + ".new", each, breaks));
                type.getFields().forEach(each -> addBreaks(name + "." + each.getName(), each, breaks));
                type.getMethods().forEach(each -> addBreaks(name + "." + signature(each), each, breaks));
            }
        }
        return breaks;
    }

    private static String signature(JApiMethod method) {
        return method.getParameters().stream()
                .map(parameter -> simple(parameter.getType()))
                .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }

    private static String simple(String type) {
        return type.substring(type.lastIndexOf('.') + 1);
    }

    private static void addBreaks(String name, JApiCompatibility part, List<String> breaks) {
        part.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .forEach(change -> breaks.add(name + ": " + change.getType()));
    }

    private File jar(Map<String, byte[]> replaced) throws IOException {
        Path jar = folder.resolve("today.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar));
                Stream<Path> files = Files.walk(CLASSES)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = CLASSES.relativize(file).toString().replace(File.separatorChar, '/');
                out.putNextEntry(new ZipEntry(name));
                out.write(replaced.getOrDefault(name, Files.readAllBytes(file)));
            }
        }
        return jar.toFile();
    }
}
