/**
 * 뽕, the shedding game for two to eight: its rules, scoring, rounds, positions and matches.
 *
 * <pre>{@code
 * System.out.println(PpongHand.parse("3 3 3 4 4").sum());   // 8
 *
 * PpongRules rules = PpongRules.forPlayers(6);
 * PpongRound round = PpongRound.deal(rules, rules.deck().shuffled(42L));
 * round = round.apply(0, PpongMove.draw());
 * System.out.println(round.viewFor(0).hand().size());       // 6
 * }</pre>
 */
@NullMarked
package io.github.hwatu.ppong;

import org.jspecify.annotations.NullMarked;
