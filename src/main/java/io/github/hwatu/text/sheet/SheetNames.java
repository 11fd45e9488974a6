package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Line;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The players of a typed sheet. A name is one word, and is known again in any letter case. */
final class SheetNames {
    private final Map<String, String> byWord = new LinkedHashMap<>();

    SheetNames(Line line) {
        String rest = line.rest();
        Line.CharTest gap = c -> Text.fold(c) == ' ' || Text.fold(c) == ',';
        for (int start = Line.skip(rest, 0, gap); start < rest.length(); ) {
            int end = Line.skip(rest, start, c -> !gap.test(c));
            String name = rest.substring(start, end);
            String word = Text.normalize(name);
            if (SheetWord.of(word) != null
                    || SheetSegment.readsAsFigures(word)
                    || name.codePoints().anyMatch(Text::isInvisible)) {
                throw line.fault(SheetFaults.NAME_RESERVED.of(Text.quote(name)));
            }
            if (byWord.put(word, name) != null) {
                throw line.fault(SheetFaults.PLAYER_REPEATED.of(Text.quote(name)));
            }
            start = Line.skip(rest, end, gap);
        }
    }

    List<String> all() {
        return List.copyOf(byWord.values());
    }

    @Nullable
    String named(String word) {
        return byWord.get(word);
    }

    String required(String word, Line line) {
        String name = named(word);
        if (name == null) {
            throw line.fault(SheetFaults.PLAYER_UNKNOWN.of(Text.quote(word), nearest(word)));
        }
        return name;
    }

    /** The name, or word of a sheet, that is nearest to one that is neither. */
    String nearest(String word) {
        List<String> candidates = new ArrayList<>(byWord.keySet());
        candidates.addAll(SheetWord.allSpellings());
        String nearest = Text.nearest(word, candidates);
        return byWord.getOrDefault(nearest, nearest);
    }
}
