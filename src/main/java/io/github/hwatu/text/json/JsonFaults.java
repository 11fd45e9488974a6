package io.github.hwatu.text.json;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a text that should be JSON. */
final class JsonFaults {
    static final Fault JSON_MALFORMED = new Fault(
            "json-malformed",
            "this is not JSON: character {0} should be {1}",
            "JSON 형식이 아닙니다. {0}번째 글자에는 {1:이} 와야 합니다");
    static final Fault JSON_TOO_LONG =
            new Fault("json-too-long", "the JSON is longer than {0} characters", "JSON이 {0}자를 넘습니다");
    static final Fault JSON_TOO_DEEP = new Fault(
            "json-too-deep", "the JSON nests more than {0} deep at character {1}", "JSON이 {1}번째 글자에서 {0}겹 넘게 중첩됩니다");
    static final Phrase A_VALUE = new Phrase("the start of a value", "값");
    static final Phrase A_KEY = new Phrase("the quote of a key", "키의 따옴표");
    static final Phrase A_COLON = new Phrase("a colon", "콜론");
    static final Phrase A_COMMA = new Phrase("a comma or a closing bracket", "쉼표나 닫는 괄호");
    static final Phrase A_DIGIT = new Phrase("a digit", "숫자");
    static final Phrase AN_ESCAPE = new Phrase("part of an escape", "이스케이프 문자");
    static final Phrase A_CLOSING_QUOTE = new Phrase("a closing quote or a printable character", "닫는 따옴표나 보이는 글자");
    static final Phrase THE_END = new Phrase("the end of the text", "글의 끝");
    static final Phrase AN_OBJECT = new Phrase("an object", "객체");
    static final Phrase AN_ARRAY = new Phrase("an array", "배열");
    static final Phrase A_STRING = new Phrase("a string", "문자열");
    static final Phrase A_WHOLE_NUMBER = new Phrase("a whole number that fits in 64 bits", "64비트에 들어가는 정수");
    static final Phrase A_FLAG = new Phrase("true or false", "참이나 거짓");
    static final Phrase NOTHING = new Phrase("null", "빈 값");

    private JsonFaults() {}
}
