package io.github.hwatu.gostop.score;

import io.github.hwatu.game.Kind;

/** What multiplies a share. More may come: keep a default branch. */
public enum FactorKind implements Kind {
    /** Calls of 고, as {@code go-doubling} says. The count is the winner's calls. */
    GO,
    /** 흔들기. The count is how many the winner made. */
    SHAKE,
    /** 폭탄. The count is how many the winner made. */
    BOMB,
    /** 멍따. The count is the winner's 열끗. */
    MEONGTTA,
    /** 멍박: 멍따 where it falls only on a loser with no 열끗. The count is the winner's 열끗. */
    MEONGBAK,
    /** 피박. The count is the loser's 피. */
    PIBAK,
    /** 광박. The count is the winner's 광. */
    GWANGBAK,
    /** 나가리. The count is how many rounds in a row before this one had no winner. */
    NAGARI,
    /** A factor that the host named. */
    HOST,
    /** 고박, where it doubles a share. For 독박, see {@link Payment#dokbak()}. */
    GOBAK,
    /** Times 0, for a loser with no cards, where the rules spare them. */
    EMPTY_PILE,
    /** 역고: the winner called 고 after a loser had. */
    YEOKGO,
    /** 띠박. The count is the winner's 띠. */
    TTIBAK,
    /** 밀기. The count is how many pushes stand. */
    PUSH,
    /** A mission. The count is how many of its cards the winner holds. */
    MISSION,
    /** One of the table's own sets. The factor has its name and its cards. */
    OWN_SET
}
