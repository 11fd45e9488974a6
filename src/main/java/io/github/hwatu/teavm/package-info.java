/**
 * What TeaVM's compiler needs: the names of the weights, and substitutes for what its class library lacks. No other
 * runtime loads it.
 */
@NullMarked
package io.github.hwatu.teavm;

import org.jspecify.annotations.NullMarked;
