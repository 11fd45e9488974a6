package io.github.hwatu.room;

import static io.github.hwatu.room.Rooms.end;
import static io.github.hwatu.room.Rooms.kinds;
import static io.github.hwatu.room.Rooms.last;
import static io.github.hwatu.room.Rooms.playOut;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.gostop.play.CueKind;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.SeededRandom;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessageTest {
    private static final Room START = Room.of(MATGO, RoomSettings.standard().withStakes(Stakes.of(10)))
            .setPurse(0, 90_000, 0)
            .setPurse(1, 90_000, 0);
    private static final Room ONE =
            playOut(START.commit(new SeededRandom(1), 0).addText(0, "mine", 0).deal(0));
    private static final Room TWO = playOut(ONE.deal(new SeededRandom(2), 0));
    private static final Room THREE = TWO.deal(new SeededRandom(3), 0);

    @Test
    void aClientThatReconnectsGetsTheRestAcrossADeal() {
        List<Message> all = TWO.messagesFor(1, 0);

        for (int seen = 0; seen <= all.size(); seen++) {
            assertThat(TWO.messagesFor(1, seen)).isEqualTo(all.subList(seen, all.size()));
        }
        assertThat(all)
                .map(Message::number)
                .isEqualTo(LongStream.rangeClosed(1, all.size()).boxed().toList());
        assertThat(all).startsWith(ONE.messagesFor(1, 0).toArray(Message[]::new));
    }

    @Test
    void aClientThatIsAFewMessagesBehindMissesNoneWheneverItAsks() {
        for (Room room = START.deal(new SeededRandom(1), 0);
                room.deadline().isPresent();
                room = Rooms.tickOnTime(room)) {
            List<Message> all = room.messagesFor(1, 0);

            assertThat(room.messagesFor(1, all.size() - 2)).isEqualTo(Lists.drop(all, all.size() - 2));
        }
    }

    @Test
    void oneThatIsTooFarBehindOrAheadStartsAfresh() {
        long forgotten = last(ONE, 1).number();
        List<Message> kept = THREE.messagesFor(1, forgotten);

        assertThat(kept.get(0).kind()).isEqualTo(MessageKind.DEALT);
        for (long seen : List.of(0L, forgotten - 1, Long.MAX_VALUE)) {
            Message afresh = THREE.messagesFor(1, seen).get(0);
            assertThat(List.of(afresh.kind(), afresh.number(), afresh.purses()))
                    .containsExactly(MessageKind.AFRESH, forgotten, ONE.purses());
            assertThat(Lists.drop(THREE.messagesFor(1, seen), 1)).isEqualTo(kept);
            assertThat(Message.fromJson(afresh.toJson())).isEqualTo(afresh);
        }
        assertRefused(() -> THREE.messagesFor(1, -1), "must not be negative");
        assertRefused(() -> THREE.messagesFor(2, 0), "the seat");
    }

    /** Release 1.1.0 sent no ids, and its journals restore with ids from 1. */
    @Test
    void aMessageWithoutIdsNumbersItsOccupantsFromOne() {
        String old = last(START, 0).toJson().replace("\"ids\":[101,102],", "");

        assertThat(Message.fromJson(old).ids()).containsExactly(1L, 2L);
    }

    @Test
    void noDescriptionNamesACardOrASecret() {
        assertThat(THREE + " " + THREE.messagesFor(0, 0) + ONE.record().orElseThrow())
                .doesNotContainPattern("\\b[0-9]+[GYTSPQ]\\b|[0-9a-f]{32}");
    }

    @Test
    void aRecordMatchesOnlyTheWholeOfWhatWasShown() {
        List<Message> shown = TWO.messagesFor(0, 0);
        Message ended = end(ONE, 0);

        assertThat(kinds(shown))
                .startsWith("table-changed table-changed committed text-added dealt pause-ended stood-in");
        assertThat(ended.recordMatches(shown)).isTrue();
        assertThat(end(TWO, 0).recordMatches(shown)).isTrue();
        assertThat(shown.get(5).recordMatches(shown)).isFalse();
        assertThat(ended.recordMatches(TWO.messagesFor(1, 0))).isFalse();
        for (Message lacking : shown.subList(2, (int) ended.number() - 1)) {
            assertThat(ended.recordMatches(Lists.filter(shown, message -> !message.equals(lacking))))
                    .isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 | \"commitment\":\"\\w+\" | \"commitment\":null",
                "3 | \"mine\" | \"other\"",
                "4 | \"coinsPerPoint\":10 | \"coinsPerPoint\":1",
                "4 | \"purses\":\\[90000 | \"purses\":[95000",
                "4 | \"totals\":\\[0 | \"totals\":[5",
                "6 | \"move\":\"[^\"]+\" | \"move\":\"flip\"",
                "6 | \"events\":.*,\"view\" | \"events\":[],\"view\"",
                "6 | \"nagari\":0(.*\"board\":.\"factor\"):1 | \"nagari\":1$1:2"
            })
    void aRecordDoesNotMatchMessagesThatShowedSomethingElse(int index, String pattern, String instead) {
        List<Message> shown = ONE.messagesFor(0, 0);
        Message other = Message.fromJson(shown.get(index).toJson().replaceFirst(pattern, instead));

        assertThat(end(ONE, 0).recordMatches(Lists.replace(shown, index, other)))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"kind\":\"round-ended\" | \"kind\":\"chat\" | library-too-old | $.kind",
                "\"kind\":\"round-ended\" | \"kind\":\"committed\" | json-does-not-fit | $.view",
                "\"number\":\\d+ | \"number\":0 | out-of-range | $.number",
                "\"viewer\":0 | \"viewer\":1 | json-does-not-fit | $.viewer",
                "\"purses\":\\[\\d+ | \"purses\":[1 | json-wrong-value | $.purses[0]",
                "\"nets\":\\[ | \"nets\":[1, | json-wrong-length | $.settlement.nets",
                "stake 10 | stake 20 | json-does-not-fit | $.record",
                "game matgo | game poker | game-unknown | $.record",
                "\"allowedMoves\":\\[ | \"allowedMoves\":[\"go\" | json-wrong-length | $.allowedMoves"
            })
    void aMessageThatCannotBeTrueIsRefused(String pattern, String instead, String code, String path) {
        String json = end(ONE, 0).toJson().replaceFirst(pattern, instead);
        HwatuFormatException refusal = catchThrowableOfType(HwatuFormatException.class, () -> Message.fromJson(json));

        assertThat(refusal.code()).isEqualTo(code);
        assertThat(refusal).hasMessageStartingWith(path);
    }

    @Test
    void aMoveComesWithItsCuesAndTheBoardAfterIt() {
        Room asked = Rooms.tickOnTime(Rooms.deal(START, "1G 3G 8G / 2T / 1P 3P 8P / 12Y 12T 11P 11Q"));
        Room room = Rooms.send(
                Rooms.send(Rooms.send(asked, 0, "play 1G", 5_000), 1, "play 2T", 5_000), 0, "play 3G", 5_000);
        Message moved = last(room, 1);

        assertThat(moved.cues()).hasToString("[set-threatened[seat 0, samgwang, 8G 11G 12G]]");
        assertThat(moved.board().orElseThrow().seats().get(0).gwang()).hasToString("1G 3G");
    }

    @Test
    void inGwangpalgiTheCuesFollowThePointsOfThoseWhoPlay() {
        Room over = playOut(Room.of(GwangpalgiRules.forPlayers(5)).deal(new SeededRandom(1), 0));
        GwangpalgiRound round = (GwangpalgiRound) Rooms.round(over);
        int[] cued = new int[5];
        over.messagesFor(0, 0).stream()
                .flatMap(message -> message.cues().stream())
                .filter(cue -> cue.kind() == CueKind.POINTS)
                .forEach(cue -> cued[cue.seat()] = cue.points());

        assertThat(Lists.map(round.playing(), seat -> cued[seat]))
                .isEqualTo(Lists.tabulate(3, round.play().orElseThrow()::points))
                .anyMatch(points -> points > 0);
    }

    /** Release 1.2.0 called a threat of 비삼광 one of 삼광. It never made the opposite mistake. */
    @ParameterizedTest
    @CsvSource({"12G, 12T, bisamgwang, samgwang, true", "1G, 1P, samgwang, bisamgwang, false"})
    void aRecordMatchesAThreatUnderItsOldName(String gwang, String mate, String set, String sent, boolean matches) {
        Room room = Rooms.tickOnTime(Rooms.deal(START, gwang + " 3G / 2T / " + mate + " 3P / 10Y 9T 11P 11Q"));
        room = Rooms.send(Rooms.send(room, 0, "play " + gwang, 5_000), 1, "play 2T", 5_000);
        room = Rooms.send(room, 0, "play 3G", 5_000);
        Message cued = last(room, 0);
        Room over = playOut(room);
        List<Message> shown = over.messagesFor(0, 0);
        Message old = Message.fromJson(cued.toJson().replace("\"set\":\"" + set, "\"set\":\"" + sent));

        assertThat(old).isNotEqualTo(cued);
        assertThat(end(over, 0).recordMatches(Lists.replace(shown, shown.indexOf(cued), old)))
                .isEqualTo(matches);
    }

    @Test
    void aRecordDoesNotMatchOtherCuesOrALaterCommitment() {
        List<Message> shown = ONE.messagesFor(0, 0);
        Message cued = Lists.filter(shown, message -> !message.cues().isEmpty()).get(0);
        String commitment = cued.commitment().orElseThrow().toString();

        for (String json : List.of(
                cued.toJson().replaceFirst("(\"cues\":.*?\"points\":)\\d+", "$199"),
                cued.toJson().replace(commitment, "0".repeat(commitment.length())))) {
            assertThat(end(ONE, 0).recordMatches(Lists.replace(shown, shown.indexOf(cued), Message.fromJson(json))))
                    .isFalse();
        }
    }

    @Test
    void norDoesItMatchWhereEveryMessagePromisedAnotherDeal() {
        String own = end(ONE, 0).commitment().orElseThrow().toString();
        String other = end(TWO, 0).commitment().orElseThrow().toString();
        List<Message> shown = Lists.map(
                ONE.messagesFor(0, 0),
                message -> Message.fromJson(message.toJson().replace(own, other)));

        assertThat(end(ONE, 0).recordMatches(shown)).isFalse();
    }

    @Test
    void aVoidedRoundThatMovedACoinDoesNotMatch() {
        Room room = THREE.voidRound(0);
        String json = last(room, 0).toJson().replaceFirst("\"purses\":\\[\\d+", "\"purses\":[1");

        assertThat(Message.fromJson(json).recordMatches(room.messagesFor(0, 0))).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 | \"committed\" | \"dealt\" | $.view",
                "2 | \"committed\" | \"moved\" | $.view",
                "2 | \"record\":null | \"record\":\"hwatu 1\" | $.record",
                "2 | \"ids\":\\[101,102 | \"ids\":[101,101 | $.ids",
                "4 | \"dealt\" | \"text-added\" | $.view",
                "4 | \"pause\":\"opening\" | \"pause\":null | $.pause",
                "5 | \"allowedMoves\":\\[\"[^\"]+ | \"allowedMoves\":[\"stop | $.allowedMoves"
            })
    void soIsOneWhosePartsDoNotFitItsKind(int index, String pattern, String instead, String path) {
        assertDoesNotFit(ONE.messagesFor(0, 0).get(index).toJson().replaceFirst(pattern, instead), path);
    }

    private static void assertDoesNotFit(String json, String path) {
        HwatuFormatException refusal = catchThrowableOfType(HwatuFormatException.class, () -> Message.fromJson(json));

        assertThat(refusal.code()).isEqualTo("json-does-not-fit");
        assertThat(refusal).hasMessageStartingWith(path);
    }

    @Test
    void soIsAPrivateAnswerOfAnotherSeat() {
        Room answered = Rooms.send(Rooms.deal(START, "1G 1T 1P 1Q / 3P / 5P / 6P"), 0, "playon", 0);

        assertDoesNotFit(last(answered, 0).toJson().replaceFirst("\"seat\":0", "\"seat\":1"), "$.seat");
    }

    @Test
    void soIsOneWithTheRecordOfOtherRules() {
        Room other = Room.of(MATGO.withPibakLimit(6)).deal(new SeededRandom(3), 0);

        assertDoesNotFit(withRecordOf(last(other.voidRound(0), 0), last(THREE.voidRound(0), 0)), "$.record");
    }

    @Test
    void soIsOneWithTheRecordOfAnotherRoundThatPaidTheSame() {
        Message seen = end(Rooms.deal(START, "1G 1T 1P 1Q / 3P / 5P / 6P").playOut(0), 0);
        Message other = end(Rooms.deal(START, "2Y 2T 2P 2Q / 3P / 5P / 6P").playOut(0), 0);

        assertThat(other.settlement()).isEqualTo(seen.settlement());
        assertDoesNotFit(withRecordOf(other, seen), "$.record");
    }

    @Test
    void soIsOneWithARecordOnOtherTermsThatPaidTheSame() {
        assertDoesNotFit(end(ONE, 0).toJson().replace("winner-cap on", "winner-cap off"), "$.record");
    }

    /** The JSON of a message, with another's record in place of its own. */
    private static String withRecordOf(Message other, Message message) {
        return message.toJson().replace(recordIn(message), recordIn(other));
    }

    private static String recordIn(Message message) {
        String json = message.toJson();
        return json.substring(json.indexOf("\"record\":"), json.lastIndexOf(",\"terms\":"));
    }
}
