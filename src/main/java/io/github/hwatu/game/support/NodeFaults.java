package io.github.hwatu.game.support;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a {@link Node}. Each sentence follows the path to that node. */
public final class NodeFaults {
    public static final Fault JSON_KEY_MISSING = new Fault("json-key-missing", "this key is missing", "이 키가 빠졌습니다");
    public static final Fault JSON_WRONG_TYPE = new Fault("json-wrong-type", "it must be {0}", "{0} 값이 와야 합니다");
    public static final Fault JSON_WRONG_VALUE = new Fault(
            "json-wrong-value",
            "it is {0}, but the rest of the value makes it {1}",
            "{0:으로} 적혀 있는데, 나머지와 맞으려면 {1}이어야 합니다");
    public static final Fault JSON_WRONG_LENGTH =
            new Fault("json-wrong-length", "its length is {0}, and must be {1}", "항목이 {0}개인데 {1}개여야 합니다");
    public static final Fault JSON_NO_CARD =
            new Fault("json-no-card", "{0} is not the code of a card", "{0:은} 패의 기호가 아닙니다");
    public static final Fault JSON_DOES_NOT_FIT = new Fault(
            "json-does-not-fit", "it does not fit the rules and the rest of the value", "규칙이나 나머지 내용과 맞지 않습니다");
    public static final Fault JSON_KEY_UNKNOWN = new Fault(
            "json-key-unknown", "there is no such key; the keys here are {0}", "이런 키는 없습니다. 여기에 쓸 수 있는 키: {0}");
    public static final Fault JSON_KEY_REPEATED =
            new Fault("json-key-repeated", "this key comes twice", "이 키가 두 번 나옵니다");
    public static final Fault JSON_KEY_OF_OTHER_KIND = new Fault(
            "json-key-of-other-kind",
            "this key does not go with the kind {0}, only with {1}",
            "이 키는 종류가 {0}일 때는 쓸 수 없고, {1}일 때만 씁니다");
    public static final Fault JSON_WORD_UNKNOWN =
            new Fault("json-word-unknown", "{0} is not one of {1}", "{0:은} 쓸 수 없습니다. {1} 가운데 하나를 적으세요");
    public static final Fault LIBRARY_TOO_OLD = new Fault(
            "library-too-old",
            "{0} is unknown here: this library is too old for the sender, and needs an upgrade",
            "{0:은} 모르는 값입니다. 보낸 쪽보다 이 라이브러리가 오래되었으니 새 버전으로 올리세요");
    public static final Phrase THE_NUMBER = new Phrase("the number", "수");

    private NodeFaults() {}
}
