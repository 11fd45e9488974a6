package io.github.hwatu.card;

import static io.github.hwatu.card.mask.Masks.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import io.github.hwatu.card.mask.Masks;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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

    /** A shift by 64 is a shift by 0, which would make it January. */
    @Test
    void noCardHasNoMonthAndMatchesNothing() {
        long deck = Masks.of(CardSet.of(Card.values()));

        assertThat(Masks.sameMonth(NONE)).isEqualTo(NONE);
        assertThat(Masks.matching(deck, NONE)).isEqualTo(NONE);
        assertThat(Masks.monthsOf(NONE)).isEqualTo(NONE);
        assertThat(Masks.onlyFirst(NONE)).isEqualTo(NONE);
        assertThat(Masks.withoutFirst(NONE)).isEqualTo(NONE);
    }

    @Test
    void whatMustNameACardOrAMonthFailsWhereThereIsNone() {
        long pair = Masks.of(CardSet.parse("1G 12S"));

        assertThatIndexOutOfBoundsException().isThrownBy(() -> Masks.first(NONE));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> Masks.month(NONE));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> Masks.nth(NONE, 0));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> Masks.nth(pair, 2));
    }

    @ParameterizedTest
    @EnumSource
    void aCardMatchesTheCardsOfItsOwnMonth(Card card) {
        CardSet deck = CardSet.of(Card.values());

        assertThat(Masks.month(Masks.of(card))).isEqualTo(card.month());
        assertThat(Masks.toSet(Masks.matching(Masks.of(deck), Masks.of(card))))
                .isEqualTo(deck.filter(other -> other.month() == card.month()));
    }

    private static void assertEachIndex(long cards) {
        assertThat(IntStream.range(0, Masks.count(cards)).mapToObj(index -> Masks.nth(cards, index)))
                .containsExactlyElementsOf(Masks.toSet(cards));
    }
}
