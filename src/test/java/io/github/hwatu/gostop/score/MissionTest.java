package io.github.hwatu.gostop.score;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuFormatException;
import java.security.SecureRandom;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MissionTest {
    @Test
    void eachCardHeldDoubles() {
        Mission mission = Mission.each(cards("1G 5Y 9Y"));

        assertThat(Stream.of("2Y", "1G 2Y", "5Y 9Y", "1G 5Y 9Y J1").map(pile -> mission.factorFor(cards(pile))))
                .containsExactly(1, 2, 4, 8);
        assertThat(List.of(mission.kind(), mission.times(), mission.cards()))
                .containsExactly(MissionKind.EACH, 2, cards("1G 5Y 9Y"));
    }

    @Test
    void allCardsAreNeededForTheNumber() {
        Mission mission = Mission.all(5, cards("2Y 4Y 8Y"));

        assertThat(Stream.of("2Y 4Y", "1G 2Y 4Y 8Y").map(pile -> mission.factorFor(cards(pile))))
                .containsExactly(1, 5);
        assertValue(() -> Mission.all(2, cards("2Y 4Y")), Mission.each(cards("2Y 4Y")), Mission.all(3, cards("2Y 4Y")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"each 1G", "each 1G 5Y 9P 12S", "all 2 2Y 4Y", "all 16 1T 2Y 4Y 8Y"})
    void itsTextReadsBack(String text) {
        assertThat(Mission.parse(text)).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "each",
                "each J1",
                "each 1G 1G",
                "each 1G 2Y 3G 4Y 5Y",
                "all 4 1G",
                "all 1 1G 3G",
                "all 17 1G 3G",
                "all 0 1G 3G",
                "all 1G 3G",
                "all 4294967298 1G 3G",
                "some 1G"
            })
    void whatIsNoMissionIsRefused(String text) {
        assertThatThrownBy(() -> Mission.parse(text)).isInstanceOf(HwatuFormatException.class);
    }

    /** The values come from a separate program, which follows the manual's words. */
    @Test
    void aSeedDrawsTheSameForEver() {
        assertThat(Mission.draw(42L)).hasToString("each 1Q 3Q 7Y");
        assertThat(Mission.draw(-1L)).hasToString("each 1T 8Y 8Q");
    }

    /** Each count is 1,000 or 2,880 on average, and the bounds are about five standard deviations. */
    @Test
    void everyCardIsEquallyLikelyAndTellsNothingOfTheSeedsDeal() {
        Map<Card, Integer> counts = new EnumMap<>(Card.class);
        int onTopOfTheDeck = 0;
        for (long seed = 0; seed < 16_000; seed++) {
            CardSet drawn = Mission.draw(seed).cards();
            drawn.forEach(card -> counts.merge(card, 1, Integer::sum));
            onTopOfTheDeck += drawn.intersection(
                            CardSet.copyOf(MATGO.deck().shuffled(seed).toList().subList(0, 3)))
                    .size();
        }

        assertThat(counts.values()).hasSize(48).allMatch(count -> count > 850 && count < 1_150);
        assertThat(onTopOfTheDeck).isBetween(2_620, 3_140);
        assertThat(Mission.draw(new SecureRandom()).cards().size()).isEqualTo(3);
    }
}
