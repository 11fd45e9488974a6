package io.github.hwatu.text.games;

import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.catalog.Game;
import io.github.hwatu.catalog.GoStopGame;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Rules;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.json.JsonWriter;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import io.github.hwatu.text.words.Glossary;
import io.github.hwatu.text.words.SheetTable;
import io.github.hwatu.text.words.Voice;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The format of each game in the {@link Catalog}. */
public final class Formats {
    private static final List<Format<?, ?, ?>> ALL = List.of(
            new GoStopFormat(GoStopGame.MATGO),
            new GoStopFormat(GoStopGame.GO_STOP),
            new GwangpalgiFormat(),
            new PpongFormat());

    /**
     * The form of each class. The classes are final, so a value's own class finds its form. 맞고 and 고스톱 share theirs.
     */
    private static final Map<Class<?>, Form<?>> FORMS = ALL.stream()
            .flatMap(format -> format.forms().stream())
            .collect(Collectors.toMap(form -> form.type, form -> form, (first, same) -> first));

    private Formats() {}

    public static Format<?, ?, ?> of(Game<?, ?, ?> game) {
        for (Format<?, ?, ?> format : ALL) {
            if (format.game.equals(game)) {
                return format;
            }
        }
        throw new IllegalStateException(game.name() + " has no format");
    }

    /** The format that a line such as {@code game matgo} names. */
    public static Format<?, ?, ?> namedBy(Line line) {
        return line.read(() ->
                of(Catalog.named(line.words(1, line.key() + " matgo").get(0))));
    }

    public static Format<?, ?, ?> of(Rules rules) {
        return of(Catalog.of(rules));
    }

    /** The lines that give any game's rules without its cards. A fair deal hashes them, so they can never change. */
    public static LineWriter writeTable(Rules rules, LineWriter out) {
        out.line("game", rules.game()).line("players", rules.players()).line("decks", PlayJson.decks(rules));
        rules.changes().forEach((name, value) -> out.line("rule " + name, value));
        return out;
    }

    /** Every key that a record of some game may have. */
    public static List<String> keys() {
        Set<String> keys = new LinkedHashSet<>();
        ALL.forEach(format -> keys.addAll(format.keys()));
        return List.copyOf(keys);
    }

    static Stream<Kind> kinds() {
        return ALL.stream().flatMap(Format::derivedKinds).flatMap(Arrays::stream);
    }

    /** The glossary of the first game that has a word for this kind. */
    public static Glossary glossaryWith(Kind kind) {
        return ALL.stream()
                .map(Format::glossary)
                .filter(glossary -> glossary.has(kind))
                .findFirst()
                .orElse(ALL.get(0).glossary());
    }

    /** Adds the keys that only its own game gives a value. One that the library did not make has none. */
    static <T> void addKeys(JsonWriter out, T value) {
        Form<?> form = FORMS.get(value.getClass());
        if (form != null) {
            form.addKeys(out, value);
        }
    }

    /** An event, a result or a sheet's headings as one line; empty for one that the library did not make. */
    public static <T> Optional<String> words(Voice voice, T value) {
        return Optional.ofNullable(FORMS.get(value.getClass())).map(form -> form.words(voice, value));
    }

    public static void writeSheet(Sheet sheet, SheetTable table) {
        ALL.forEach(format -> format.writeSheet(sheet, table));
    }
}
