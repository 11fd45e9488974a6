package io.github.hwatu.internal;

/** The faults of numbers, names and lines, which every package can meet. */
public final class Faults {
    public static final Fault OUT_OF_RANGE =
            new Fault("out-of-range", "{0} must be from {1} to {2}, but is {3}", "{0:은} {1}부터 {2}까지여야 하는데 {3}입니다");
    public static final Fault NEGATIVE =
            new Fault("negative", "{0} must not be negative, but is {1}", "{0:은} 음수일 수 없는데 {1}입니다");
    public static final Fault ENTRY_WRONG_SCORES = new Fault(
            "entry-wrong-scores",
            "the sheet has {0} players, but the round has {1} scores",
            "사람은 {0}명인데 이 판의 점수는 {1}개입니다");
    public static final Fault GAINS_DO_NOT_CANCEL = new Fault(
            "gains-do-not-cancel",
            "the gains and losses of a round must add up to 0, and these come to {0}",
            "한 판에서 딴 돈과 잃은 돈을 더하면 0이어야 하는데 {0}입니다");
    public static final Fault AMOUNT_TOO_LARGE =
            new Fault("amount-too-large", "the amount {0} is too large to count", "금액이 너무 커서 셀 수 없습니다({0})");
    public static final Fault BAD_NAME = new Fault(
            "bad-name",
            "{0} must be 1 to {1} characters on one line, but is {2}",
            "{2:은} {0:으로} 쓸 수 없습니다. 한 줄에 1자부터 {1}자까지 적으세요");
    public static final Fault LINE_TOO_LONG = new Fault(
            "line-too-long", "the line is longer than the limit of 4,096 characters", "한 줄이 한도인 4,096자를 넘습니다");

    public static final Phrase THE_SEAT = new Phrase("the seat", "자리 번호");
    public static final Phrase THE_LEADER = new Phrase("the leader", "선의 자리 번호");
    public static final Phrase THE_STEP = new Phrase("the step", "진행 번호");
    public static final Phrase THE_MONTH = new Phrase("the month", "달");
    public static final Phrase THE_PLAYERS = new Phrase("the number of players", "사람 수");
    public static final Phrase DID_YOU_MEAN = new Phrase("; did you mean {0}?", ". 혹시 \"{0}\"인가요?");

    private Faults() {}
}
