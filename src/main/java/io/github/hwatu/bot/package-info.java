/**
 * Practice opponents, hints and reviews, and the tools to write and measure your own. Everything here works from a view
 * alone, so none of it can cheat.
 *
 * <pre>{@code
 * GoStopRules rules = GoStopRules.matgo();
 * GoStopRound round = GoStopRound.deal(rules, rules.deck().shuffled(42L));
 * GoStopMove move = GoStopBots.expert(7L).choose(round.viewFor(0));
 * System.out.println(round.check(0, move).isPresent());   // false
 * }</pre>
 */
@NullMarked
package io.github.hwatu.bot;

import org.jspecify.annotations.NullMarked;
