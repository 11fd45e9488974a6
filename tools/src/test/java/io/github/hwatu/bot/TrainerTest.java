package io.github.hwatu.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.bot.network.Network;
import io.github.hwatu.bot.network.WeightsFile;
import io.github.hwatu.gostop.rules.GoStopRules;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrainerTest {
    private static byte[] weights(long seed, int rounds) {
        return WeightsFile.bytes(Trainer.train(GoStopRules.matgo(), seed, rounds, (network, done) -> {}));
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
        Network network = WeightsFile.read(weights);
        return new QuickBot(players -> network, Caps.none());
    }
}
