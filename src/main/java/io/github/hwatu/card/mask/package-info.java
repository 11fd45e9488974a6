/** Sets of cards as bare bits, for the code that must be fast. Not exported. */
@NullMarked
package io.github.hwatu.card.mask;

import org.jspecify.annotations.NullMarked;
