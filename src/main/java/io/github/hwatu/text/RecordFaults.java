package io.github.hwatu.text;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a record, a match or a commitment as a whole. */
final class RecordFaults {
    static final Fault RECORD_MISSING = new Fault(
            "record-missing", "there is no record; one starts with \"hwatu 1\"", "기록이 없습니다. 기록은 \"hwatu 1\" 줄로 시작합니다");
    static final Fault RECORD_IS_MATCH = new Fault(
            "record-is-match",
            "this is a match, not one round; read it with Records.readMatch",
            "한 판의 기록이 아니라 여러 판을 이어 친 기록입니다");
    static final Fault RECORD_NOT_ALONE = new Fault(
            "record-not-alone",
            "a second record starts here; read several with a RecordReader",
            "기록이 하나여야 하는데 여기서 둘째 기록이 시작됩니다");
    static final Fault RECORD_OF_OTHER_GAME =
            new Fault("record-of-other-game", "this is a round of {0}, not of {1}", "{1:이} 아니라 {0}의 기록입니다");
    static final Fault MATCH_OF_OTHER_GAME =
            new Fault("match-of-other-game", "this is a match of {0}, not of {1}", "{1:이} 아니라 {0:을} 이어 친 기록입니다");
    static final Fault MATCH_HEADING_HAS_MOVES = new Fault(
            "match-heading-has-moves",
            "a match's heading has no moves; start the round's record with \"hwatu 1\"",
            "머리말에는 수를 적을 수 없습니다. 판의 기록은 \"hwatu 1\" 줄로 시작하세요");
    static final Fault MATCH_CUT_SHORT = new Fault(
            "match-cut-short",
            "the match lacks the last {0} of its {1} rounds; was the file cut short?",
            "모두 {1}판 가운데 마지막 {0}판이 없습니다. 파일이 중간에 잘리지 않았나요?");
    static final Fault MATCH_TOO_LONG = new Fault(
            "match-too-long",
            "the match's heading counts {0} rounds, and this is one more",
            "머리말에는 {0}판이라고 적혀 있는데 기록이 더 있습니다");
    static final Fault FIGURE_NO_NUMBER = new Fault("figure-no-number", "{0} is no whole number", "{0:은} 정수가 아닙니다");
    static final Fault RECORD_WRONG_PURSES = new Fault(
            "record-wrong-purses", "the table has {0} seats, but there are {1} purses", "자리는 {0}개인데 밑천은 {1}개입니다");
    static final Fault STAKES_IN_THIS_GAME =
            new Fault("stakes-in-this-game", "a round of {0} has no stakes", "{0}에는 점당 금액이 없습니다");
    static final Fault RECORD_OF_OTHER_DEAL = new Fault(
            "record-of-other-deal",
            "this record's purses or salt belong to another deal; make a new record for each round",
            "이 기록의 밑천이나 솔트는 다른 판의 것입니다. 판마다 기록을 새로 만드세요");
    static final Fault TAG_WITHOUT_KEY = new Fault(
            "tag-without-key",
            "a tag needs a key, as in \"tag table Seollal night\"",
            "메모에는 \"tag 장소 설날 밤\"처럼 이름이 있어야 합니다");
    static final Fault TAG_TOO_LONG = new Fault(
            "tag-too-long",
            "the tag {0} can't be written: the line is longer than the limit of 4,096 characters",
            "메모 {0:은} 한 줄의 한도인 4,096자를 넘어서 기록할 수 없습니다");
    static final Fault SALT_MISSHAPEN = new Fault(
            "salt-misshapen",
            "a salt must be an even number of 32 to 128 hex digits; copy it whole",
            "솔트는 16진수 32자리부터 128자리까지의 짝수 자리여야 합니다. 빠짐없이 옮겨 적으세요");
    static final Fault COMMITMENT_MISSHAPEN = new Fault(
            "commitment-misshapen",
            "a commitment must be 64 hex digits; copy it whole",
            "해시는 16진수 64자리여야 합니다. 빠짐없이 옮겨 적으세요");

    static final Phrase MATGO_OR_GOSTOP = new Phrase("matgo or gostop", "맞고나 고스톱");
    static final Fault TITLE_LIKE_A_LINE = new Fault(
            "title-like-a-line",
            "{0} looks like a line of the record, but stands above its \"hwatu\" line, and was left out as a title",
            "{0:은} 기록에 들어갈 줄로 보이지만 \"hwatu\" 줄보다 위에 있어서 제목으로 보고 뺐습니다");

    static final Fault WRONG_RESULT =
            new Fault("wrong-result", "The record's result is \"{0}\", but {1}.", "기록의 결과는 \"{0}\"인데, {1}.");
    static final Phrase THE_MOVES_GIVE = new Phrase("the moves give \"{0}\"", "다시 쳐 보면 \"{0}\"입니다");
    static final Phrase THE_MOVES_DO_NOT_END = new Phrase("the moves do not end the round", "판이 아직 끝나지 않았습니다");
    static final Fault TEXT_GIVEN_TWICE =
            new Fault("text-given-twice", "seat {0} has added its text to this deal already", "{0}번은 이번 판의 글을 이미 냈습니다");
    static final Phrase THE_LENGTH_OF_THE_TEXT = new Phrase("the length of the text", "글의 길이");

    static final Phrase THE_CHANCE = new Phrase("the chance", "확률");

    private RecordFaults() {}
}
