package io.github.hwatu.gostop.rules;

/** What a loser who called 고 pays. The first constant is standard. */
public enum GobakRule {
    /** Double in 맞고; both shares in 고스톱. */
    ON,
    /** Only their share. */
    OFF,
    /** As {@link #ON}, and in 고스톱 their own share doubles first. */
    DOUBLED
}
