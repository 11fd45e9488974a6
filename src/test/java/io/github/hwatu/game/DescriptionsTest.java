package io.github.hwatu.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.Api;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.Shodang;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.ppong.PpongPosition;
import io.github.hwatu.ppong.PpongSetup;
import io.github.hwatu.ppong.PpongStart;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The words of a {@code toString} are not promised, so no test pins them. These rules hold instead. */
class DescriptionsTest {
    private static final Map<Class<?>, List<Object>> SAMPLES = Samples.byClass();

    private static final Pattern CARD = Pattern.compile("\\b([0-9]{1,2}[GYTSPQ]|J[1-3])\\b");

    private static List<String> descriptions(Class<?> kind) {
        return SAMPLES.entrySet().stream()
                .filter(samples ->
                        kind.isAssignableFrom(samples.getKey()) && Api.types().contains(samples.getKey()))
                .flatMap(samples -> samples.getValue().stream())
                .map(Object::toString)
                .toList();
    }

    @Test
    void everyExportedValueDescribesItselfAndAllThatItShows() {
        assertThat(descriptions(Object.class)).isNotEmpty().noneMatch(text -> text.contains("io.github.hwatu."));
    }

    @ParameterizedTest
    @ValueSource(classes = {Round.class, View.class, Match.class, Deck.class, Room.class, Message.class})
    void whatHoldsASecretNamesNoCardButThoseOfItsRulesItsMissionAndTheFloor(Class<?> kind) {
        assertThat(descriptions(kind))
                .isNotEmpty()
                .map(text -> text.replaceAll("\\{[^}]*}|(mission|floor) [^,]*", ""))
                .noneMatch(CARD.asPredicate());
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                Win.class,
                Stakes.class,
                Turn.class,
                Floor.class,
                Capture.class,
                Shodang.class,
                GoStopStart.class,
                PpongStart.class,
                Wording.class
            })
    void whatAProgramGivesIsToldWhole(Class<?> kind) {
        assertThat(Set.copyOf(descriptions(kind)))
                .hasSameSizeAs(Set.copyOf(SAMPLES.get(kind)))
                .hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @ValueSource(classes = {PpongPosition.class, PpongSetup.class})
    void aPositionOfPpongNamesNoCardButThoseThatLieFaceUp(Class<?> kind) {
        assertThat(descriptions(kind))
                .isNotEmpty()
                .map(text -> text.replaceAll("(discards|pile[^(,]*) \\([^)]*\\)", ""))
                .noneMatch(CARD.asPredicate());
    }
}
