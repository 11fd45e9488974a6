package io.github.hwatu.text;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Spelling;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.games.Formats;
import io.github.hwatu.text.lines.BlockReader;
import io.github.hwatu.text.lines.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a title above a record from a line that was meant to be part of it. */
final class Titles {
    private static final List<String> KOREAN_KEYS =
            List.of("규칙", "점당", "상한", "선", "나가리", "손패", "바닥", "더미", "결과", "밀기", "미션");
    private static final Pattern WORD = Pattern.compile("[a-z][a-z-]*|[가-힣]+|[0-9]+");

    private Titles() {}

    /** A record reads without these lines too, so one that was taken for a title would change the round unnoticed. */
    static boolean changesTheRound(Line line) {
        return switch (line.key()) {
            case "rule" -> line.words().size() == 2 || line.words().indexOf("sets") == 0;
            case "winner-cap" -> true;
            case "purses" ->
                line.words().stream().allMatch(word -> Text.number(word).isPresent());
            case "leader", "nagari", "step", "stake", "limit", "commission" -> line.hasOneNumber();
            default -> false;
        };
    }

    static List<Warning> warnings(BlockReader blocks) {
        return blocks.title()
                .filter(Titles::looksLikeALine)
                .map(title -> List.of(Checks.warning(
                        title.number(),
                        RecordFaults.TITLE_LIKE_A_LINE.of(
                                Text.quote(title.content().trim())))))
                .orElse(List.of());
    }

    /** A key, even misspelt, with something like a value; the name of a setting with one; or a seat and a move. */
    private static boolean looksLikeALine(Line title) {
        String text = Text.normalize(title.content());
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            words.add(word.group());
        }
        if (words.size() < 2) {
            return words.contains("sealed");
        }
        String first = words.get(0);
        List<String> rest = Lists.drop(words, 1);
        boolean hasValue = text.contains("=")
                || rest.stream()
                        .anyMatch(
                                word -> word.charAt(0) <= '9' || Catalog.names().contains(word));
        boolean isKey = KOREAN_KEYS.contains(first)
                || Lists.concat(Formats.keys(), MatchText.KEYS).stream().anyMatch(key -> Spelling.areAlike(first, key));
        return (isKey && hasValue)
                || List.of("rule", "rules", "규칙", Line.TAG, "salt").contains(first)
                || Catalog.names().stream().anyMatch(game -> setsARule(words, game) || isAMove(title, game));
    }

    private static boolean setsARule(List<String> words, String game) {
        return Games.rules(game).settings().stream().anyMatch(setting -> {
            int at = words.indexOf(setting.name());
            return at >= 0
                    && at + 1 < words.size()
                    && (setting.name().contains("-") || setting.values().contains(words.get(at + 1)));
        });
    }

    private static boolean isAMove(Line title, String game) {
        try {
            Games.match(Games.rules(game)).deal(0L).check(0, title.rest());
            return Text.number(title.key()).isPresent();
        } catch (HwatuFormatException noMove) {
            return false;
        }
    }
}
