/**
 * The cards of a 화투 deck, sets and sequences of them, and their text form.
 *
 * <pre>{@code
 * CardSet pile = CardSet.parse("1G 8월열끗 똥쌍피");
 * System.out.println(pile.intersection(CardSet.ofKind(CardKind.GWANG)));   // 1G
 * System.out.println(Card.parse("9Y").englishName());                      // chrysanthemum cup
 * Deck deck = Deck.withJokers().shuffled(new java.security.SecureRandom());
 * }</pre>
 */
@NullMarked
package io.github.hwatu.card;

import org.jspecify.annotations.NullMarked;
