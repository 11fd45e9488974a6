/** What TeaVM's compiler asks of the library. No program loads it. */
@NullMarked
package io.github.hwatu.teavm;

import org.jspecify.annotations.NullMarked;
