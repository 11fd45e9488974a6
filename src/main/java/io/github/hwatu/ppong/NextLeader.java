package io.github.hwatu.ppong;

/** Who leads the next round. The first constant is standard. */
public enum NextLeader {
    /** The seat with the lowest score. */
    LOWEST,
    /** The seat with the highest score. */
    HIGHEST,
    /** The seat after the leader. */
    NEXT
}
