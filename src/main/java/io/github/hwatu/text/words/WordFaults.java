package io.github.hwatu.text.words;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with the way in which words are asked for. */
final class WordFaults {
    static final Fault NAMES_DO_NOT_FIT = new Fault(
            "names-do-not-fit",
            "the wording is for a table of {0}, and this is of a table of {1}; give a name for each seat, and in gwangpalgi pass the whole table's value and not its play()",
            "{0}명의 판에 맞춘 이름인데 이것은 {1}명의 판입니다. 자리마다 이름을 하나씩 주고, 광팔기에서는 \"play()\"가 아니라 판 전체의 값을 넘기세요");

    static final Phrase THE_COINS_NAME = new Phrase("the name of the coins", "돈의 이름");

    private WordFaults() {}
}
