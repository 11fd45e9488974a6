package io.github.hwatu.text;

import static io.github.hwatu.cli.Run.hwatu;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.testing.Vectors;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sealed file that is cut or changed never opens as another game. */
class SealTest {
    private static final String MATCH = Vectors.read(Path.of("src/test/resources/frozen/2/sealed-match.hwatu"));
    private static final String RECORD = Vectors.read(Path.of("src/test/resources/frozen/2/sealed-record.hwatu"));

    private static List<RoundRecord> stream(byte[] bytes) throws IOException {
        return stream(bytes, UTF_8);
    }

    private static List<RoundRecord> stream(byte[] bytes, Charset encoding) throws IOException {
        RecordReader reader = RecordReader.of(new ByteArrayInputStream(bytes), encoding);
        List<RoundRecord> records = new ArrayList<>();
        for (Optional<RoundRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
            records.add(next.get());
        }
        return records;
    }

    private static void assertRefusedByEveryReader(String text) {
        assertThatThrownBy(() -> Records.readMatch(text)).as(text).isInstanceOf(HwatuFormatException.class);
        assertThatThrownBy(() -> Records.read(text)).as(text).isInstanceOf(HwatuFormatException.class);
        assertThatThrownBy(() -> stream(text.getBytes(UTF_8))).as(text).isInstanceOf(HwatuFormatException.class);
    }

    @Test
    void everyCutShortOfTheChecksumsEndIsRefused() {
        for (String sealed : List.of(MATCH, RECORD)) {
            for (int length = 1; length < sealed.length() - 1; length++) {
                assertRefusedByEveryReader(sealed.substring(0, length));
            }
        }
        assertUnreadable(() -> Records.read(RECORD.substring(0, RECORD.indexOf("result"))), 39, "cut short");
    }

    @Test
    @Tag("heavy")
    void everyChangedCharacterIsRefused() {
        for (String sealed : List.of(MATCH, RECORD)) {
            for (int at = 0; at < sealed.length(); at++) {
                char was = sealed.charAt(at);
                for (char other : new char[] {' ', '#', '\n', (char) (was + 1), Character.toUpperCase(was)}) {
                    if (other != was) {
                        assertRefusedByEveryReader(sealed.substring(0, at) + other + sealed.substring(at + 1));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "x-windows-949, false"})
    void otherLineEndsAndEncodingsDoNotBreakIt(String encoding, boolean mark) throws IOException {
        RoundRecord record = Records.read(RECORD).withTag("장소", "설날 큰집");
        String sealed = Records.writeSealed(record);

        for (String text : List.of(
                sealed.replace("\n", "\r\n"), sealed.replace("\n", "\r"), sealed.trim(), "제목\n\n" + sealed + "\n\n")) {
            assertThat(stream(
                            ((mark ? "\ufeff" : "") + text).getBytes(Charset.forName(encoding)),
                            Charset.forName(encoding)))
                    .containsExactly(record);
        }
    }

    @Test
    void sealedAndPlainTextsMayFollowEachOther() throws IOException {
        String plain = Records.write(Records.read(RECORD));

        assertThat(stream((RECORD + MATCH + plain + RECORD).getBytes(UTF_8)))
                .hasSize(3 + Records.readMatch(MATCH).rounds().size());
        assertThat(hwatu("check", RECORD.substring(0, RECORD.indexOf("checksum")) + plain)
                        .out())
                .contains("cut short", "2 records, 1 fault");
        assertUnreadable(() -> Records.read(RECORD + "0 stop\n"), 42, "outside any record");
    }

    @Test
    void aRecordAtTheLimitCanBeSealed() {
        RoundRecord record = Records.read(RECORD);
        String plain = Records.write(record);
        RoundRecord longest = Records.read(
                plain + "tag a\n".repeat(10_000 - (int) plain.lines().count()));

        assertThat(Records.read(Records.writeSealed(longest))).isEqualTo(longest);
    }
}
