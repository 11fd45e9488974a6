/**
 * What the commands share: the terminal, their arguments, their faults, and how they show cards and reviews. Not
 * exported.
 */
@NullMarked
package io.github.hwatu.cli.support;

import org.jspecify.annotations.NullMarked;
