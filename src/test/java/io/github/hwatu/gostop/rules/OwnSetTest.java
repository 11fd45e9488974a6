package io.github.hwatu.gostop.rules;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.testing.Tables;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnSetTest {
    @Test
    void setsAreWrittenInTheOrderGivenWithTheirCardsInCardOrder() {
        GoStopRules typed = MATGO.with(
                "sets", "BiDori　４ 똥광 4Y,2Y/" + Normalizer.normalize("팔싸리", Normalizer.Form.NFD) + " ×2 7Y 4Y");

        assertThat(typed.value("sets")).isEqualTo("bidori 4 2Y 4Y 11G / 팔싸리 x2 4Y 7Y");
        assertThat(typed)
                .isEqualTo(MATGO.withSets(
                        OwnSet.ofPoints("bidori", 4, cards("2Y 4Y 11G")), OwnSet.ofFactor("팔싸리", 2, cards("4Y 7Y"))));
        assertThat(typed.with("sets", "none")).isEqualTo(MATGO);
        assertThat(typed.withLine(3).sets()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a 4 | is no set",
                "a 2Y 4Y 8Y | is no set",
                "a 4 2Y 4Y / | is no set",
                "a1 4 2Y 4Y | letters or hyphens",
                "<b> 4 2Y 4Y | letters or hyphens",
                "abcdefghijklmnopqrstu 4 2Y 4Y | 1 to 20",
                "none 4 2Y 4Y | another name",
                "a 0 2Y 4Y | from 1 to 100",
                "a 101 2Y 4Y | from 1 to 100",
                "a x1 2Y 4Y | from 2 to 16",
                "a x17 2Y 4Y | from 2 to 16",
                "a 4 2Y | from 2 to 12",
                "a 4 1G 1T 1P 1Q 2Y 2T 2P 2Q 3G 3T 3P 3Q 4Y | from 2 to 12",
                "a 4 2Y 2Y 4Y | 2Y",
                "a 4 2Y J1 | has a joker",
                "a 4 2Y 1피 | 1피",
                "a 4 2Y 4Y / A 5 1G 3G | two sets are named",
                "a x16 2Y 4Y / b x16 2Y 4Y / c x2 2Y 4Y | multiply to 512",
                "a 1 1G 3G/b 1 1G 3G/c 1 1G 3G/d 1 1G 3G/e 1 1G 3G/f 1 1G 3G/g 1 1G 3G/h 1 1G 3G/i 1 1G 3G | from 0 to 8"
            })
    void aBadSetIsRefusedWithItsCause(String sets, String cause) {
        assertUnreadable(() -> MATGO.with("sets", sets), 0, cause);
    }

    @Test
    void aNameHasUpToTwentyCodePoints() {
        String longest = "𠮷".repeat(20);

        assertThat(OwnSet.ofPoints(longest, 4, cards("2Y 4Y")).name()).isEqualTo(longest);
    }

    @Test
    void noSetTakesTheIdOfAReleasedItemOrFactor() {
        Stream.<Kind>concat(Arrays.stream(ScoreItem.values()), Arrays.stream(FactorKind.values()))
                .map(Kind::id)
                .filter(id -> !id.equals("own-set"))
                .forEach(id -> assertRefused(() -> OwnSet.ofPoints(id, 1, cards("1G 3G")), "another name"));
    }

    @Test
    void eachNewSettingHasTypedMethods() {
        GoStopRules rules = MATGO.withThreeGwangPoints(11)
                .withThreeGwangRainPoints(12)
                .withFourGwangRainPoints(13)
                .withFiveGwangPoints(14)
                .withGodoriPoints(15)
                .withHongdanPoints(16)
                .withCheongdanPoints(17)
                .withChodanPoints(18)
                .withMeongttaFrom(5)
                .withGoDoubling(GoDoubling.COUNT)
                .withJokerTakes(2)
                .withJokerChongtong(JokerChongtong.ALWAYS)
                .withPushClearsNagari(true)
                .withSpareWantedPi(true);

        assertThat(rules)
                .hasToString(
                        "matgo{three-gwang-points=11, three-gwang-rain-points=12, four-gwang-rain-points=13, five-gwang-points=14, godori-points=15, hongdan-points=16, cheongdan-points=17, chodan-points=18, meongtta-from=5, go-doubling=count, joker-takes=2, joker-chongtong=always, push-clears-nagari=on, spare-wanted-pi=on}");
        assertThat(rules.withFourGwangPoints(9).withoutFourGwangRainPoints().fourGwangRainPoints())
                .isEqualTo(9);
    }

    @Test
    void everySettingHasWhatAnOptionsScreenNeeds() {
        for (Rules rules : List.of(GwangpalgiRules.forPlayers(4), FOUR)) {
            assertThat(rules.settings())
                    .extracting(Setting::koreanTitle)
                    .doesNotHaveDuplicates()
                    .allMatch(title -> title.matches("[가-힣· ]{1,14}"));
            assertThat(rules.settings())
                    .extracting(Setting::englishTitle)
                    .doesNotHaveDuplicates()
                    .allMatch(title -> title.length() <= 28);
            for (Setting setting : rules.settings()) {
                assertThat(setting.koreanDescription()).doesNotContainPattern("[a-z]{2}");
                assertThat(setting.values())
                        .extracting(setting::koreanNameOf)
                        .doesNotHaveDuplicates()
                        .noneMatch(name -> name.matches(".*[a-z].*"));
            }
        }
    }

    @Test
    void aCalculatorsOptionsAreThoseOfTheBillAndNotOfThePlay() {
        assertThat(MATGO.settings())
                .filteredOn(Setting::changesABill)
                .extracting(Setting::name)
                .contains("pibak-limit", "nagari-cap")
                .doesNotContain("joker-steals", "forfeits");
    }

    @Property(seed = "27", tries = 300)
    void aSettingThatSaysItChangesNoBillChangesNone(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        GoStopRules other = over.rules();
        for (Setting setting : other.settings()) {
            other = setting.changesABill()
                    ? other
                    : other.with(
                            setting.name(),
                            setting.values().get(random.nextInt(setting.values().size())));
        }

        assertThat(ScoreCalculator.of(other).bill(over.winIfStopped(0)))
                .isEqualTo(ScoreCalculator.of(over.rules()).bill(over.winIfStopped(0)));
    }
}
