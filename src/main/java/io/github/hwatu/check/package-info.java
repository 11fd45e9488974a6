/** Argument checks, which throw the exceptions of {@code card} and so come after it. Not exported. */
@NullMarked
package io.github.hwatu.check;

import org.jspecify.annotations.NullMarked;
