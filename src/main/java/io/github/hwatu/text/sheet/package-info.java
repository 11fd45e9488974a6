/** Reads a score sheet as a person types it. Not exported. */
@NullMarked
package io.github.hwatu.text.sheet;

import org.jspecify.annotations.NullMarked;
