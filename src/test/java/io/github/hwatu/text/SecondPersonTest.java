package io.github.hwatu.text;

import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.deal;
import static io.github.hwatu.testing.Tables.play;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.testing.Tables;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SecondPersonTest {
    @Test
    void theSeatThatIsAddressedIsSpokenTo() {
        GoStopRound round = play(deal(MATGO, "5Y 5T 5P / / / 7P"), "shake 5Y");

        assertThat(round.events().subList(0, 2))
                .map(Wording.english().addressing(0)::describe)
                .containsExactly("You shake, and show 5Y 5T 5P: a win will count double", "You play 5Y");
        assertThat(Wording.english().addressing(1).describe(round.events().get(1)))
                .isEqualTo("Seat 0 plays 5Y");
        assertThat(Wording.korean().addressing(0).describe(round.events().get(1)))
                .isEqualTo("나: 5Y 냄");
        assertThat(Wording.korean()
                        .addressing(0)
                        .withNames(List.of("엄마"))
                        .describe(round.events().get(1)))
                .isEqualTo("엄마: 5Y 냄");
        assertThat(Wording.english()
                        .addressing(0)
                        .describe(round.check(0, "stop").orElseThrow()))
                .startsWith("You may not \"stop\"");
    }

    @Property(seed = "1", tries = 60)
    void noVerbIsLeftInTheThirdPerson(@ForAll long seed) {
        Random random = new Random(seed);
        for (Round<?> start :
                List.<Round<?>>of(Tables.anyGoStop(random), Tables.anyGwangpalgi(random), Tables.anyPpong(random))) {
            assertThat(Tables.playOut(start, random).eventsSince(Round.BEFORE_DEAL))
                    .map(Wording.english().addressing(1)::describe)
                    .allSatisfy(line -> assertThat(line)
                            .doesNotContain("Seat 1", "to You")
                            .doesNotContainPattern("^You (no longer |.* and (only )?)?[a-z]+s\\b"));
        }
    }
}
