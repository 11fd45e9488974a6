package io.github.hwatu.bot.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.SplitMix;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class WeightsFileTest {
    @Test
    void aStoredWeightIsWithinAHundredthOfItsRowsLargest() throws IOException {
        Network network = Learner.untrained(GoStopRules.goStop(), 8, new SplitMix(1));
        Network stored = WeightsFile.read(WeightsFile.bytes(network));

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
            bytes += Files.size(Path.of("src/main/resources/io/github/hwatu/bot/network", rules.game() + ".weights"));
        }
        assertThat(bytes).isLessThanOrEqualTo(600_000);
    }
}
