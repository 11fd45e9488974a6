package io.github.hwatu.gostop.rules;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a table of 광팔기. */
final class RuleFaults {
    static final Fault GWANGPALGI_NEEDS_GOSTOP = new Fault(
            "gwangpalgi-needs-gostop",
            "gwangpalgi leads to a round of gostop, not of matgo",
            "광팔기 뒤에 치는 것은 맞고가 아니라 고스톱입니다");

    static final Phrase THE_PLAYERS = new Phrase("the number of players in gwangpalgi", "광팔기의 사람 수");

    private RuleFaults() {}
}
