/** The {@code hwatu} command. It is not exported, and uses only what the library exports. */
@NullMarked
package io.github.hwatu.cli;

import org.jspecify.annotations.NullMarked;
