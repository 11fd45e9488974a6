package io.github.hwatu.text.json;

import static io.github.hwatu.testing.Expect.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.card.HwatuFormatException;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Our parser accepts what Jackson's does, and reads the same values. */
class JsonParserTest {
    private static final ObjectMapper JACKSON = new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
    private static final List<String> SCALARS = List.of(
            "0",
            "-0",
            "7",
            "-12",
            "1.0",
            "1.5",
            "70e-1",
            "0.07E+2",
            "1e18",
            "1e19",
            "-0.0e-5",
            "1e-1",
            "123456789012345678",
            "9223372036854775807",
            "9223372036854775808",
            "-9223372036854775808",
            "-9223372036854775809",
            "922337203685477580.7e1",
            "true",
            "false",
            "null");
    private static final List<String> IN_A_STRING = List.of(
            "a",
            "b",
            "Aa",
            "BB",
            "광",
            "🎴",
            " ",
            "/",
            "\\\"",
            "\\\\",
            "\\/",
            "\\b",
            "\\f",
            "\\n",
            "\\r",
            "\\t",
            "\\u0061",
            "\\uD83c\\udfB4",
            "\\u0000",
            "\u007f");
    private static final String NOISE = "{}[],:\"\\-+.eE0019utn \t\n\f\0\u00a0\ufeff/'ａ٣";

    @Property(seed = "19", tries = 3_000)
    void anyValidTextReadsAsItDoesWithJackson(@ForAll long seed) throws IOException {
        String json = anyValue(new Random(seed), 4);
        assertSame(ParsedNode.parse(json), JACKSON.readTree(json));
    }

    @Property(seed = "20", tries = 20_000)
    void aDamagedTextIsRefusedJustWhenJacksonRefusesIt(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(anyValue(random, 2));
        int at = random.nextInt(text.length());
        text.replace(
                at,
                at + random.nextInt(2),
                random.nextInt(4) == 0 ? "" : String.valueOf(NOISE.charAt(random.nextInt(NOISE.length()))));

        assertThat(isOurs(text.toString())).as(text.toString()).isEqualTo(isJacksons(text.toString()));
    }

    private static boolean isOurs(String text) {
        try {
            ParsedNode.parse(text);
            return true;
        } catch (HwatuFormatException refusal) {
            assertThat(refusal.code()).isEqualTo("json-malformed");
            return false;
        }
    }

    /** By its tokens alone, since a number's size is no matter of grammar. */
    private static boolean isJacksons(String text) {
        try (com.fasterxml.jackson.core.JsonParser parser = JACKSON.createParser(text)) {
            boolean hasValue = parser.nextToken() != null;
            parser.skipChildren().finishToken();
            return hasValue && parser.nextToken() == null;
        } catch (IOException refusal) {
            // The grammar allows half of a surrogate pair, and Jackson refuses one in a key.
            Assume.that(!refusal.getMessage().contains("surrogate"));
            return false;
        }
    }

    private static void assertSame(ParsedNode ours, JsonNode theirs) {
        if (theirs.isObject()) {
            assertThat(new LinkedHashSet<>(ours.keys()))
                    .containsExactlyElementsOf(
                            theirs.properties().stream().map(Map.Entry::getKey).toList());
            // Of a key that comes twice, Jackson keeps the last.
            theirs.properties().stream()
                    .filter(member -> Collections.frequency(ours.keys(), member.getKey()) == 1)
                    .forEach(member -> assertSame(ours.get(member.getKey()), member.getValue()));
            assertThat(ours.get("c").isMissing()).isTrue();
        } else if (theirs.isArray()) {
            List<ParsedNode> items = ours.items(theirs.size(), theirs.size());
            IntStream.range(0, items.size()).forEach(i -> assertSame(items.get(i), theirs.get(i)));
        } else if (theirs.isNumber()) {
            if (theirs.canConvertToExactIntegral() && theirs.canConvertToLong()) {
                assertThat(ours.whole()).isEqualTo(theirs.longValue());
            } else {
                assertRefused(ours::whole, "a whole number");
            }
        } else {
            String read = ours.isAbsent() ? "null" : theirs.isBoolean() ? String.valueOf(ours.flag()) : ours.text();
            assertThat(read).isEqualTo(theirs.asText());
        }
    }

    private static String anyValue(Random random, int depth) {
        String space = List.of("", "", " ", "\n", "\t\r").get(random.nextInt(5));
        IntStream members = IntStream.range(0, random.nextInt(5));
        return space
                + switch (random.nextInt(depth == 0 ? 2 : 5)) {
                    case 0 -> SCALARS.get(random.nextInt(SCALARS.size()));
                    case 1 -> anyString(random);
                    case 2 ->
                        members.mapToObj(i -> anyValue(random, depth - 1))
                                .collect(Collectors.joining(",", "[", space + "]"));
                    default ->
                        members.mapToObj(i -> space + anyString(random) + space + ":" + anyValue(random, depth - 1))
                                .collect(Collectors.joining(",", "{", "}"));
                }
                + space;
    }

    private static String anyString(Random random) {
        return random.ints(random.nextInt(4), 0, IN_A_STRING.size())
                .mapToObj(IN_A_STRING::get)
                .collect(Collectors.joining("", "\"", "\""));
    }

    @Test
    void keysWithOneHashAreToldApart() {
        ParsedNode object = ParsedNode.parse("{\"Aa\":1,\"\\u0042B\":2}");
        assertThat(List.of(object.get("Aa").whole(), object.get("BB").whole())).containsExactly(1L, 2L);
        assertThat(object.get("C#").isMissing()).isTrue();
    }

    @Test
    void aFaultOfGrammarNamesItsCharacter() {
        assertRefused(() -> ParsedNode.parse("{\"a\" 1}"), "character 6 should be a colon");
        assertRefused(() -> ParsedNode.parse(""), "character 1 should be the start of a value");
        assertRefused(() -> ParsedNode.parse("[1] x"), "character 5 should be the end");
    }

    @Test
    void nestingAndLengthHaveTheirLimits() {
        assertThat(ParsedNode.parse("[".repeat(64) + "]".repeat(64)).length()).isOne();
        assertRefused(() -> ParsedNode.parse("[".repeat(65) + "]".repeat(65)), "more than 64 deep at character 65");
        assertRefused(() -> ParsedNode.parse("{\"a\":".repeat(100_000)), "more than 64 deep");
        assertThat(ParsedNode.parse("[" + "0,".repeat(499_998) + "0] ").length())
                .isEqualTo(499_999);
        assertRefused(() -> ParsedNode.parse(" ".repeat(1_000_000) + "0"), "longer than 1000000 characters");
    }

    @Test
    void aHugeNumeralIsNeverWorkedOut() {
        assertRefused(ParsedNode.parse("1e" + "9".repeat(900_000))::whole, "a whole number");
        assertRefused(ParsedNode.parse("9".repeat(900_000))::whole, "a whole number");
        assertThat(ParsedNode.parse("0e" + "9".repeat(900_000)).whole()).isZero();
        assertThat(ParsedNode.parse("7" + "0".repeat(900_000) + "e-900000").whole())
                .isEqualTo(7);
    }
}
