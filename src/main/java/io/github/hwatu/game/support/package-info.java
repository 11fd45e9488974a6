/** The machinery behind settings, moves, rounds and matches that is the same in every game. Not exported. */
@NullMarked
package io.github.hwatu.game.support;

import org.jspecify.annotations.NullMarked;
