/**
 * Points and bills of 맞고 and 고스톱, with no round needed.
 *
 * <pre>{@code
 * ScoreCalculator calculator = ScoreCalculator.of(GoStopRules.matgo());
 * CardSet pile = CardSet.parse("1G 3G 8G 2Y 4Y 8Y 11S 12S 1P 2P 3P 4P 5P 6P 7P");
 * Bill bill = calculator.bill(Win.of(pile, CardSet.parse("1Q 2Q 3Q 4Q 5Q 6Q")).withNagari(1));
 * System.out.println(bill.payments().get(0).points());        // 80
 * System.out.println(bill.withStakes(Stakes.of(100)).coinsPaid());   // 8000
 * }</pre>
 */
@NullMarked
package io.github.hwatu.gostop.score;

import org.jspecify.annotations.NullMarked;
