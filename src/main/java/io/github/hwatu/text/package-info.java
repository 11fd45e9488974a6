/**
 * Everything as text: records to store, JSON to send, commitments to a deal, typed score sheets, and wording in Korean
 * and English.
 *
 * <pre>{@code
 * GoStopRules rules = GoStopRules.matgo();
 * GoStopRound round = GoStopRound.deal(rules, rules.deck().shuffled(42L));
 * String saved = Records.write(round);                          // for the host: it has every card
 * System.out.println(Records.readGoStop(saved).equals(round));  // true
 * String forSeatOne = Json.of(round.viewFor(1));                // for that player
 * }</pre>
 *
 * <p>Every reader is safe on untrusted text, and throws {@link io.github.hwatu.card.HwatuFormatException} alone.
 */
@NullMarked
package io.github.hwatu.text;

import org.jspecify.annotations.NullMarked;
