package io.github.hwatu.room;

import java.util.function.UnaryOperator;

/** One call on a room at a time, from a seat's client or else from the host. */
record Step(int sender, long time, UnaryOperator<Room> input) {}
