/**
 * Teaches Jackson 2 and Jackson 3 the values of hwatu-rules. Each finds its own module by its own discovery.
 *
 * <p>A value is written as the library's JSON schema says, and a record as its summary. A value is read if that needs
 * no rules. If its JSON is wrong, the cause of Jackson's exception is a
 * {@link io.github.hwatu.card.HwatuFormatException}. A value that holds secrets, such as a round or a room, is refused
 * with a message that says what to send or store.
 */
@NullMarked
package io.github.hwatu.jackson;

import org.jspecify.annotations.NullMarked;
