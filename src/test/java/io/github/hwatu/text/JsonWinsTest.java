package io.github.hwatu.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.hwatu.AnyWin;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A win comes back as it was, and a slip in a request never changes its bill in silence. */
class JsonWinsTest {
    private static final List<String> ODD_VALUES =
            List.of("null", "true", "-1", "2", "1.5", "4294967297", "\"x\"", "[]", "[null]", "[{}]", "{}");

    @Property(seed = "31", tries = 2_000)
    void everyWinComesBack(@ForAll long seed) {
        Win win = AnyWin.of(new Random(seed));

        assertThat(Json.readWin(Json.of(win))).isEqualTo(win);
        assertThat(Json.readWin(Wire.tree(Json.of(win)).toPrettyString())).isEqualTo(win);
    }

    @Test
    void theWinOfAResultIsWrittenAsItIsAlone() {
        List<GoStopResult> won = LongStream.range(0, 40)
                .mapToObj(seed -> Wire.anyRound(seed).result().orElseThrow())
                .filter(GoStopResult.class::isInstance)
                .map(GoStopResult.class::cast)
                .filter(result -> result.win().isPresent())
                .toList();

        assertThat(won)
                .isNotEmpty()
                .allSatisfy(result -> assertThat(Json.of(result))
                        .contains("\"win\":" + Json.of(result.win().orElseThrow())));
    }

    @Test
    void aRequestNeedsOnlyItsKindAndWhatThatKindIsMadeOf() {
        assertThat(Json.readWin("""
                {"kind": "piles", "pile": ["8G", "1G", "3G"], "losers": [{"pile": ["1P"]}], "goes": 3.0}"""))
                .isEqualTo(
                        Win.of(CardSet.parse("1G 3G 8G"), CardSet.parse("1P")).withGoes(3));
        assertThat(Json.readWin("""
                {"kind": "points", "points": 7, "losers": [{}, {"pibak": true, "meongbak": true}]}""")).isEqualTo(Win.ofPoints(7).withPibak(1).withMeongbak(1));
        assertThat(Json.readWin("""
                {"kind": "chongtong", "mission": {"kind": "each", "cards": ["1G"]}}""")).isEqualTo(Win.ofChongtong().withMission(Mission.parse("each 1G")));
    }

    @Test
    void aFamilyThatIsLeftOutHasTheCardsOfItsSetsAsInTheTextOfCounts() {
        assertThat(Json.readWin("""
                {"kind": "counts", "counts": {"pi": 11, "sets": ["hongdan"], "biGwang": true, "gukjin": true},
                 "losers": [{"counts": {"pi": 5}}]}"""))
                .isEqualTo(Win.ofCounts(PileCounts.parse("pi 11 hongdan bigwang gukjin"), PileCounts.parse("pi 5")));
    }

    @Test
    void anUnknownKeyThatIsNullSaysNothing() {
        assertThat(Json.readWin("{\"kind\":\"samppeok\",\"later\":null}")).isEqualTo(Win.ofSamppeok());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"points":7} | json-key-missing | $.kind
            {"kind":"point","points":7} | json-word-unknown | $.kind
            {"kind":"points"} | json-key-missing | $.points
            {"kind":"points","points":7,"gos":3} | json-key-unknown | $.gos
            {"kind":"points","points":7,"shake":1} | json-key-unknown | $.shake
            {"kind":"points","points":7,"gobac":0} | json-key-unknown | $.gobac
            {"kind":"points","points":7,"pibak":true} | json-key-unknown | $.pibak
            {"kind":"points","points":7,"losers":[{"gobak":true}]} | json-key-unknown | $.losers[0].gobak
            {"kind":"points","points":7,"goes":1,"goes":3} | json-key-repeated | $.goes
            {"kind":"points","points":7,"gos":null,"gos":3} | json-key-repeated | $.gos
            {"kind":"points","points":7,"goes":"3"} | json-wrong-type | $.goes
            {"kind":"points","points":7.5} | json-wrong-type | $.points
            {"kind":"points","points":7,"gobak":true} | json-wrong-type | $.gobak
            {"kind":"points","points":7,"yeokgo":1} | json-wrong-type | $.yeokgo
            {"kind":"points","points":1000} | out-of-range | $.points
            {"kind":"points","points":7,"goes":-1} | out-of-range | $.goes
            {"kind":"points","points":7,"goes":4294967297} | out-of-range | $.goes
            {"kind":"points","points":7,"shodang":2} | out-of-range | $.shodang
            {"kind":"points","points":7,"losers":[{},{},{"pibak":true}]} | out-of-range | $.losers[2].pibak
            {"kind":"points","points":7,"meongtta":false,"losers":[{"meongbak":true}]} | json-does-not-fit | $.meongtta
            {"kind":"points","points":7,"pile":["1G"]} | json-key-of-other-kind | $.pile
            {"kind":"points","points":7,"players":3} | json-key-of-other-kind | $.players
            {"kind":"points","points":7,"losers":[{"counts":{"pi":5}}]} | json-key-of-other-kind | $.losers[0].counts
            {"kind":"points","points":7,"mission":{"kind":"each","cards":["1G"]}} | json-key-of-other-kind | $.mission
            {"kind":"points","points":7,"sets":["bidori"]} | set-misshapen | $.sets[0]
            {"kind":"points","points":7,"factors":[{"name":"event"}]} | json-key-missing | $.factors[0].times
            {"kind":"points","points":7,"factors":[{"name":"event","times":0}]} | factor-below-one | $.factors[0]
            {"kind":"points","points":7,"factors":[{"name":"a","times":2,"loser":1}]} | json-key-unknown | $.factors[0].loser
            {"kind":"piles","pile":["1G"]} | json-key-missing | $.losers
            {"kind":"piles","losers":[{"pile":[]}]} | json-key-missing | $.pile
            {"kind":"piles","pile":["1G"],"losers":[{}]} | json-key-missing | $.losers[0].pile
            {"kind":"piles","pile":"1G 3G","losers":[{"pile":[]}]} | json-wrong-type | $.pile
            {"kind":"piles","pile":["13G"],"losers":[{"pile":[]}]} | json-no-card | $.pile[0]
            {"kind":"piles","pile":["1P","1P"],"losers":[{"pile":[]}]} | card-in-two-places | $.pile[1]
            {"kind":"piles","pile":[],"losers":[{"pile":[]}],"points":7} | json-key-of-other-kind | $.points
            {"kind":"piles","pile":[],"losers":[{"pile":[],"pibak":true}]} | json-key-of-other-kind | $.losers[0].pibak
            {"kind":"piles","pile":[],"losers":[{"pile":[]}],"meongtta":true} | json-key-of-other-kind | $.meongtta
            {"kind":"piles","pile":[],"losers":[{"pile":[]}],"sets":["a 4 2Y 4Y"]} | json-key-of-other-kind | $.sets
            {"kind":"piles","pile":[],"losers":[{"pile":[]}],"gukjin":"pi"} | json-word-unknown | $.gukjin
            {"kind":"piles","pile":[],"losers":[{"pile":[]}],"players":3} | out-of-range | $.players
            {"kind":"piles","pile":[],"losers":[{"pile":[]},{"pile":["1G"]}],"players":2} | json-does-not-fit | $.players
            {"kind":"counts","counts":{"gwang":6},"losers":[{"counts":{}}]} | out-of-range | $.counts.gwang
            {"kind":"counts","counts":{"hongdan":true},"losers":[{"counts":{}}]} | json-key-unknown | $.counts.hongdan
            {"kind":"counts","counts":{"sets":["hong"]},"losers":[{"counts":{}}]} | json-word-unknown | $.counts.sets[0]
            {"kind":"counts","counts":{},"losers":[{}]} | json-key-missing | $.losers[0].counts
            {"kind":"heodang","mission":{"kind":"each","times":4,"cards":["1G"]}} | json-does-not-fit | $.mission.times
            {"kind":"heodang","mission":{"kind":"each","cards":["1G"]},"missionFactor":2} | json-does-not-fit | $.missionFactor
            [] | json-wrong-type | $
            """)
    void aSlipIsRefusedWithItsPath(String request, String code, String path) {
        assertThatThrownBy(() -> Json.readWin(request)).isInstanceOfSatisfying(HwatuFormatException.class, fault -> {
            assertThat(fault.code() + " " + fault.getMessage()).startsWith(code + " " + path + ": ");
            assertThat(fault.koreanMessage()).startsWith(path + ": ").containsPattern("[가-힣]");
        });
    }

    @Test
    void aMisspeltKeyGetsASuggestion() {
        assertThatThrownBy(() -> Json.readWin("{\"kind\":\"points\",\"points\":7,\"shake\":1}"))
                .hasMessageContaining("shakes");
    }

    @Test
    void aCardInTwoPilesIsForTheBillToRefuse() {
        Win win = Json.readWin("{\"kind\":\"piles\",\"pile\":[\"1G\"],\"losers\":[{\"pile\":[\"1G\"]}]}");

        assertThatThrownBy(() -> ScoreCalculator.of(GoStopRules.matgo()).bill(win))
                .isInstanceOfSatisfying(
                        HwatuException.class, fault -> assertThat(fault.code()).isEqualTo("card-in-two-piles"));
    }

    @Property(seed = "32", tries = 40)
    void anyValueInAnyPlaceIsReadOrIsRefusedWithAPath(@ForAll long seed) {
        String json = Json.of(AnyWin.of(new Random(seed)));
        for (String pointer : pointers("", Wire.tree(json))) {
            for (String value : ODD_VALUES) {
                try {
                    Win win = Json.readWin(Wire.edited(json, pointer, value));
                    assertThat(Json.readWin(Json.of(win))).isEqualTo(win);
                } catch (HwatuFormatException refusal) {
                    assertThat(refusal.getMessage()).matches("\\$\\.[^$]+: [^$]+");
                }
            }
        }
    }

    private static List<String> pointers(String pointer, JsonNode node) {
        List<String> pointers = new ArrayList<>(pointer.isEmpty() ? List.of() : List.of(pointer));
        node.properties().forEach(key -> pointers.addAll(pointers(pointer + "/" + key.getKey(), key.getValue())));
        if (node.isArray() && !node.isEmpty()) {
            pointers.addAll(pointers(pointer + "/0", node.get(0)));
        }
        return pointers;
    }
}
