/** Helpers that know nothing of cards: text, the seeded generator and a persistent list. Not exported. */
@NullMarked
package io.github.hwatu.internal;

import org.jspecify.annotations.NullMarked;
