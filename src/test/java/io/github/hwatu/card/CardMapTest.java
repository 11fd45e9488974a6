package io.github.hwatu.card;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CardMapTest {
    private static final CardMap<Integer> IDS = CardMap.numbered(1, Deck.withJokers());

    private static Map<String, Card> byFileName() {
        return Deck.withoutJokers().toList().stream().collect(Collectors.toMap(card -> card + ".png", card -> card));
    }

    @Test
    void idsBecomeCardsAndComeBack() {
        assertThat(List.of(IDS.card(1), IDS.card(42), IDS.card(50)))
                .containsExactly(Card.JAN_GWANG, Card.NOV_SSANGPI, Card.JOKER_2);
        assertThat(IDS.id(Card.DEC_GWANG)).isEqualTo(45);
        assertThat(IDS.toSet(List.of(9, 1))).isEqualTo(cards("1G 3G"));
        assertThat(IDS.toDeck(List.of(9, 1))).isEqualTo(Deck.parse("3G 1G"));
        assertThat(IDS.ids(Deck.parse("3G 1G").toList())).containsExactly(9, 1);
        assertThat(CardMap.of(byFileName()).card("8Y.png")).isEqualTo(Card.AUG_YEOLKKEUT);
    }

    @Test
    void anIdThatIsUnknownOrRepeatedIsRefused() {
        assertRefused(() -> IDS.card(0), "no card has the id \"0\"");
        assertRefused(() -> IDS.toSet(List.of(1, 51)), "\"51\"");
        assertRefused(() -> IDS.toSet(List.of(3, 4, 3)), "\"3\" is given twice");
        assertRefused(() -> IDS.toDeck(List.of(3, 3)), "\"3\" is given twice");
        assertRefused(() -> IDS.id(Card.JOKER_3), "no id for J3");
        assertRefused(() -> CardMap.of(byFileName()).card("1G\n"), "1G\\u000A");
    }

    @Test
    void eachMonthCardNeedsExactlyOneId() {
        List<Card> order = Deck.withoutJokers().toList();

        assertRefused(() -> CardMap.numbered(0, Deck.of(order.subList(0, 46))), "no id for 12T 12S");
        assertRefused(
                () -> CardMap.numbered(0, Deck.of(Lists.replace(order, 3, Card.JAN_PI_1))),
                "1P has two ids, \"2\" and \"3\"");
    }

    @Test
    void itKeepsItsOwnCopyOfTheMap() {
        Map<String, Card> names = byFileName();
        CardMap<String> ids = CardMap.of(names);
        names.clear();

        assertThat(ids).isEqualTo(CardMap.of(byFileName()));
        assertValue(() -> CardMap.numbered(1, Deck.withJokers()), CardMap.numbered(0, Deck.withJokers()));
    }
}
