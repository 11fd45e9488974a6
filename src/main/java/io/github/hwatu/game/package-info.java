/**
 * What the games share, so that one loop can host any of them: rounds, views, events, refusals, matches and house
 * rules.
 *
 * <pre>{@code
 * Round<?> round = GoStopRound.deal(GoStopRules.matgo(), GoStopRules.matgo().deck().shuffled(42L));
 * while (!round.isOver()) {
 *     round = round.applyDefault();                      // as if every clock ran out
 * }
 * System.out.println(round.result().orElseThrow().figures().size());   // 2
 * }</pre>
 *
 * <p>Later releases may add constants to the enums of kinds and codes, and methods to these interfaces. Keep a default
 * branch when you switch, and leave implementing them to the library.
 */
@NullMarked
package io.github.hwatu.game;

import org.jspecify.annotations.NullMarked;
