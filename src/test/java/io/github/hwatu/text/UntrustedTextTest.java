package io.github.hwatu.text;

import static io.github.hwatu.testing.Expect.assertUnreadable;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Suit;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;

class UntrustedTextTest {
    private static final List<String> PIECES = List.of(
            "hwatu 1\n",
            "\n",
            "\r",
            " ",
            ",",
            "#",
            "\\",
            "\\u0041",
            "\\u",
            "\0",
            "\u001b[2J",
            "\u2028",
            "\u202e",
            "\ud83c",
            "\udfff",
            "🎴",
            "\ufeff",
            "\u3000",
            "＃",
            "-1",
            "0",
            "1",
            "7",
            "99999999999999999999",
            "2147483647",
            "1G",
            "J3",
            "1피",
            "삼광",
            "조커",
            "똥",
            "광3",
            "패",
            "x",
            "고",
            "점",
            ":",
            "over",
            "take",
            "stop",
            "hand 7",
            "position",
            "match ppong",
            "rule",
            "tag",
            "stack 1 0",
            "flipped",
            "bagaji 0 4",
            "go-calls 1",
            "players",
            "밑천",
            "나가리");

    private static final List<String> SAMPLES = samples();

    private static List<String> samples() {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/frozen/1"))) {
            return files.sorted().map(Vectors::read).toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Provide
    Arbitrary<String> nasty() {
        return Arbitraries.oneOf(Arbitraries.of(PIECES), Arbitraries.strings().ofMaxLength(3))
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    private static void assertReadOrRefused(String text, Consumer<String> reader) {
        try {
            reader.accept(text);
        } catch (HwatuFormatException fault) {
            assertThat(fault.getMessage())
                    .hasSizeLessThan(500)
                    .doesNotContainPattern("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");
        }
    }

    private static void readStream(String text) {
        try {
            RecordReader reader = RecordReader.of(new ByteArrayInputStream(text.getBytes(UTF_8)));
            while (reader.next().isPresent()) {
                // Each is read and replayed.
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    @Property(seed = "1", tries = 1_500)
    void anyTextGivesAValueOrTheOneException(@ForAll("nasty") String text) {
        List<Consumer<String>> readers = List.of(
                Card::parse,
                CardSet::parse,
                Deck::parse,
                Suit::parse,
                GoStopMove::parse,
                PpongMove::parse,
                PpongHand::parse,
                PileCounts::parse,
                Salt::parse,
                Commitment::parse,
                Records::read,
                Records::readMatch,
                Sheets::read,
                name -> Tables.MATGO.with(name, "on"),
                value -> Tables.MATGO.with("line", value));

        readers.forEach(reader -> assertReadOrRefused(text, reader));
    }

    @Property(seed = "1", tries = 4_000)
    @Tag("heavy")
    void soDoesAnyDamageToAStoredFile(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> words = new ArrayList<>(
                List.of(SAMPLES.get(random.nextInt(SAMPLES.size())).split("(?<=[ \n])|(?=[ \n])", -1)));
        for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
            int at = random.nextInt(words.size());
            switch (random.nextInt(4)) {
                case 0 -> words.remove(at);
                case 1 -> words.set(at, PIECES.get(random.nextInt(PIECES.size())));
                case 2 -> words.add(at, "\n" + PIECES.get(random.nextInt(PIECES.size())) + " ");
                default -> Collections.swap(words, at, random.nextInt(words.size()));
            }
        }

        List.<Consumer<String>>of(Records::read, Records::readMatch, Sheets::read, UntrustedTextTest::readStream)
                .forEach(reader -> assertReadOrRefused(String.join("", words), reader));
    }

    @Property(seed = "1", tries = 500)
    void aTagComesBackAsItWentInAndStaysOneLine(@ForAll("nasty") String key, @ForAll("nasty") String text)
            throws IOException {
        RoundRecord record = Records.read(RecordsTest.RECORD).withTag("k" + key, text);

        String written = Records.write(record);
        RoundRecord read = RecordReader.of(new ByteArrayInputStream(written.getBytes(UTF_8)))
                .next()
                .orElseThrow();

        assertThat(written.split("\\R")).hasSize(14);
        assertThat(read).isEqualTo(record);
        assertThat(new ObjectMapper()
                        .readTree(Json.of(read).getBytes(UTF_8))
                        .at("/tags/1/text")
                        .asText())
                .isEqualTo(text);
    }

    @Test
    void anErrorQuotesOnlyAShortEscapedPiece() {
        assertUnreadable(
                () -> GoStopMove.parse("\u001b[2J" + "x".repeat(4_000)),
                0,
                "\"\\u001B[2j" + "x".repeat(20) + "…\" is no move");
    }
}
