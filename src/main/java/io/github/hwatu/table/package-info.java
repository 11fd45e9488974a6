/**
 * The evening around the rounds: who leads first, the score sheet, and who pays whom at the end.
 *
 * <pre>{@code
 * ScoreSheet sheet = ScoreSheet.of(GoStopRules.goStop(), List.of("엄마", "아빠", "막내"))
 *         .withStakes(Stakes.of(100))
 *         .addNagari()
 *         .addWin("엄마", List.of("아빠", "막내"), Win.ofPoints(3).withPibak(0));
 * System.out.println(sheet.transfers());   // [아빠 → 엄마 1200, 막내 → 엄마 600]
 * }</pre>
 */
@NullMarked
package io.github.hwatu.table;

import org.jspecify.annotations.NullMarked;
