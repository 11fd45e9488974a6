/**
 * The rules of both games, each as a property whose name says what always holds.
 *
 * <p>A test class takes its values from the {@code Arbitrary…} interfaces that it implements. They are real cards,
 * piles, wins, floors, turns, hands, house rules and rounds, so a failure shrinks to a few cards and the settings that
 * it needs. A property holds under the standard rules unless it is given a house or a table. {@code -Dseed=2} tries
 * other values.
 */
package io.github.hwatu.invariants;
