package io.github.hwatu.card;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.mask.Masks;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MasksTest {
    @Property(seed = "1", tries = 500)
    void theNthCardIsTheOneAtThatIndexInCardOrder(@ForAll long bits) {
        assertEachIndex(bits & ((1L << Card.values().length) - 1));
    }

    @Test
    void soItIsInTheWholeDeckAndForEachCardAlone() {
        assertEachIndex(Masks.of(CardSet.of(Card.values())));
        Arrays.stream(Card.values()).forEach(card -> assertEachIndex(Masks.of(card)));
    }

    private static void assertEachIndex(long cards) {
        assertThat(IntStream.range(0, Masks.count(cards)).mapToObj(index -> Masks.nth(cards, index)))
                .containsExactlyElementsOf(Masks.toSet(cards));
    }
}
