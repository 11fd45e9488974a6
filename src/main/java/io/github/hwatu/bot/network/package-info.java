/**
 * The small network that values a table of 맞고 or 고스톱. An {@link io.github.hwatu.bot.network.Appraiser} takes a
 * {@link io.github.hwatu.bot.network.Sight}, turns it into features, and runs those through the weights. Not exported.
 */
@NullMarked
package io.github.hwatu.bot.network;

import org.jspecify.annotations.NullMarked;
