package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Wording;
import io.github.hwatu.text.json.JsonReader;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CueTest {
    /** Seat 1 has this pile, and seat 0 all that is not named. */
    private static GoStopPosition table(String pile) {
        return Tables.endgame(MATGO, "10P", "10Q", "8Y 8G 12G 7P", "7Q 6P", pile)
                .withStart(GoStopStart.standard().withMission(Mission.each(cards("4Y 5Y"))))
                .toPosition();
    }

    private static List<Cue> ofSeatOne(String before, String after) {
        return Cue.between(table(before), table(after)).stream()
                .filter(cue -> cue.seat() == 1)
                .toList();
    }

    @Test
    void aCompletedSetComesBeforeItsPoints() {
        List<Cue> cues = ofSeatOne("1T 2T", "1T 2T 3T");

        assertThat(cues)
                .extracting(Cue::kind, Cue::set, Cue::cards, Cue::points)
                .containsExactly(
                        tuple(CueKind.SET_COMPLETED, Optional.of(ScoreItem.HONGDAN), cards("1T 2T 3T"), 3),
                        tuple(CueKind.POINTS, Optional.empty(), cards(""), 3));
        assertThat(cues.stream().map(Wording.english()::describe))
                .containsExactly("Seat 1 has hongdan!", "Seat 1 has 3 points");
        assertThat(Wording.korean().describe(cues.get(0))).endsWith("홍단!");
        assertThat(cues).hasToString("[set-completed[seat 1, hongdan, 1T 2T 3T, 3 points], points[seat 1, 3 points]]");
        assertThat(ofSeatOne("1T 2T 3T", "1T 2T 3T 1P")).isEmpty();
    }

    @Test
    void aCueThatIsReadNamesASetJustWhereItsKindHasOne() {
        Cue completed = ofSeatOne("1T 2T", "1T 2T 3T").get(0);
        String json = Json.ofCues(List.of(completed));

        assertThat(read(json)).isEqualTo(completed);
        assertRefused(() -> read(json.replace("\"hongdan\"", "null")), "$[0].set");
        assertRefused(() -> read(json.replace("set-completed", "points")), "$[0].set");
    }

    private static Cue read(String json) {
        return JsonReader.readRequest(json, cues -> Cue.read(cues.items(1, 1).get(0)));
    }

    @Test
    void aThirdGwangIsASetAndAFifthRibbonIsNone() {
        assertThat(ofSeatOne("1G 3G", "1G 3G 11G")).extracting(Cue::set).contains(Optional.of(ScoreItem.SAMGWANG));
        assertThat(ofSeatOne("1T 2T 4T 6T", "1T 2T 4T 6T 12T"))
                .extracting(Cue::kind)
                .containsExactly(CueKind.POINTS);
    }

    @Test
    void bisangNamesTheCardsThatLieInNoPile() {
        assertThat(ofSeatOne("1G 2Y", "1G 3G 2Y 4Y"))
                .extracting(Cue::kind, Cue::set, Cue::cards)
                .containsExactly(
                        tuple(CueKind.SET_THREATENED, Optional.of(ScoreItem.SAMGWANG), cards("8G 12G")),
                        tuple(CueKind.SET_THREATENED, Optional.of(ScoreItem.GODORI), cards("8Y")),
                        tuple(CueKind.MISSION_CARD, Optional.empty(), cards("4Y")));
        assertThat(ofSeatOne("1T", "1T 2T")).as("the opponent has 3T").isEmpty();
        assertThat(Wording.korean().describe(ofSeatOne("2Y", "2Y 4Y").get(0))).contains("고도리 비상", "8Y");
    }

    /** The cues as seat 1 gets its second 광, where seat 0 has every 광 that is neither on the floor nor in that pile. */
    private static List<Cue> ofTwoGwang(GoStopRules rules, String pile, String live) {
        String first = cards(pile).first().toString();
        return Cue.between(
                        Tables.endgame(rules, "10P", "10Q", live, "7Q 6P", first)
                                .toPosition(),
                        Tables.endgame(rules, "10P", "10Q", live, "7Q 6P", pile).toPosition())
                .stream()
                .filter(cue -> cue.kind() == CueKind.SET_THREATENED && cue.seat() == 1)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3G 12G | 1G 8G 11G  | BISAMGWANG | only one of 1G 8G 11G for bisamgwang!                    | 비삼광 비상! 1G 8G 11G 중 한 장만 더 먹으면 됩니다
            1G 3G  | 12G        | BISAMGWANG | only 12G for bisamgwang!                                 | 비삼광 비상! 12G 한 장만 더 먹으면 됩니다
            1G 3G  | 8G 11G     | SAMGWANG   | only one of 8G 11G for samgwang!                         | 삼광 비상! 8G 11G 중 한 장만 더 먹으면 됩니다
            1G 3G  | 8G 11G 12G | SAMGWANG   | only one of 8G 11G for samgwang, or 12G for bisamgwang!  | 삼광 비상! 8G 11G 중 한 장만 더 먹으면 됩니다. 12G 한 장이면 비삼광입니다
            """)
    void twoGwangThreatenTheSetThatCanFollow(String pile, String live, ScoreItem set, String english, String korean) {
        for (GoStopRules rules : List.of(MATGO, MATGO.withThreeGwangRainPoints(3), MATGO.withThreeGwangPoints(1))) {
            List<Cue> cues = ofTwoGwang(rules, pile, live);

            assertThat(cues).extracting(Cue::set, Cue::cards).containsExactly(tuple(Optional.of(set), cards(live)));
            assertThat(Wording.english().describe(cues.get(0))).isEqualTo("Seat 1 lacks " + english);
            assertThat(Wording.korean().describe(cues.get(0))).endsWith(" " + korean);
        }
    }

    @Test
    void gwangThreatenNothingOnceTheOthersAreTakenOrTheyAreThree() {
        assertThat(ofTwoGwang(MATGO, "3G 12G", "7P")).isEmpty();
        assertThat(ofTwoGwang(MATGO, "1G 3G 12G", "8G 11G")).isEmpty();
    }

    @Property(seed = "1", tries = 200)
    void aThreatenedSetIsOneThatTheFirstOfItsCardsWouldScore(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        for (int count = 1; count <= over.moveCount(); count++) {
            GoStopRound round = over.at(count);
            for (Cue cue : Cue.between(over.at(count - 1), round)) {
                if (cue.kind() == CueKind.SET_THREATENED && cue.ownSet().isEmpty()) {
                    CardSet completed = round.pile(cue.seat()).with(cue.cards().first());

                    assertThat(cue.cards().intersects(Masks.toSet(round.state.piles())))
                            .isFalse();
                    assertThat(ScoreCalculator.of(round.rules())
                                    .score(completed)
                                    .lines())
                            .extracting(ScoreLine::item)
                            .contains(cue.set().orElseThrow());
                }
            }
        }
    }

    @Property(seed = "1", tries = 40)
    void everyViewerGetsTheSameCuesAndTheyFollowThePoints(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        int points = over.at(0).points(0);
        for (int count = 1; count <= over.moveCount(); count++) {
            List<Cue> cues = Cue.between(
                    over.at(count - 1).spectatorView(), over.at(count).spectatorView());
            for (Cue cue : cues) {
                points = cue.kind() == CueKind.POINTS && cue.seat() == 0 ? cue.points() : points;
            }

            assertThat(cues).isEqualTo(Cue.between(over.at(count - 1), over.at(count)));
            assertThat(points).isEqualTo(over.at(count).points(0));
        }
    }

    @Test
    void atALargeTableCuesGoByTheTablesSeats() {
        for (Round<?> each : Vectors.rounds("gwangpalgi-house")) {
            GwangpalgiRound over = (GwangpalgiRound) each;
            GoStopRound play = over.play().orElseThrow();

            assertThat(Cue.between(over.at(0).spectatorView(), over.at(0).spectatorView()))
                    .isEmpty();
            assertThat(Cue.between(over.at(0).spectatorView(), over.spectatorView()))
                    .filteredOn(cue -> cue.kind() == CueKind.POINTS)
                    .extracting(Cue::seat, Cue::points)
                    .isEqualTo(IntStream.range(0, 3)
                            .filter(seat -> play.points(seat) > 0)
                            .mapToObj(seat -> tuple(over.playing().get(seat), play.points(seat)))
                            .toList());
        }
    }
}
