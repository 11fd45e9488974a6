package io.github.hwatu.ppong;

/** When going out by a claim costs the discarder. The first constant is standard. */
public enum BagajiRule {
    /** Only while the claimer has a 바가지 declared. */
    DECLARED,
    /** Always; nobody declares. */
    AUTOMATIC
}
