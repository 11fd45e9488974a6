/**
 * The settings and presets of 맞고, 고스톱 and 광팔기.
 *
 * <pre>{@code
 * GoStopRules rules = GoStopRules.matgo().withPibakLimit(6).with("gwangbak", "off");
 * System.out.println(rules.changes());   // {pibak-limit=6, gwangbak=off}
 * }</pre>
 */
@NullMarked
package io.github.hwatu.gostop.rules;

import org.jspecify.annotations.NullMarked;
