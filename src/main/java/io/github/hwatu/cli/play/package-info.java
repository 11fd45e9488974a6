/** {@code hwatu play}, in which a person practises against the opponents in a terminal. Not exported. */
@NullMarked
package io.github.hwatu.cli.play;

import org.jspecify.annotations.NullMarked;
