package io.github.hwatu.card;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardTest {
    @Test
    void theCardsAreInCardOrder() {
        assertThat(CardSet.of(Card.values()))
                .hasToString("1G 1T 1P 1Q 2Y 2T 2P 2Q 3G 3T 3P 3Q 4Y 4T 4P 4Q 5Y 5T 5P 5Q 6Y 6T 6P 6Q 7Y 7T 7P 7Q "
                        + "8G 8Y 8P 8Q 9Y 9T 9P 9Q 10Y 10T 10P 10Q 11G 11S 11P 11Q 12G 12Y 12T 12S J1 J2 J3");
    }

    @Test
    void eachCardIsWhatItsCodeSays() {
        Map<Character, CardKind> kinds = Map.of(
                'G',
                CardKind.GWANG,
                'Y',
                CardKind.YEOLKKEUT,
                'T',
                CardKind.TTI,
                'S',
                CardKind.SSANGPI,
                'P',
                CardKind.PI,
                'Q',
                CardKind.PI);
        for (Card card : Deck.withoutJokers().toList()) {
            String code = card.toString();
            assertThat(card.month()).isEqualTo(Integer.parseInt(code.substring(0, code.length() - 1)));
            assertThat(card.kind()).isEqualTo(kinds.get(code.charAt(code.length() - 1)));
            assertThat(Card.parse(code.toLowerCase(Locale.ROOT))).isEqualTo(card);
        }
        assertThat(CardSet.ofKind(CardKind.JOKER))
                .allMatch(Card::isJoker)
                .extracting(Card::month)
                .containsExactly(0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "1G, 0, 송학 광, songhak gwang, pine crane",
        "1T, 0, 송학 홍단, songhak hongdan, pine ribbon",
        "2Y, 0, 매조 열끗, maejo yeolkkeut, plum bird",
        "7Q, 1, 홍싸리 피, hongssari pi, bush clover junk",
        "9Y, 0, 국화 국진, gukhwa gukjin, chrysanthemum cup",
        "11S, 2, 오동 쌍피, odong ssangpi, paulownia double junk",
        "12T, 0, 비 띠, bi tti, rain ribbon",
        "J2, 2, 조커 2, jokeo 2, joker 2",
        "J3, 3, 조커 3, jokeo 3, joker 3"
    })
    void aCardKnowsItsWorthAndNames(String code, int pi, String korean, String romanized, String english) {
        assertThat(card(code))
                .extracting(Card::piWorth, Card::koreanName, Card::romanizedName, Card::englishName)
                .containsExactly(pi, korean, romanized, english);
    }

    @Test
    void theSetsHaveTheirCards() {
        assertThat(Arrays.stream(ScoringSet.values()).map(set -> set.cards().toString()))
                .containsExactly("2Y 4Y 8Y", "1T 2T 3T", "6T 9T 10T", "4T 5T 7T");
        assertThat(card("8Y").scoringSet()).contains(ScoringSet.GODORI);
        assertThat(card("12Y").scoringSet()).isEmpty();
        assertThat(card("12T").scoringSet()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "1광, 1G",
        "1월광, 1G",
        "솔광, 1G",
        "송학홍단, 1T",
        "일광, 1G",
        "팔광, 8G",
        "8월열끗, 8Y",
        "공산열, 8Y",
        "똥쌍피, 11S",
        "오동광, 11G",
        "비광, 12G",
        "비띠, 12T",
        "6청단, 6T",
        "목단띠, 6T",
        "풍열, 10Y",
        "국진, 9Y",
        "4초단, 4T",
        "１２ｓ, 12S",
        "j3, J3"
    })
    void aCardIsReadByItsKoreanName(String name, String code) {
        assertThat(card(name)).hasToString(code);
        assertThat(card(Normalizer.normalize(name, Normalizer.Form.NFD))).hasToString(code);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "삼광 | for the card write 3G",
                "2G | February has no gwang; its cards are 2Y 2T 2P 2Q",
                "12P | December has no plain pi",
                "4청단 | April's tti is a chodan; write 4T",
                "12홍단 | is in no set",
                "1피 | ambiguous where one exact card is needed; write one of 1P 1Q",
                "조커 | write one of J1 J2 J3",
                "똥 | names a month and no card; write one of 11G 11S 11P 11Q",
                "13G | is not a card; write a month",
                "1²G | is not a card",
                "1G 1T | is not one card"
            })
    void whatIsAmbiguousOrImpossibleIsRefusedWithTheFix(String text, String cause) {
        assertUnreadable(() -> Card.parse(text), 0, cause);
    }

    @Test
    void monthsHaveNames() {
        assertThat(Suit.parse("똥"))
                .isEqualTo(Suit.parse("11월"))
                .isEqualTo(Suit.of(11))
                .isEqualTo(Suit.ODONG);
        assertRefused(() -> Suit.of(13), "from 1 to 12");
        assertUnreadable(() -> Suit.parse("0"), 0, "is not a month");
        assertUnreadable(() -> Suit.parse("1 2"), 0, "is not a month");
    }

    @Test
    void theMessageOfAFaultHasItsLine() {
        assertThat(new HwatuFormatException(3, "why"))
                .hasMessage("line 3: why")
                .extracting(HwatuFormatException::reason)
                .isEqualTo("why");
        assertThat(new HwatuFormatException("why")).hasMessage("why");
    }
}
