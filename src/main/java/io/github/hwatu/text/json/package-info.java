/** Writing and reading JSON. It knows no game. Not exported. */
@NullMarked
package io.github.hwatu.text.json;

import org.jspecify.annotations.NullMarked;
