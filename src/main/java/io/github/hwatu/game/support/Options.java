package io.github.hwatu.game.support;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Setting;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Spelling;
import io.github.hwatu.internal.Text;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game's settings and the value of each at one table. The keys are an enum, in the order of the options. */
public final class Options<K extends Enum<K>> {
    @NotInEquals
    private final List<K> keys;

    @NotInEquals
    private final List<Option> options;

    private final int[] codes;

    /** Made when it is first asked for, since every view that is sent has it. Two threads may each make one. */
    @NotInEquals
    private @Nullable Map<String, String> changes;

    private Options(List<K> keys, List<Option> options, int[] codes) {
        this.keys = keys;
        this.options = options;
        this.codes = codes;
    }

    /** Every setting at its standard value. */
    public static <K extends Enum<K>> Options<K> standard(K[] keys, Function<K, Option> declaration) {
        List<Option> options = List.copyOf(Arrays.stream(keys).map(declaration).collect(Collectors.toList()));
        return new Options<>(
                List.of(keys),
                options,
                options.stream().mapToInt(Option::standardCode).toArray());
    }

    /** The place of the named setting among these. */
    public static int indexOf(String name, List<? extends Setting> settings) {
        int index = exactIndexOf(name, settings);
        if (index >= 0) {
            return index;
        }
        String wanted = Text.isTooLong(name) ? "" : Text.normalize(name).trim();
        index = exactIndexOf(wanted, settings);
        if (index < 0) {
            Phrase nearest = Spelling.suggestion(wanted, Lists.map(settings, Setting::name));
            throw Checks.unreadable(GameFaults.RULE_UNKNOWN.of(Text.quote(name), nearest));
        }
        return index;
    }

    private static int exactIndexOf(String name, List<? extends Setting> settings) {
        for (int i = 0; i < settings.size(); i++) {
            if (settings.get(i).name().equals(name)) {
                return i;
            }
        }
        return -1;
    }

    public int get(K key) {
        return codes[key.ordinal()];
    }

    public <E extends Enum<E>> E choice(K key, Class<E> type) {
        return type.cast(options.get(key.ordinal()).constant(get(key)));
    }

    public boolean isOn(K key) {
        return get(key) == 1;
    }

    public Options<K> with(K key, int number) {
        return with(key.ordinal(), String.valueOf(number));
    }

    public Options<K> with(K key, boolean on) {
        return with(key.ordinal(), on ? "on" : "off");
    }

    public Options<K> with(K key, Enum<?> choice) {
        return with(key.ordinal(), Text.id(choice));
    }

    public Options<K> with(K key, String value) {
        return with(key.ordinal(), value);
    }

    public Options<K> with(String name, String value) {
        return with(indexOf(name, options), value);
    }

    private Options<K> with(int index, String value) {
        int[] changed = codes.clone();
        changed[index] = options.get(index).parse(value);
        return new Options<>(keys, options, changed);
    }

    /** The key of a setting's name, as typed. */
    public K key(String name) {
        return keys.get(indexOf(name, options));
    }

    public String value(String name) {
        return value(key(name));
    }

    public String value(K key) {
        return options.get(key.ordinal()).format(get(key));
    }

    /** The settings that are not standard, by name and in their order. */
    public Map<String, String> changes() {
        Map<String, String> known = changes;
        if (known == null) {
            known = listChanges();
            changes = known;
        }
        return known;
    }

    private Map<String, String> listChanges() {
        Map<String, String> changed = new LinkedHashMap<>();
        for (int i = 0; i < codes.length; i++) {
            Option option = options.get(i);
            if (codes[i] != option.standardCode()) {
                changed.put(option.name(), option.format(codes[i]));
            }
        }
        return Collections.unmodifiableMap(changed);
    }

    public List<Setting> settings() {
        return Collections.unmodifiableList(options);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Options<?> that && Arrays.equals(codes, that.codes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(codes);
    }
}
