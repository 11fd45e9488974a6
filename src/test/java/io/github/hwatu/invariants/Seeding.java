package io.github.hwatu.invariants;

import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Gives each property that names no seed the one of {@code -Dseed}, which is 1 unless it is set. It also turns off
 * jqwik's fixed edge cases. Piles and houses have too many of those to list, and the random values often include the
 * empty and the full ones anyway.
 */
public final class Seeding implements AroundPropertyHook {
    /** jqwik takes only numbers, so any other text stands for its hash. */
    private static String seed() {
        String given = System.getProperty("seed", "1");
        return given.matches("-?[0-9]{1,18}") ? given : String.valueOf(given.hashCode());
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        if (context.attributes().seed().isEmpty()) {
            context.attributes().setSeed(seed());
            context.attributes().setEdgeCases(EdgeCasesMode.NONE);
        }
        return property.execute();
    }
}
