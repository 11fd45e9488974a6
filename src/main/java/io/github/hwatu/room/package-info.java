/**
 * A table over time, for a server: its clock, stand-ins, money, messages and journal. The host gives a
 * {@link io.github.hwatu.room.Room} each input with the time, stores what it says to store, and sends what it says to
 * send.
 *
 * <pre>{@code
 * Room room = Room.of(GoStopRules.matgo()).deal(new SecureRandom(), 0);
 * long first = room.occupants().get(0).id();
 * System.out.println(room.messagesOf(first, 0).get(0).kind());     // DEALT
 * System.out.println(Room.restore(room.journal()).equals(room));   // true
 * }</pre>
 */
@NullMarked
package io.github.hwatu.room;

import org.jspecify.annotations.NullMarked;
