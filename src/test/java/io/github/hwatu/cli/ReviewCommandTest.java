package io.github.hwatu.cli;

import static io.github.hwatu.cli.Run.hwatu;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.hwatu.bot.Review;
import io.github.hwatu.bot.ReviewedChoice;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
    @TempDir
    Path folder;

    /** Seat 0 stops where it was sure to win far more. */
    private static GoStopRound timid() {
        return Tables.play(Tables.askedToGo(0), "stop");
    }

    @Test
    void itNamesTheMistakeTheBestMoveAndTheCards() {
        for (String language : List.of("en", "ko")) {
            Run run = hwatu("review --lang " + language, Records.write(timid()));

            assertThat(run.status()).isZero();
            assertThat(run.out())
                    .containsPattern(
                            language.equals("en")
                                    ? "Move 2, stop: cost [0-9.]+ ± [0-9.]+ points\n +Best +go\n +Why +passes up 156 points now; risks gobak if another seat wins\n +Hand +6P 6Q"
                                    : "2수째 스톱: .*점 손해\n +최선 +고\n")
                    .contains(language.equals("en") ? "Seat 1: 0 mistakes in 0 choices" : "1번: 선택 0번");
            run.assertFits80Columns();
        }
    }

    @Test
    void itsJsonIsTheLibrarysReview() throws IOException {
        JsonNode reviews =
                hwatu("review --seat 0 --json", Records.write(timid())).json().get("reviews");
        ReviewedChoice<GoStopMove> worst = Review.of(timid(), 0).mistakes().get(0);

        assertThat(reviews).hasSize(1);
        assertThat(reviews.at("/0/choices/0/best").asText()).isEqualTo("go");
        assertThat(reviews.at("/0/choices/0/mistake").asBoolean()).isTrue();
        assertThat(reviews.at("/0/choices/0/cost").asDouble())
                .isCloseTo(worst.cost().mean(), within(0.01));
    }

    @Test
    void anUnfinishedRoundAmongOthersIsLeftOutAndSaidToBe() {
        String out = hwatu("review --seat 0", Records.write(timid()) + "\n" + Records.write(Tables.askedToGo(0)))
                .out();

        assertThat(out).contains("The round at line 1\nSeat 0:", "is not over, and is left out");
    }

    @Test
    void playWeighsAGoOffersAReviewAndSavesAGameThatIsReviewedForThePerson() throws IOException {
        Path file = Files.writeString(folder.resolve("asked.hwatu"), Records.write(Tables.askedToGo(0)));
        long bill = timid().result().orElseThrow().net(0);

        String screen = hwatu("play --level 1 --resume " + file, "hint\nreview\nstop\n3\nsave\n")
                .out();

        assertThat(screen)
                .containsPattern(
                        "1\\) go: expect \\+[0-9.]+ ± [0-9.]+, risk of gobak 0%, chance of winning 100%; the\\s+expert's choice")
                .contains(
                        "2) stop: win " + bill + " points",
                        "only a finished one is reviewed",
                        "3) review your choices",
                        "Move 2, stop: cost");
        assertThat(Files.readString(file)).contains("tag opponent level-1");
        assertThat(hwatu("play --resume " + file).status()).isZero();
        assertThat(hwatu("review " + file).out()).contains("Seat 0:").doesNotContain("Seat 1:");
    }
}
