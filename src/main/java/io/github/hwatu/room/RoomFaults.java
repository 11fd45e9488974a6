package io.github.hwatu.room;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a room's settings, with a host's input, or with a journal. */
final class RoomFaults {
    static final Fault PURSE_EMPTY = new Fault(
            "purse-empty",
            "the purse of seat {0} is empty; set it before the next deal",
            "{0}번의 밑천이 없습니다. 패를 돌리기 전에 밑천을 채우세요");
    static final Fault PERSON_AWAY = new Fault(
            "person-away",
            "the person in seat {0} is away; wait until they come back, or give the seat to a bot",
            "{0}번이 자리를 비웠습니다. 돌아올 때까지 기다리거나 그 자리를 봇에게 맡기세요");

    static final Fault PERSON_LEAVING = new Fault(
            "person-leaving",
            "the player in seat {0} has booked their leaving; change the table before the next deal",
            "{0}번이 나가기를 예약했습니다. 패를 돌리기 전에 자리를 정리하세요");
    static final Fault NO_SUCH_OCCUPANT = new Fault(
            "no-such-occupant",
            "nobody at this table has the id {0}; they may have left, or it may be the number of a seat",
            "이 판에는 번호가 {0}인 사람이 없습니다. 이미 나갔거나, 자리 번호를 넣었을 수 있습니다");
    static final Fault SEATS_DO_NOT_FIT = new Fault(
            "seats-do-not-fit", "the rules are for {0} seats, and {1} are given", "규칙은 {0}명이 치는 것인데 자리는 {1}개입니다");
    static final Fault SEATED_TWICE = new Fault(
            "seated-twice", "the occupant of seat {0} is given two new seats", "{0}번 자리의 사람에게 새 자리를 두 개 주었습니다");
    static final Fault NAME_MISFIT =
            new Fault("name-misfit", "a name must be one line of at most {0} characters", "이름은 {0}자 이하의 한 줄이어야 합니다");
    static final Fault PURSES_TOO_LARGE = new Fault(
            "purses-too-large",
            "the purses of one table may come to {0} coins at most",
            "한 판의 밑천은 모두 합쳐 {0}원을 넘을 수 없습니다");
    static final Fault QUESTION_WITHOUT_TIME = new Fault(
            "question-without-time",
            "{0} can't have a time of its own; these can: {1}",
            "{0}에는 시간을 따로 정할 수 없습니다. 정할 수 있는 것: {1}");
    static final Fault ROOM_WITHOUT_COINS = new Fault(
            "room-without-coins",
            "a room of {0} keeps scores, and has no stakes or purses",
            "{0:은} 점수만 세는 게임이어서 점당 금액과 밑천이 없습니다");
    static final Fault TEXT_NOT_WANTED =
            new Fault("text-not-wanted", "no deal is waiting for texts now", "지금은 글을 받는 때가 아닙니다");
    static final Fault TEXT_OF_A_BOT =
            new Fault("text-of-a-bot", "a bot has seat {0}, and a bot adds no text", "{0}번은 봇의 자리여서 글을 낼 수 없습니다");
    static final Fault DURATION_MISFIT = new Fault(
            "duration-misfit",
            "{0} must be whole milliseconds, from {1} ms to 365 days",
            "{0:은} {1}밀리초부터 365일까지, 밀리초 단위로 정해야 합니다");
    static final Fault JOURNAL_MISSING = new Fault(
            "journal-missing",
            "this is no journal of a room; one starts with \"hwatu journal 3\"",
            "방의 일지가 아닙니다. 일지는 \"hwatu journal 3\" 줄로 시작합니다");
    static final Fault JOURNAL_TOO_NEW = new Fault(
            "journal-too-new",
            "this journal is of version {0}, and this release reads only versions 1 to 3; use a newer hwatu-rules",
            "일지의 버전이 {0}인데, 이 프로그램은 버전 3까지만 읽습니다. 새 버전을 쓰세요");
    static final Fault JOURNAL_CUT = new Fault(
            "journal-cut",
            "the journal ends inside its heading; was the file cut short?",
            "일지가 머리말 중간에서 끝납니다. 파일이 잘리지 않았나요?");
    static final Fault JOURNAL_DAMAGED = new Fault(
            "journal-damaged",
            "the line does not fit its check: it was changed, or a line before it is missing; restore the journal from a backup",
            "이 줄이 검사값과 맞지 않습니다. 줄이 바뀌었거나 앞 줄이 빠졌으니, 백업에서 일지를 되살리세요");
    static final Fault JOURNAL_DOES_NOT_REPLAY = new Fault(
            "journal-does-not-replay",
            "a room can't have written this line after those before it",
            "앞의 줄들 뒤에 올 수 없는 줄입니다");
    static final Fault JOURNAL_TORN =
            new Fault("journal-torn", "the last line is not whole, and was dropped", "마지막 줄이 온전하지 않아서 버렸습니다");

    static final Fault ROUND_UNCOUNTABLE = new Fault(
            "round-uncountable",
            "round {0} is void, since its coins or the totals are too large to count; lower the stake, or set a limit",
            "{0}번째 판은 금액이나 합계가 너무 커서 셀 수 없으므로 무효입니다. 점당 금액을 낮추거나 상한을 두세요");
    static final Fault STAND_IN_FAILED = new Fault(
            "stand-in-failed",
            "the stand-in failed with {0}, so the room made the default move, or no claim",
            "대신 치는 봇에서 오류가 나서, 기본 수로 치거나 뽕을 넘겼습니다: {0}");

    static final Phrase THE_OPENING = new Phrase("the opening", "첫 기다림의 길이");
    static final Phrase THE_TIME_TO_ANSWER = new Phrase("the time to answer", "답할 시간");
    static final Phrase THE_TIME_TO_CLAIM = new Phrase("the time to claim", "뽕을 할 시간");
    static final Phrase THE_STAND_IN_DELAY = new Phrase("the stand-in's delay", "대신 치기까지의 시간");
    static final Phrase THE_GRACE = new Phrase("the grace", "유예 시간");
    static final Phrase THE_COINS_A_POINT = new Phrase("the coins a point", "점당 금액");
    static final Phrase THE_LIMIT = new Phrase("the limit", "상한");
    static final Phrase THE_MESSAGE_NUMBER = new Phrase("the message's number", "메시지 번호");
    static final Phrase THE_INPUT_NUMBER = new Phrase("the input's number", "입력 번호");

    private RoomFaults() {}

    static long within(Phrase what, long value, long min, long max) {
        Checks.require(value >= min && value <= max, () -> Faults.OUT_OF_RANGE.of(what, min, max, value));
        return value;
    }
}
