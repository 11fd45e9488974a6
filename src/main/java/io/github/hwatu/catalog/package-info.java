/**
 * What each game is, for the services that take any game: its tables, how it is dealt, and what one round carries to
 * the next. It knows nothing of stored text. Not exported.
 */
@NullMarked
package io.github.hwatu.catalog;

import org.jspecify.annotations.NullMarked;
