package io.github.hwatu.text.lines;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with the lines of any stored text. */
public final class LineFaults {
    public static final Fault NOT_TEXT = new Fault(
            "not-text",
            "the line has bytes that are not text; save the file as UTF-8, or name its encoding",
            "글자로 읽을 수 없는 내용이 들어 있습니다. 파일을 UTF-8로 저장하거나 인코딩을 지정하세요");
    public static final Fault LINE_MISSHAPEN = new Fault(
            "line-misshapen", "{0} is not a whole line; write it as in \"{1}\"", "{0:은} 온전한 줄이 아닙니다. \"{1}\"처럼 적으세요");
    public static final Fault NUMBER_EXPECTED = new Fault(
            "number-expected",
            "{0} must be a number from {1} to {2}, but is {3}",
            "{0}에는 {1}부터 {2}까지의 수를 적어야 하는데 {3:이} 적혀 있습니다");
    public static final Fault COUNT_EXPECTED = new Fault(
            "count-expected", "{0} must be a number from {1} up, but is {2}", "{0}에는 {1} 이상의 수를 적어야 하는데 {2:이} 적혀 있습니다");
    public static final Fault WORD_UNKNOWN =
            new Fault("word-unknown", "{0} is not one of {1}", "{0:은} 여기에 쓸 수 없습니다. 쓸 수 있는 말: \"{1}\"");
    public static final Fault VERSION_TOO_NEW = new Fault(
            "version-too-new",
            "this is format version {0}, and this release reads only versions 1 to 3; use a newer hwatu-rules",
            "형식 버전이 {0}인데, 이 프로그램은 버전 3까지만 읽습니다. 새 버전을 쓰세요");
    public static final Fault KEY_UNKNOWN = new Fault(
            "key-unknown",
            "{0} is no key of this kind of record (a move starts with its seat, as in \"0 stop\"){1}",
            "{0:은} 이 기록에 없는 항목입니다(수는 \"0 stop\"처럼 자리 번호부터 적습니다){1}");
    public static final Fault KEY_REPEATED = new Fault(
            "key-repeated",
            "{0} was given on line {1} already; remove one, or start a new record with \"hwatu 1\"",
            "\"{0}\" 항목은 {1}번째 줄에 이미 있습니다. 하나를 지우거나, \"hwatu 1\" 줄로 새 기록을 시작하세요");
    public static final Fault KEY_MISSING =
            new Fault("key-missing", "this record has no {0} line; add one", "이 기록에는 \"{0}\" 줄이 없습니다. 그 줄을 넣으세요");
    public static final Fault SEAT_REPEATED = new Fault(
            "seat-repeated",
            "{0} was given on line {1} already; remove one, or correct its seat",
            "\"{0}\" 항목은 {1}번째 줄에 이미 있습니다. 하나를 지우거나 자리 번호를 고치세요");
    public static final Fault HAND_MISSING = new Fault(
            "hand-missing",
            "this record has no \"hand {0}\" line; add one",
            "이 기록에는 {0}번의 손패를 적은 \"hand {0}\" 줄이 없습니다. 그 줄을 넣으세요");
    public static final Fault WRONG_NUMBER_OF_CARDS = new Fault(
            "wrong-number-of-cards", "{0} has {1} cards, and needs {2}{3}", "\"{0}\" 줄의 패가 {1}장인데 {2}장이어야 합니다{3}");
    public static final Fault RECORD_TOO_LONG = new Fault(
            "record-too-long",
            "the record that starts on line {0} is longer than the limit of 10,000 lines",
            "{0}번째 줄에서 시작한 기록이 한도인 10,000줄을 넘습니다");
    public static final Fault RECORD_CUT_SHORT = new Fault(
            "record-cut-short",
            "the text that starts on line {0} does not close with the line \"end\"; was the file cut short?",
            "{0}번째 줄에서 시작한 기록이 \"end\" 줄 없이 끝납니다. 파일이 중간에 잘리지 않았나요?");
    public static final Fault TOO_MANY_TAGS = new Fault(
            "too-many-tags",
            "the record would pass the limit of 10,000 lines; it has too many tags",
            "메모가 너무 많아서 기록이 한도인 10,000줄을 넘습니다");
    public static final Fault OUTSIDE_RECORD = new Fault(
            "outside-record",
            "{0} is outside any record; a record starts with \"hwatu 1\"",
            "{0:은} 어느 기록에도 속하지 않습니다. 기록은 \"hwatu 1\" 줄로 시작합니다");

    public static final Phrase THE_VERSION = new Phrase("the format's version", "형식 버전");
    public static final Phrase THE_VALUE_OF = new Phrase("{0}", "\"{0}\" 항목");
    public static final Phrase UNNAMED_CARDS = new Phrase("; no line has {0}", ". 어느 줄에도 없는 패: {0}");
    public static final Fault RECORD_TOO_WORDY = new Fault(
            "record-too-wordy",
            "the record that starts on line {0} has far more words than any round needs",
            "{0}번째 줄에서 시작한 기록에는 어느 판에도 필요 없을 만큼 말이 많습니다");
    public static final Fault REST_NOT_READ = new Fault(
            "rest-not-read",
            "no record starts within 40 million characters of the last fault, so the rest was not read",
            "앞의 잘못 뒤로 4천만 자를 읽어도 새 기록이 나오지 않아 나머지는 읽지 않았습니다");
    public static final Fault SEAL_MISSING = new Fault(
            "seal-missing",
            "the sealed text that starts on line {0} does not end with its checksum; was the file cut short?",
            "{0}번째 줄에서 시작한 봉인된 기록이 \"checksum\" 줄 없이 끝납니다. 파일이 중간에 잘리지 않았나요?");
    public static final Fault SEAL_BROKEN = new Fault(
            "seal-broken",
            "the checksum is not that of the sealed text that starts on line {0}; the file was changed or cut short",
            "{0}번째 줄에서 시작한 봉인된 기록이 \"checksum\" 줄과 맞지 않습니다. 파일이 바뀌었거나 잘렸습니다");

    private LineFaults() {}
}
