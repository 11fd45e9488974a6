package io.github.hwatu.gostop.rules;

/** What a deal that gives 총통 to two or more players brings about. The first constant is standard. */
public enum TwoChongtong {
    /** They are asked one at a time, from the leader on. */
    ASKED,
    /** The round ends at once as 나가리. */
    NAGARI
}
