/**
 * What a turn of 맞고 or 고스톱 earns. The referee pays by it, and the opponents ask it what a move would bring. Not
 * exported.
 */
@NullMarked
package io.github.hwatu.gostop.earnings;

import org.jspecify.annotations.NullMarked;
