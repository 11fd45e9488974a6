package io.github.hwatu.card;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Expect.assertValue;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CardSetTest {
    @Property(seed = "1", tries = 200)
    void itActsAsASetOfCards(@ForAll Set<Card> some, @ForAll Set<Card> others, @ForAll Card one) {
        CardSet a = CardSet.copyOf(some);
        CardSet b = CardSet.copyOf(others);

        assertThat(a.toList()).isEqualTo(some.stream().sorted().toList());
        assertThat(a.size()).isEqualTo(some.size());
        assertThat(a.isEmpty()).isEqualTo(some.isEmpty());
        assertThat(a.contains(one)).isEqualTo(some.contains(one));
        assertThat(a.containsAll(b)).isEqualTo(some.containsAll(others));
        assertThat(a.intersects(b)).isEqualTo(!Collections.disjoint(some, others));
        assertThat(a.union(b).toList()).isEqualTo(matching(card -> some.contains(card) || others.contains(card)));
        assertThat(a.intersection(b).toList())
                .isEqualTo(matching(card -> some.contains(card) && others.contains(card)));
        assertThat(a.minus(b).toList()).isEqualTo(matching(card -> some.contains(card) && !others.contains(card)));
        assertThat(a.with(one).toList()).isEqualTo(matching(card -> some.contains(card) || card == one));
        assertThat(a.without(one).stream()).isEqualTo(matching(card -> some.contains(card) && card != one));
        assertThat(CardSet.parse(a.toString())).isEqualTo(a);
    }

    private static List<Card> matching(Predicate<Card> test) {
        return Arrays.stream(Card.values()).filter(test).toList();
    }

    @Test
    void cardsAreFoundByMonthAndKind() {
        assertThat(CardSet.ofMonth(12)).hasToString("12G 12Y 12T 12S");
        assertThat(CardSet.ofKind(CardKind.GWANG)).hasToString("1G 3G 8G 11G 12G");
        assertThat(CardSet.ofMonthAndKind(11, CardKind.PI)).hasToString("11P 11Q");
        assertThat(CardSet.ofMonthAndKind(2, CardKind.GWANG)).isEmpty();
        assertRefused(() -> CardSet.ofMonth(0), "from 1 to 12");
    }

    @Test
    void aLooseNameIsTheFirstSuchCardThatIsNotNamedElsewhere() {
        assertThat(cards("1피, 1피\t조커")).hasToString("1P 1Q J1");
        assertThat(cards("1피 1P 조커 J1")).hasToString("1P 1Q J1 J2");
        assertUnreadable(() -> cards("1피 1피 1피"), 0, "one too many");
        assertUnreadable(() -> cards("1G 1광"), 0, "1G is named twice");
    }

    @Test
    void emptyTextIsTheEmptySet() {
        assertThat(cards(" ")).isEqualTo(CardSet.empty());
        assertThatThrownBy(CardSet.empty()::first).isInstanceOf(NoSuchElementException.class);
        assertValue(() -> cards("1G J1"), cards("1G"));
    }

    @Test
    void aLineHasALimit() {
        assertThat(cards(" ".repeat(4_094) + "1G")).hasToString("1G");
        assertUnreadable(() -> cards(" ".repeat(4_095) + "1G"), 0, "4,096");
    }
}
