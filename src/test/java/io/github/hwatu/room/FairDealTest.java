package io.github.hwatu.room;

import static io.github.hwatu.cli.Run.hwatu;
import static io.github.hwatu.room.Rooms.last;
import static io.github.hwatu.room.Rooms.playOut;
import static io.github.hwatu.room.Rooms.round;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.MATGO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.Text;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.testing.SeededRandom;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FairDealTest {
    private static final String OWN = "복 A#;\\\n";
    private static final Room COMMITTED =
            Room.of(GoStopRules.matgo().withMissions(true)).commit(new SeededRandom(1), 0);
    private static final Commitment PROMISED = last(COMMITTED, 0).commitment().orElseThrow();
    private static final RoundRecord RECORD = playOut(
                    COMMITTED.addText(1, "b", 0).addText(0, OWN, 0).deal(0))
            .record()
            .orElseThrow();

    private static byte[] hash(String text) throws NoSuchAlgorithmException {
        return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
    }

    @Test
    void theManualsMethodGivesTheHashTheCardsAndTheMission() throws NoSuchAlgorithmException {
        String terms = "secret " + RECORD.fairDeal().orElseThrow().secret().toHex()
                + "\ngame matgo\nplayers 2\ndecks 1\nrule missions on\nleader 0\nnagari 0\npushes 0\nfolded\nstep 0\n";
        ByteBuffer numbers = ByteBuffer.allocate(20 * 32);
        for (int block = 0; numbers.hasRemaining(); block++) {
            numbers.put(hash("hwatu fair deal 1\n" + terms
                    + "text 0 \\uBCF5\\u0020A\\u0023\\u003B\\u005C\\u000A\ntext 1 b\nblock " + block + "\n"));
        }
        numbers.flip();
        Deck deck = Deck.of(shuffled(MATGO.deck(), numbers));
        Mission mission = Mission.each(
                CardSet.copyOf(shuffled(Deck.withoutJokers(), numbers).subList(0, 3)));

        assertThat(PROMISED).hasToString(HexFormat.of().formatHex(hash("hwatu fair commitment 1\n" + terms)));
        assertThat(RECORD.round().at(0))
                .isEqualTo(GoStopRound.deal(
                        MATGO.withMissions(true), deck, GoStopStart.standard().withMission(mission)));
    }

    @Test
    void theManualsMethodGivesTheLinesOfGwangpalgi() throws NoSuchAlgorithmException {
        GwangpalgiRules rules = GwangpalgiRules.forPlayers(4);
        RoundRecord record = Room.of(rules)
                .commit(new SeededRandom(1), 0)
                .deal(0)
                .playOut(0)
                .record()
                .orElseThrow();
        String terms = "secret " + record.fairDeal().orElseThrow().secret().toHex()
                + "\ngame gwangpalgi\nplayers 4\ndecks 1\nleader 0\nnagari 0\npushes 0\nfolded\nstep 0\n";
        ByteBuffer numbers = ByteBuffer.allocate(20 * 32);
        for (int block = 0; numbers.hasRemaining(); block++) {
            numbers.put(hash("hwatu fair deal 1\n" + terms + "block " + block + "\n"));
        }
        numbers.flip();
        List<Card> first = shuffled(rules.deck(), numbers);

        assertThat(Records.write(record).lines())
                .contains(
                        "hand 3 " + CardSet.copyOf(first.subList(21, 28)),
                        "floor " + CardSet.copyOf(first.subList(28, 34)),
                        "stock " + CardSet.copyOf(first.subList(34, 50)),
                        "reshuffle " + Text.spaced(shuffled(rules.deck(), numbers)));
    }

    private static List<Card> shuffled(Deck deck, ByteBuffer numbers) {
        List<Card> cards = new ArrayList<>(deck.toList());
        for (int n = cards.size(); n > 1; ) {
            long number = Integer.toUnsignedLong(numbers.getInt());
            if (number < (1L << 32) / n * n) {
                Collections.swap(cards, n - 1, (int) (number % n));
                n--;
            }
        }
        return cards;
    }

    @Test
    void aPlayerChecksTheStoredRecordAgainstTheHashAndItsOwnText() {
        RoundRecord read = Records.read(Records.writeSealed(RECORD));

        assertThat(read).isEqualTo(RECORD);
        assertThat(PROMISED.matches(read)).isTrue();
        assertThat(PROMISED.matches(read, OWN)).isTrue();
        assertThat(PROMISED.matches(read, "B")).isFalse();
    }

    @Test
    void anotherSecretTextRuleOrCardDoesNotMatch() {
        String text = Records.write(RECORD.withRound(RECORD.round().at(0)));
        for (String changed : List.of(
                text.replaceFirst("secret ..", "secret 00"),
                text.replace("text 1 b", "text 1 B"),
                text.replace("text 1 b\n", ""),
                text.replace("nagari 0", "nagari 1"),
                text.replace("leader 0", "rule pibak-limit 6\nleader 0"),
                text.replaceFirst("stock (\\w+) (\\w+)", "stock $2 $1"),
                text.replaceFirst("mission each \\w+", "mission each"))) {
            assertThat(PROMISED.matches(Records.read(changed))).as(changed).isFalse();
            assertThat(PROMISED.matches(Records.read(changed), OWN)).isFalse();
        }
    }

    @Test
    void aHostThatPicksItsSecretAfterTheTextsCannotHideBehindASalt() {
        Salt salt = Salt.parse("07".repeat(16));

        assertThat(Commitment.of(RECORD.round(), salt).matches(RECORD.withSalt(salt), OWN))
                .isFalse();
    }

    @Test
    void theCommandChecksTheDealFromTheSecretAndTheOwnText() {
        String record = Records.write(RECORD);

        assertThat(hwatu("check --commitment " + PROMISED + " --text b", record).out())
                .contains("The commitment holds");
        assertThat(hwatu("check --commitment " + PROMISED + " --text c", record).out())
                .contains("not made from your text");
        assertThat(hwatu("check", record.replace("text 1 b", "text 1 c")).out())
                .contains("don't follow from the record's secret");
        assertThat(hwatu("check --text b", record).err()).contains("one --text for each --commitment");
    }

    @Test
    void theRoomWaitsForTextsFromItsCommitmentUntilItDealsOrVoids() {
        assertThat(List.of(COMMITTED, COMMITTED.addText(0, "a", 0))).allMatch(Room::isWaitingForTexts);
        assertThat(List.of(Room.of(MATGO), COMMITTED.deal(0), COMMITTED.voidRound(0)))
                .noneMatch(Room::isWaitingForTexts);
    }

    @Test
    void theRoomTakesOneTextFromEachPersonAndMustThenDeal() {
        assertRefused(() -> COMMITTED.addText(0, "a", 0).addText(0, "b", 0), "already");
        assertRefused(() -> COMMITTED.addText(0, "", 0), "from 1 to 256");
        assertRefused(() -> COMMITTED.addText(0, "a".repeat(257), 0), "from 1 to 256");
        assertRefused(() -> COMMITTED.deal(0).addText(0, "a", 0), "no deal is waiting");
        assertRefused(
                () -> Room.of(MATGO)
                        .seatBot(1, 0)
                        .commit(new SeededRandom(1), 0)
                        .addText(1, "a", 0),
                "a bot adds no text");
        assertThatIllegalStateException().isThrownBy(() -> COMMITTED.commit(new SeededRandom(2), 0));
        assertThatIllegalStateException().isThrownBy(() -> COMMITTED.deal(new SeededRandom(2), 0));
        assertThatIllegalStateException().isThrownBy(() -> Room.of(MATGO).deal(0));
        assertUnreadable(
                () -> Records.read("hwatu 2\ntext 0 a\n"
                        + Records.write(round(COMMITTED.deal(0))).substring(8)),
                1,
                "no secret line");
    }

    /** With 47 degrees of freedom, chance passes 83 once in a thousand times. */
    @Test
    void everyCardIsAsLikelyOnTopAsAnyOther() {
        Room committed = Room.of(FOUR).commit(new SeededRandom(1), 0);
        Map<Card, Long> counts = IntStream.range(0, 4_800)
                .mapToObj(i -> ((PpongRound)
                                round(committed.addText(0, "t" + i, 0).deal(0)))
                        .stock()
                        .get(0))
                .collect(Collectors.groupingBy(card -> card, Collectors.counting()));

        assertThat(counts).hasSize(48);
        assertThat(counts.values().stream()
                        .mapToDouble(count -> (count - 100.0) * (count - 100) / 100)
                        .sum())
                .isLessThan(83);
    }
}
