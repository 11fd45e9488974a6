package io.github.hwatu.text;

import static io.github.hwatu.testing.Expect.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.cli.Run;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongMove;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The English and the romanized names are read wherever the Korean ones are. */
class LatinNamesTest {
    private static final List<Card> ALL = List.of(Card.values());
    private static final List<Function<Card, String>> NAMES = List.of(Card::englishName, Card::romanizedName);

    private static List<String> asTyped(Card card) {
        return NAMES.stream()
                .map(name -> name.apply(card))
                .flatMap(name -> Stream.of(
                        name,
                        name.toUpperCase(Locale.ROOT),
                        name.replace(" ", ""),
                        " " + name.replace(" ", " \t") + " "))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Card.class)
    void aNameIsItsCardUnlessTwoCardsShareIt(Card card) {
        CardSet named = CardSet.copyOf(ALL).filter(other -> other.koreanName().equals(card.koreanName()));
        for (String name : asTyped(card)) {
            assertThat(CardSet.parse((name + " ").repeat(named.size()))).isEqualTo(named);
            if (named.size() == 1) {
                assertThat(Card.parse(name)).isEqualTo(card);
                assertThat(Deck.parse(name + " " + name).toList()).containsExactly(card, card);
                assertThat(GoStopMove.parse("play " + name + " " + name)).isEqualTo(GoStopMove.play(card, card));
                assertThat(PpongMove.parse("discard " + name)).isEqualTo(PpongMove.discard(card));
                assertThat(PpongMove.parse("discard " + name + " bagaji")).isEqualTo(PpongMove.discardWithBagaji(card));
            } else {
                assertUnreadable(() -> Card.parse(name), 0, "ambiguous");
                assertUnreadable(() -> GoStopMove.parse("play " + name), 0, "ambiguous");
            }
            if (!card.isJoker()) {
                assertThat(PpongHand.parse("3 " + name + " 4")).isEqualTo(PpongHand.ofMonths(3, card.month(), 4));
            }
        }
    }

    @Test
    void noNameRunsIntoTheOneBesideIt() {
        for (Card first : ALL) {
            for (Card second : Lists.filter(ALL, card -> card != first)) {
                List<List<Card>> inKorean =
                        Deck.of(ALL).parseLists(List.of(first.koreanName() + " " + second.koreanName()));
                for (Function<Card, String> name : NAMES) {
                    for (String other : List.of(second.englishName(), second.romanizedName(), second.koreanName())) {
                        assertThat(Deck.of(ALL).parseLists(List.of(name.apply(first) + " " + other)))
                                .isEqualTo(inKorean);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "pine bright, 1G",
        "gongsan godori, 8Y",
        "bigwang, 12G",
        "gukjin, 9Y",
        "joker J1, J1 J2",
        "joker 1 광, 1G J1",
        "pine junk 1P, 1P 1Q",
        "1 g ｐｉｎｅ　ｒｉｂｂｏｎ 2 y, 1G 1T 2Y"
    })
    void namesAreAsFreeAsKoreanOnes(String typed, String codes) {
        assertThat(CardSet.parse(typed)).hasToString(codes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pine junk   | "pine junk" is ambiguous where one exact card is needed; write one of 1P 1Q
            joker       | write one of J1 J2 J3
            moon hill   | names a month and no card; write one of 8G 8Y 8P 8Q
            plum bright | February has no gwang
            rain junk   | December has no plain pi
            plum boar   | February has no boar
            pine chodan | January's tti is a hongdan
            plump       | is not a card; write a month
            10pi        | is not a card; write a month
            """)
    void whatIsAmbiguousOrImpossibleIsRefusedWithTheFix(String text, String cause) {
        assertUnreadable(() -> Card.parse(text), 0, cause);
    }

    @Test
    void aSlipInBagajiIsStillNoCard() {
        assertUnreadable(() -> PpongMove.parse("discard pine crane bagagi"), 0, "discard 5P bagaji");
    }

    private static List<Long> totals(String players, String entry) {
        return Sheets.read("game matgo\nplayers " + players + "\n" + entry + "\n")
                .totals();
    }

    /** Every pi is in the winner's pile, so a wrong one or a stray factor would change the totals. */
    @Test
    void aSheetAndTheCommandReadAPileOfNames() {
        List<Card> pile = Deck.withJokers().toList();
        String codes = String.join(" ", Lists.map(pile, Card::toString));
        for (Function<Card, String> name : NAMES) {
            String names = String.join(" ", Lists.map(pile, name));

            assertThat(totals("Ann Bob", "Ann cards " + names + " Bob cards none"))
                    .isEqualTo(totals("Ann Bob", "Ann cards " + codes + " Bob cards none"));
            assertThat(Run.hwatu("bill --winner \"" + names + "\" --loser none"))
                    .isEqualTo(Run.hwatu("bill --winner \"" + codes + "\" --loser none"))
                    .extracting(Run::status)
                    .isEqualTo(0);
        }
    }

    @Test
    void onASheetAPlayerMayStillBeCalledJokerAndDoubleIsStillAFactor() {
        List<Long> doubled = totals("Ann Bob", "Ann cards 1G 3G 8G 11G 12G x2 Bob cards 1P");

        assertThat(totals("Ann Joker", "Ann cards 1G 3G 8G 11G 12G double(Joker cards 1P)"))
                .isEqualTo(doubled);
    }
}
