package io.github.hwatu.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.SplitMix;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrainerTest {
    private static byte[] weights(long seed, int rounds) {
        return Trainer.bytes(Trainer.train(GoStopRules.matgo(), seed, rounds, (network, done) -> {}));
    }

    @Test
    void aSeedGivesTheSameBytesEveryTime() {
        assertThat(weights(1, 100)).isEqualTo(weights(1, 100)).isNotEqualTo(weights(2, 100));
    }

    @Test
    void aFewThousandRoundsMakeAMuchBetterPlayerThanNone() throws IOException {
        Standings standings =
                Tournament.play(GoStopRules.matgo(), List.of(player(weights(1, 4_000)), player(weights(1, 0))), 200, 1);
        Estimate net = standings.cappedAt(100).figure(0);
        assertThat(net.mean()).isGreaterThan(3 * net.standardError());
    }

    private static GoStopBot player(byte[] weights) throws IOException {
        Network network = read(weights);
        return new QuickBot(players -> network, Caps.none());
    }

    private static Network read(byte[] weights) throws IOException {
        return Network.read(new DataInputStream(new ByteArrayInputStream(weights)));
    }

    @Test
    void aStoredWeightIsWithinAHundredthOfItsRowsLargest() throws IOException {
        Network network = Learner.untrained(GoStopRules.goStop(), 8, new SplitMix(1));
        Network stored = read(Trainer.bytes(network));

        assertThat(stored.third).isDeepEqualTo(network.third);
        assertThat(stored.first[5]).containsExactly(network.first[5], within(0.06f / 100));
        assertThat(stored.second[5]).containsExactly(network.second[5], within(0.25f / 100));
    }

    @Test
    void theShippedWeightsFitTheFeaturesAndTheirLimit() throws IOException {
        long bytes = 0;
        for (GoStopRules rules : List.of(GoStopRules.matgo(), GoStopRules.goStop())) {
            assertThat(Weights.forPlayers(rules.players()).first.length)
                    .isEqualTo(Learner.untrained(rules, 1, new SplitMix(0)).first.length);
            bytes += Files.size(Path.of("src/main/resources/io/github/hwatu/bot", rules.game() + ".weights"));
        }
        assertThat(bytes).isLessThanOrEqualTo(600_000);
    }
}
