package io.github.hwatu;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.testing.Vectors;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/**
 * A service asks the game, and never which game. It keeps what it knows of each in classes that are for that game
 * alone.
 */
class GamePartsTest {
    private static final Pattern SERVICE = Pattern.compile("io\\.github\\.hwatu\\.(catalog|table|text|bot|room|cli).*");

    /** The stakes, the cues and the board are of use to any game, though they were released in Go-Stop's packages. */
    private static final Pattern GO_STOP =
            Pattern.compile("hwatu\\.gostop\\.[a-z]+\\.(?!(Stakes|InternalScoreReaders|Cue|Board);)[A-Z]");

    private static final Pattern PPONG = Pattern.compile("hwatu\\.ppong\\.");
    private static final Pattern A_GAMES_NAME =
            Pattern.compile("\\b(GoStop|Gwangpalgi|Ppong)|hwatu\\.(gostop|ppong)\\.(?!score\\.Stakes)");

    private static final List<Source> SOURCES = Api.everyClass().stream()
            .filter(type ->
                    SERVICE.matcher(type.getName()).matches() && !type.getName().matches(".*[$-].*"))
            .map(type -> new Source(
                    type.getSimpleName(),
                    Api.types().contains(type),
                    Vectors.read(Path.of("src/main/java", type.getName().replace('.', '/') + ".java"))
                            .replaceAll("(?s)/\\*.*?\\*/|//[^\n]*|\"[^\"\n]*\"", "")))
            .toList();

    /** A class's code, without its comments and its texts. */
    private record Source(String name, boolean isExported, String code) {
        boolean has(Pattern pattern) {
            return pattern.matcher(code).find();
        }

        boolean isAGamesPart() {
            return !isExported && (has(GO_STOP) || has(PPONG));
        }
    }

    /** So a class that all games share can't begin to use one game's types, since others of its kind use it. */
    @Test
    void onlyAClassThatNamesAGameUsesAGamesPart() {
        assertThat(usesOfParts(SOURCES)).isEmpty();
    }

    @Test
    void aSharedClassThatLearnsOfAGameIsFound() {
        assertThat(usesOfParts(List.of(
                        new Source("Timer", false, "Referee.step();"),
                        new Source("Referee", false, "import io.github.hwatu.ppong.PpongRound;"))))
                .containsExactly("Timer uses Referee");
    }

    private static List<String> usesOfParts(List<Source> sources) {
        return sources.stream()
                .filter(user -> !user.has(A_GAMES_NAME))
                .flatMap(user -> sources.stream()
                        .filter(part ->
                                part.isAGamesPart() && user.has(Pattern.compile("(?<![\\w.])" + part.name + "\\b")))
                        .map(part -> user.name + " uses " + part.name))
                .toList();
    }

    /**
     * A released signature may name each game, as {@code Records.readGoStop} does. A hidden list names only the parts.
     */
    @Test
    void noHiddenClassUsesTheTypesOfBothGames() {
        assertThat(SOURCES)
                .filteredOn(source -> source.has(GO_STOP) && source.has(PPONG))
                .isNotEmpty()
                .filteredOn(source -> !source.isExported)
                .extracting(Source::name)
                .isEmpty();
    }

    @Test
    void aClassThatTakesBothGamesNeverAsksWhichItHas() {
        assertThat(SOURCES)
                .filteredOn(source -> source.has(Pattern.compile("instanceof (GoStop|Gwangpalgi|Ppong|ScoreSheet)")))
                .isNotEmpty()
                .filteredOn(source -> source.has(GO_STOP) && source.has(PPONG))
                .extracting(Source::name)
                .isEmpty();
    }
}
