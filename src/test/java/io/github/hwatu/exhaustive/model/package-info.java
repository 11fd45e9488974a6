/**
 * A plain model of the standard rules, written from their text. It uses nothing but the JDK, so it shares no code with
 * the library, and it is meant to be read and not to be fast.
 */
package io.github.hwatu.exhaustive.model;
