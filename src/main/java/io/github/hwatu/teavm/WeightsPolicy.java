package io.github.hwatu.teavm;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/**
 * TeaVM leaves out every resource that it is not told of. This tells it of the weights, in a program that uses the
 * learned opponents.
 */
public final class WeightsPolicy implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return classes.contains("io.github.hwatu.bot.network.Weights")
                ? new String[] {
                    "io/github/hwatu/bot/network/matgo.weights", "io/github/hwatu/bot/network/gostop.weights"
                }
                : new String[0];
    }
}
