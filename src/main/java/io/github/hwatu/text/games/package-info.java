/** For each game one format: its start and its match as lines, its JSON and its wording. Not exported. */
@NullMarked
package io.github.hwatu.text.games;

import org.jspecify.annotations.NullMarked;
