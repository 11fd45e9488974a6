package io.github.hwatu.promises;

import static io.github.hwatu.cli.Run.hwatu;
import static io.github.hwatu.testing.Cards.list;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiMatch;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.room.Movement;
import io.github.hwatu.room.Occupant;
import io.github.hwatu.room.Room;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Sheets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stored games keep opening. Nothing that this test reads may be edited. */
class StoredGamesTest {

    private static final Path FROZEN = Path.of("src/test/resources/frozen/1");

    private static String frozen(String file) {
        return Vectors.read(FROZEN.resolve(file));
    }

    private static String inFormatThree(String text) {
        return text.replaceAll("(?m)^hwatu [12]$", "hwatu 3").replace("\n\nhwatu", "\nend\n\nhwatu") + "end\n";
    }

    /**
     * A record without the lines that format 3 adds for its money. Its version, its end and its checksum are dropped
     * too, since they differ with those lines.
     */
    private static String withoutTheNewMoney(String record) {
        return record.replaceAll("(?m)^(hwatu [123]|end|(coins|purses|payment|checksum) .*)\n", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "matgo",
                "gostop",
                "gwangpalgi",
                "ppong",
                "matgo-position",
                "gostop-position",
                "ppong-position",
                "saved-game"
            })
    void aFrozenRecordOpensWhole(String name) {
        RoundRecord record = Records.read(frozen(name + ".hwatu"));

        assertThat(record.wrongResult()).isEmpty();
        assertThat(Records.write(record).replaceAll("(?m)^coins .*\n", ""))
                .isEqualTo(inFormatThree(frozen(name + ".hwatu")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"matgo-match", "gwangpalgi-match", "ppong-match"})
    void aFrozenMatchOpensWhole(String name) {
        assertThat(Records.write(Records.readMatch(frozen(name + ".hwatu"))))
                .isEqualTo(inFormatThree(frozen(name + ".hwatu")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "room",
                "gwangpalgi",
                "ppong",
                "shodang-position",
                "gukjin-position",
                "no-mission",
                "gwangpalgi-no-mission"
            })
    void aFrozenRecordOfFormatTwoOpensWhole(String name) {
        aFrozenRecordOpensWhole("../2/" + name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"room-match", "gwangpalgi-match"})
    void aFrozenMatchOfFormatTwoOpensWhole(String name) {
        aFrozenMatchOpensWhole("../2/" + name);
    }

    @Test
    void aFrozenCommitmentOfFormatTwoStillHolds() {
        assertThat(Commitment.parse(frozen("../2/room.commitment").strip())
                        .matches(Records.read(frozen("../2/room.hwatu"))))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"house", "seat-order", "voided", "own-scoring", "ppong", "matgo-position", "ppong-position"})
    void aFrozenRecordOfFormatThreeOpensWhole(String name) {
        String text = frozen("../3/" + name + ".hwatu");

        assertThat(Records.write(Records.read(text))).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"matgo-match", "gwangpalgi-match", "ppong-match"})
    void aFrozenMatchOfFormatThreeOpensWhole(String name) {
        String text = frozen("../3/" + name + ".hwatu");

        assertThat(Records.write(Records.readMatch(text))).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"voided", "own-scoring"})
    void aFrozenCommitmentOfFormatThreeStillHolds(String name) {
        assertThat(Commitment.parse(frozen("../3/" + name + ".commitment").strip())
                        .matches(Records.read(frozen("../3/" + name + ".hwatu"))))
                .isTrue();
    }

    @Test
    void frozenSealedFilesOfFormatThreeOpenWhole() {
        String record = frozen("../3/sealed-record.hwatu");
        String match = frozen("../3/sealed-match.hwatu");

        assertThat(Records.writeSealed(Records.read(record))).isEqualTo(record);
        assertThat(Records.writeSealed(Records.readMatch(match))).isEqualTo(match);
    }

    @Test
    void aFrozenFairDealOfFormatThreeStillHolds() {
        String record = frozen("../3/fair-deal.hwatu");

        assertThat(Records.writeEmbedded(Records.read(record))).isEqualTo(record);
        assertThat(Commitment.parse(frozen("../3/fair-deal.commitment").strip()).matches(Records.read(record), "복"))
                .isTrue();
    }

    @Test
    void aFrozenSheetWithGainsRebuysAndHandoversComesToTheSameDebts() {
        ScoreSheet sheet = (ScoreSheet) Sheets.read(frozen("../3/sheet.txt"));

        assertThat(sheet.warnings()).isEmpty();
        assertThat(sheet.totals()).containsExactly(2_700L, -4_900L, 2_100L, 100L);
        assertThat(sheet.leftToSettle()).containsExactly(1_700L, -3_900L, 2_100L, 100L);
    }

    @Test
    void frozenSealedFilesOpenWhole() {
        String record = frozen("../2/sealed-record.hwatu");
        String match = frozen("../2/sealed-match.hwatu");

        assertThat(withoutTheNewMoney(Records.writeSealed(Records.read(record))))
                .isEqualTo(withoutTheNewMoney(record));
        assertThat(Records.writeSealed(Records.readMatch(match))).isEqualTo(match);
        assertThat(Sheets.read(frozen("../2/sheet.txt")).totals()).containsExactly(7_600L, -3_900L, -4_800L, 1_100L);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "matgo | 26 | 28 | [-900, 900] | [8100, 9900]",
                "gostop-short | 50 | 53 | [-90, 210, -120] | [8910, 9210, 8880]",
                "gwangpalgi | 52 | 54 | [-80, 100, -20, 0] | [8920, 9100, 8980, 9000]",
                "ppong-short | 320 | 323 | [73, 8, 31, 37] | []",
                "late-ticks | 16 | 60 | [-3000, 3000] | [47000, 53000]",
                "short-purses | 33 | 34 | [0, -250, -250, 500, 0] | [9000, 0, 0, 9500, 9000]",
                "fair-deal | 32 | 33 | [700, -700] | []",
                "round-in-play | 17 | 17 | [0, 0, 0, 0] | [9000, 150, 150, 150]",
                "end-of-time | 4 | 111 | [75, 8, 30, 16] | []",
                "../journal-2/voided | 9 | 9 | [0, 0] | [500, 9000]",
                "../journal-2/third-player | 34 | 35 | [760, -400, -400] | [9760, 300, 100]",
                "../journal-2/on-to-ppong | 66 | 33 | [0, 6] | [0, 9760]",
                "../journal-2/gwangpalgi-short | 80 | 83 | [-80, 70, -80, 90] | [8920, 9070, 8920, 9090]",
                "../journal-2/bad-day | 19 | 39 | [-150, 291, -150] | [2850, 1500, 2850]",
                "../journal-2/collected-claims | 65 | 65 | [24, 21, 11, 0] | []",
                "../journal-2/strangers | 7 | 26 | [456, -480] | [8456, 6520]",
                "../journal-3/strangers | 7 | 20 | [-70, 67] | [7930, 7067]",
                "../journal-3/strangers-short | 12 | 25 | [-70, 67] | [7930, 7067]"
            })
    void aFrozenJournalRestoresWhole(String name, long inputs, long messages, String totals, String purses) {
        String journal = frozen("../journal-1/" + name + ".journal");
        Room room = Room.restore(journal);

        assertThat(room.warnings()).isEmpty();
        assertThat(room.inputNumber()).isEqualTo(inputs);
        assertThat(room.messagesFor(0, messages - 1)).hasSize(1);
        assertThat(room.totals()).hasToString(totals);
        assertThat(room.purses()).hasToString(purses);
        assertThat(journal).endsWith(room.journalSince(inputs - 1));
    }

    @ParameterizedTest
    @CsvSource({"journal-2, 1, 3", "journal-3, 0, 103"})
    void aRoomKeepsTheNagariAndTheIdsThatItsReleaseGaveToStrangers(String folder, int nagari, long firstId) {
        Room room = Room.restore(frozen("../" + folder + "/strangers.journal"));

        assertThat(((GoStopRound) room.round().orElseThrow()).start().nagari()).isEqualTo(nagari);
        assertThat(room.occupants()).map(Occupant::id).containsExactly(firstId, firstId + 1);
        assertThat(room.movementsSince(0)).map(Movement::key).contains("5-" + firstId + "-arrival");
    }

    @Test
    void aFrozenFairDealStillHolds() {
        String record = frozen("../2/fair-deal.hwatu");

        assertThat(withoutTheNewMoney(Records.writeEmbedded(Records.read(record))))
                .isEqualTo(withoutTheNewMoney(record));
        assertThat(Commitment.parse(frozen("../2/fair-deal.commitment").strip())
                        .matches(Records.read(record), "my-luck"))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"saved-game.hwatu", "../3/saved-game.hwatu"})
    void aFrozenSavedGameResumes(String file) {
        assertThat(hwatu("play --resume " + FROZEN.resolve(file)).out()).contains("Floor");
    }

    @Test
    void frozenSheetsComeToTheSameTotals() {
        assertThat(Sheets.read(frozen("sheet-ko.txt"))).isEqualTo(Sheets.read(frozen("sheet-en.txt")));
        assertThat(Sheets.read(frozen("sheet-ko.txt")).totals()).containsExactly(1_300L, -2_600L, 2_400L, -1_100L);
        assertThat(Sheets.read(frozen("sheet-ppong.txt")).totals()).containsExactly(7L, 18L, -16L, 30L);
    }

    @Test
    void aFrozenCommitmentStillHolds() {
        assertThat(Commitment.parse("30401a9f45cdbaeb89043bfa916def0a830a83de28453ef2f00cb999a78a2ca9")
                        .matches(Records.read(frozen("matgo.hwatu"))))
                .isTrue();
    }

    @Test
    void aSeedDealsTheSameForEver() {
        assertThat(Tables.MATGO.deck().shuffled(42L))
                .isEqualTo(
                        Deck.parse("11P 7Y 4Y 7P 12G 2Y 9Q 8Y 6P 8P 11G 11Q 9T 1G 2T 3P 12S 3Q 10Y 4Q 11S 6Y 5P 5T 2P "
                                + "12Y 7Q 9Y 8Q 8G 6T 1P 12T 1Q J1 6Q J2 10P 5Q 3G 7T 4P 9P 3T 10Q 1T 5Y 4T 2Q 10T"));
        assertThat(PpongRound.deal(Tables.FOUR, Tables.FOUR.deck().shuffled(-1L))
                        .hand(3))
                .isEqualTo(list("1P 2T 6T 7P 12Y"));
        assertThat(GwangpalgiMatch.of(GwangpalgiRules.forPlayers(5))
                        .deal(7L)
                        .round()
                        .orElseThrow()
                        .reshuffle()
                        .toList()
                        .subList(0, 6))
                .isEqualTo(list("7Q 7Y 11S 3P 9Y 2T"));
    }
}
