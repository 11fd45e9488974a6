/**
 * Refereeing 맞고 and 고스톱: rounds, their moves, events and views, positions, matches and 광팔기.
 *
 * <pre>{@code
 * GoStopRules rules = GoStopRules.matgo();
 * GoStopRound round = GoStopRound.deal(rules, rules.deck().shuffled(42L));
 * while (!round.isOver()) {
 *     int seat = round.seatToMove();
 *     round = round.apply(seat, round.viewFor(seat).legalMoves().get(0));
 * }
 * System.out.println(round.result().orElseThrow());   // nagari 0 0
 * }</pre>
 *
 * <p>A server that keeps its own cards starts its rounds with {@link io.github.hwatu.gostop.play.GoStopRound#dealt}.
 */
@NullMarked
package io.github.hwatu.gostop.play;

import org.jspecify.annotations.NullMarked;
