package io.github.hwatu.text;

import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.deal;
import static io.github.hwatu.testing.Tables.deck;
import static io.github.hwatu.testing.Tables.endgame;
import static io.github.hwatu.testing.Tables.play;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.testing.Vectors;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordsTest {
    static final String RECORD = """
            hwatu 1
            game matgo
            tag table Seollal night
            rule pibak-limit 6
            leader 1
            nagari 2
            hand 0 2T 4Y 4T 6T 7T 8P 8Q 9T 10Y 12G
            hand 1 3G 3T 4Q 5T 6Y 6P 11G 12Y 12T J2
            floor 1T 3P 4P 7Q 8G 10Q 11P 12S
            stock 2Q 6Q 8Y 9Y 7P 1P 1Q 5Q 5Y 5P 1G 7Y 9Q 2P 10T 3Q 9P 11S 11Q J1 10P 2Y
            1 play 11G
            0 play 8P
            """;

    private static final RoundRecord READ = Records.read(RECORD);

    private static RoundRecord fromBytes(byte[] bytes) throws IOException {
        return RecordReader.of(new ByteArrayInputStream(bytes)).next().orElseThrow();
    }

    @Test
    void theCleanFormIsWrittenAsItWasRead() {
        assertThat(Records.write(READ)).isEqualTo(RECORD.replace("hwatu 1", "hwatu 3") + "end\n");
        assertThat(READ.tag("table")).contains("Seollal night");
        assertThat(Records.write(READ.round())).doesNotContain("tag");
        assertThat(Records.write(Records.read(RECORD.replace("limit 6", "limit 7"))))
                .doesNotContain("rule");
    }

    @ParameterizedTest
    @ValueSource(strings = {"matgo", "gostop", "gostop-house", "ppong", "ppong-house"})
    void everyVectorIsWrittenWithItsResult(String file) throws IOException {
        try (InputStream in = Files.newInputStream(Vectors.path(file + ".hwatu"))) {
            RecordReader reader = RecordReader.of(in);
            for (Vectors.Game game : Vectors.games(file)) {
                RoundRecord record = reader.next().orElseThrow();
                assertThat(Records.write(record)).endsWith("result " + game.result() + "\nend\n");
                assertThat(Records.read(Records.write(record))).isEqualTo(record);
            }
            assertThat(reader.next()).isEmpty();
        }
    }

    @TestFactory
    Stream<DynamicTest> whatPeopleTypeReadsAsTheCleanForm() {
        String plain = RECORD.replace("tag table Seollal night\n", "");
        return Map.ofEntries(
                        Map.entry("capitals", plain.toUpperCase(Locale.ROOT)),
                        Map.entry("small letters", plain.toLowerCase(Locale.ROOT)),
                        Map.entry("commas", plain.replace(" ", ", ")),
                        Map.entry("tabs", plain.replace(" ", "\t  ")),
                        Map.entry(
                                "full width",
                                plain.chars()
                                        .mapToObj(
                                                c -> Character.toString(c == '\n' ? c : c == ' ' ? 0x3000 : c + 0xFEE0))
                                        .collect(Collectors.joining())),
                        Map.entry("CRLF, blank lines, trailing spaces", plain.replace("\n", " \r\n\r\n")),
                        Map.entry("comments", plain.replace("\n", " # 메모\n# more\n")),
                        Map.entry("no last line end", plain.strip()),
                        Map.entry("a title", "설날 맞고\n" + plain),
                        Map.entry(
                                "another order",
                                plain.replace("game matgo\n", "").replace("1 play", "game matgo\n1 play")),
                        Map.entry("signs", plain.replace("nagari 2", "nagari +2")),
                        Map.entry(
                                "Korean names",
                                plain.replace("11G", "똥광")
                                        .replace("3P", "3피")
                                        .replace("J1", "조커")
                                        .replace("9Y", "국진")))
                .entrySet()
                .stream()
                .map(form -> dynamicTest(
                        form.getKey(),
                        () -> assertThat(Records.readGoStop(form.getValue())).isEqualTo(READ.round())));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "x-windows-949, false"})
    void aFileMayBeInAnyEncodingThatIsNamed(String charset, boolean bom) throws IOException {
        String korean = RECORD.replace("11G", "똥광").replace("Seollal night", "설날 똠방");

        RoundRecord record = RecordReader.of(
                        new ByteArrayInputStream(((bom ? "\uFEFF" : "") + korean).getBytes(Charset.forName(charset))),
                        Charset.forName(charset))
                .next()
                .orElseThrow();

        assertThat(record.round()).isEqualTo(READ.round());
        assertThat(record.tag("table")).contains("설날 똠방");
    }

    @Test
    void bytesThatAreNoTextAreRefusedAndNotGuessedAt() {
        assertUnreadable(
                () -> fromBytes(RECORD.replace("night", "\u00ff").getBytes(StandardCharsets.ISO_8859_1)),
                3,
                "save the file as UTF-8");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hwatu 1 | hwatu 4 | 1 | use a newer hwatu-rules",
                "hwatu 1 | '' | 2 | is outside any record",
                "game matgo | game chess | 2 | write one of matgo, gostop",
                "game matgo | '' | 1 | has no game line",
                "pibak-limit 6 | pibak-limt 6 | 4 | did you mean pibak-limit?",
                "pibak-limit 6 | pibak-limit 60 | 4 | choose from: 0 to 9",
                "leader 1 | leader 2 | 5 | from 0 to 1",
                "leader 1 | leeder 1 | 5 | did you mean leader?",
                "leader 1 | rule pibak-limit 5 | 5 | is set twice",
                "nagari 2 | leader 0 | 6 | was given on line 5 already",
                "nagari 2 | nagari -1 | 6 | from 0 up",
                "hand 1 3G | hand 0 3G | 8 | was given on line 7 already",
                "3G 3T | 2G 3T | 8 | February has no gwang",
                "3G 3T | 삼광 3T | 8 | is ambiguous",
                "3G 3T | 3T | 8 | has 9 cards, and needs 10; no line has 3G",
                "floor 1T | floor 2T | 9 | 2T is named twice",
                "10P 2Y | 10P | 10 | the card 2Y is missing",
                "J1 | J3 | 10 | J3 is not in this deck",
                "1 play 11G | play 11G | 11 | a move starts with its seat",
                "0 play 8P | 0 play 8피 | 12 | ambiguous",
                "0 play 8P | 0 play 3G | 12 | not in this seat's hand",
                "0 play 8P | result stop 1 | 12 | is not a whole line",
                "0 play 8P | result won 1 -1 | 12 | is not one of stop"
            })
    void aFaultNamesItsLineCauseAndFix(String clean, String typed, int line, String cause) {
        assertUnreadable(() -> Records.read(RECORD.replace(clean, typed)), line, cause);
    }

    @Test
    void theWrongReaderSaysWhichToUse() {
        assertUnreadable(() -> Records.readPpong(RECORD), 1, "a round of matgo, not of ppong");
        assertUnreadable(() -> Records.read(RECORD + RECORD), 13, "RecordReader");
        assertUnreadable(() -> Records.read(""), 1, "there is no record");
        assertUnreadable(() -> Records.read(Records.write(GoStopMatch.of(MATGO))), 1, "readMatch");
        assertUnreadable(() -> Records.readPpongMatch(Records.write(GoStopMatch.of(MATGO))), 0, "a match of matgo");
    }

    @Test
    void aWrongResultIsReportedButTheRecordOpens() {
        String won = Records.write(deal(MATGO, "1G 1T 1P 1Q / / /").applyDefault());

        RoundRecord wrong = Records.read(won.replace("chongtong 7 -7", "chongtong 70 -70"));

        assertThat(wrong.round().isOver()).isTrue();
        assertThat(wrong.wrongResult().orElseThrow())
                .hasToString(
                        "line 10: The record's result is \"chongtong 70 -70\", but the moves give \"chongtong 7 -7\".");
        assertThat(Records.read(won.replace("7 -7", "+7 −7")).wrongResult()).isEmpty();
        assertThat(Records.read(RECORD + "result nagari 0 0")
                        .wrongResult()
                        .orElseThrow()
                        .replayed())
                .isEmpty();
    }

    @Test
    void aSavedGameResumesAtTheSameQuestion() {
        GoStopRound taking = play(deal(MATGO, "2Y / / 5P 5Q / 5Y"), "play 2Y");
        GoStopRound asked = play(
                GoStopRound.from(endgame(MATGO, "5P", "7P", "12G", "1G 2Y", "").toPosition()), "play 5P");

        assertThat(Records.readGoStop(Records.write(taking)).question()).contains(GoStopQuestion.TAKE);
        assertThat(Records.readGoStop(Records.write(asked)))
                .isEqualTo(asked)
                .extracting(GoStopRound::question)
                .isEqualTo(Optional.of(GoStopQuestion.GO_OR_STOP));
    }

    @Test
    void limitsAreRefusedByName() {
        assertThat(Records.read(RECORD + "#".repeat(4_096) + "\n#".repeat(9_987)))
                .isEqualTo(READ);
        assertUnreadable(() -> Records.read(RECORD + "#".repeat(4_097)), 13, "4,096 characters");
        assertUnreadable(() -> Records.read(RECORD + "#\n".repeat(9_989)), 10_001, "10,000 lines");
        assertRefused(() -> Records.write(READ.withTag("note", "#".repeat(700))), "4,096 characters");
    }

    @Test
    void aLineWithoutEndIsRefusedAtOnce() {
        InputStream endless = new SequenceInputStream(
                Collections.enumeration(List.of(new ByteArrayInputStream(new byte[200_000]), new PipedInputStream())));

        // Reading on into the pipe, which is not connected, would fail in another way.
        assertUnreadable(() -> RecordReader.of(endless).next(), 1, "4,096 characters");
    }

    @Test
    void aBadRecordDoesNotHideThoseAfterIt() throws IOException {
        String text = RECORD.replace("hwatu 1", "hwatu 9") + RECORD.replace("8Q", "x".repeat(5_000)) + RECORD
                + "0 stop\n" + RECORD;
        RecordReader reader = RecordReader.of(new ByteArrayInputStream(text.getBytes(UTF_8)));

        assertUnreadable(reader::next, 1, "version 9");
        assertUnreadable(reader::next, 19, "4,096");
        assertThatThrownBy(reader::next).isInstanceOf(ReplayException.class).hasMessageStartingWith("line 37: ");
        assertThat(reader.next().orElseThrow().line()).isEqualTo(38);
    }

    @Test
    void aMatchThatWasCutShortOrTamperedWithIsRefused() throws IOException {
        Deck redeal = deck(MATGO, "/ / 1G 1T 1P 1Q /");
        String text = Records.write(GoStopMatch.of(MATGO).deal(redeal).deal(redeal));
        String cut = text.substring(0, text.lastIndexOf("hwatu 3"));
        RecordReader reader =
                RecordReader.of(new ByteArrayInputStream((cut + text.replace("step 1", "step 7")).getBytes(UTF_8)));

        assertUnreadable(() -> Records.readMatch(cut), 2, "lacks the last 1 of its 2 rounds");
        assertUnreadable(() -> Records.readMatch(text + RECORD), 29, "this is one more");
        assertThat(reader.next()).isPresent();
        assertUnreadable(reader::next, 2, "cut short");
        assertThat(reader.next()).isPresent();
        assertUnreadable(reader::next, 35, "first step is 7");
    }

    @Test
    void stakesAndSaltStandBesideTheRound() {
        RoundRecord record = READ.withStakes(Stakes.of(100).withLimit(5_000)).withSalt(Salt.random(new SecureRandom()));

        assertValue(
                () -> Records.read(Records.write(record)),
                READ,
                record.withTag("a", "b"),
                record.withStakes(Stakes.of(1)));
        assertThat(Records.read(Records.write(record))).isEqualTo(record);
        assertThat(record + " " + record.salt())
                .doesNotContain(record.salt().orElseThrow().toHex());
    }

    @Test
    void aResultAndCoinsThatDifferFromTheReplayAreAmongTheWarnings() {
        GoStopRules rules = GoStopRules.matgo().withForfeits(true);
        GoStopRound over = GoStopRound.deal(rules, rules.deck().shuffled(42L)).apply(1, GoStopMove.forfeit());
        String honest = Records.write(RoundRecord.of(over).withStakes(Stakes.of(100)));
        String coins = honest.replace("coins 700 -700", "coins 900 -900");
        RoundRecord both = Records.read(coins.replace("forfeit 7 -7", "forfeit 9 -9"));

        assertThat(Records.read(honest).warnings()).isEmpty();
        assertThat(Records.read(coins).warnings()).singleElement().satisfies(warning -> {
            assertThat(warning.code()).isEqualTo("wrong-result");
            assertThat(warning.line()).isEqualTo(honest.lines().toList().indexOf("coins 700 -700") + 1);
            assertThat(List.of(warning.message(), warning.koreanMessage()))
                    .allSatisfy(said -> assertThat(said).contains("coins 900 -900", "coins 700 -700"));
        });
        assertThat(both.warnings()).hasSize(2);
        assertThat(both.withName(0, "Ann").warnings()).isEqualTo(both.warnings());
        assertThat(both.withRound(over.at(0)).warnings()).isEmpty();
    }

    @Test
    void pursesAndASaltStayWithTheirOwnDeal() {
        GoStopRound first = GoStopRound.deal(MATGO, MATGO.deck().shuffled(1L));
        GoStopRound other = GoStopRound.deal(MATGO, MATGO.deck().shuffled(3L));
        RoundRecord staked = RoundRecord.of(first).withStakes(Stakes.of(100));
        RoundRecord salted = staked.withSalt(Salt.parse("00".repeat(16)));
        RoundRecord withPurses = staked.withTerms(HouseTerms.of(Stakes.of(100)), List.of(5_000L, 1_000L));

        assertThat(staked.withRound(other).round()).isEqualTo(other);
        for (RoundRecord record : List.of(salted, withPurses)) {
            assertThat(record.withRound(first.applyDefault()).round().moveCount())
                    .isOne();
            assertRefused(() -> record.withRound(other), "belong to another deal");
        }
    }
}
