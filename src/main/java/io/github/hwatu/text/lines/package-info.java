/** Bytes to lines to blocks, with their limits. It knows no game. Not exported. */
@NullMarked
package io.github.hwatu.text.lines;

import org.jspecify.annotations.NullMarked;
