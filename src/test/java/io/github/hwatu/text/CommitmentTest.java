package io.github.hwatu.text;

import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Expect.assertValue;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.testing.Tables;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommitmentTest {
    private static final Salt SALT = Salt.parse("00112233445566778899AABBCCDDEEFF");
    private static final RoundRecord RECORD = Records.read(RecordsTest.RECORD).withSalt(SALT);
    private static final Commitment PROMISED = Commitment.of(RECORD.round().at(0), SALT);

    @Test
    void theDocumentedBytesAreHashed() throws NoSuchAlgorithmException {
        String start =
                RecordsTest.RECORD.substring(RecordsTest.RECORD.indexOf("rule "), RecordsTest.RECORD.indexOf("1 play"));
        String bytes = "hwatu commitment 1\nsalt 00112233445566778899aabbccddeeff\ngame matgo\n" + start;

        assertThat(PROMISED)
                .hasToString(HexFormat.of()
                        .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.getBytes(UTF_8))));
        assertThat(Commitment.parse(PROMISED.toString()).matches(RECORD.withTag("any", "note")))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "10P 2Y, 2Y 10P",
        "pibak-limit 6, pibak-limit 5",
        "leader 1, leader 0",
        "nagari 2, nagari 1",
        "salt 00, salt 01",
        "salt 00, # 00"
    })
    void aChangeFails(String honest, String changed) {
        String text = Records.write(RECORD.withRound(RECORD.round().at(0)));

        assertThat(PROMISED.matches(Records.read(text))).isTrue();
        assertThat(PROMISED.matches(Records.read(text.replace(honest, changed))))
                .isFalse();
    }

    @Test
    void itCoversPpongAndTheSecondShuffleOfGwangpalgi() {
        Deck deck = Deck.withJokers();
        GwangpalgiRules rules = GwangpalgiRules.forPlayers(4);

        assertValue(
                () -> Commitment.of(GwangpalgiRound.deal(rules, deck, deck), SALT),
                Commitment.of(GwangpalgiRound.deal(rules, deck, deck.shuffled(1L)), SALT));
        assertValue(
                () -> Commitment.of(Tables.deal(Tables.FOUR, "/ / / / / 1G"), SALT),
                Commitment.of(Tables.deal(Tables.FOUR, "/ / / / / 1T"), SALT));
    }

    @Test
    void aSaltHasAtLeast128Bits() {
        assertUnreadable(() -> Salt.parse("00".repeat(15)), 0, "32 to 128 hex digits");
        assertUnreadable(() -> Commitment.parse("abc"), 0, "64 hex digits");
        assertThat(Salt.random(new SecureRandom()))
                .hasToString("Salt[256 bits]")
                .isNotEqualTo(Salt.random(new SecureRandom()));
    }
}
