package io.github.hwatu.game;

/** Where an options screen lists a {@link Setting}. More may come: keep a default branch. */
public enum SettingGroup implements Kind {
    /** The deck, the deal, and who plays or leads. */
    DEAL("패 돌리기", "The deal"),
    /** What a player may do, and what a turn brings about. */
    PLAY("치기", "Play"),
    /** What scores, and how much. */
    POINTS("점수", "Points"),
    /** What multiplies a bill, and who pays it. */
    FACTORS("배수와 박", "Factors");

    private final String korean;
    private final String english;

    SettingGroup(String korean, String english) {
        this.korean = korean;
        this.english = english;
    }

    /** Returns the group's heading in Korean. */
    public String koreanTitle() {
        return korean;
    }

    /** Returns the group's heading in English. */
    public String englishTitle() {
        return english;
    }
}
