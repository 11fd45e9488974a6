package io.github.hwatu.game.support;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a move's text, a setting, a deck or a match, in any game. */
public final class GameFaults {
    public static final Fault MOVE_MISSING =
            new Fault("move-missing", "the move is missing; write one of {0}", "수가 빠졌습니다. {0} 중 하나를 적으세요");
    public static final Fault MOVE_UNKNOWN =
            new Fault("move-unknown", "{0} is no move of this game{1}", "{0:은} 이 게임에 없는 수입니다{1}");
    public static final Fault MOVE_MISSHAPEN = new Fault(
            "move-misshapen", "{0} is not a whole move; write it as in \"{1}\"", "{0:은} 온전한 수가 아닙니다. \"{1}\"처럼 적으세요");
    public static final Fault RULE_UNKNOWN =
            new Fault("rule-unknown", "{0} is no rule of this game{1}", "{0:은} 이 게임에 없는 규칙입니다{1}");
    public static final Fault RULE_VALUE_UNKNOWN = new Fault(
            "rule-value-unknown",
            "{0} is no value of the rule {1}; choose from: {2}",
            "{0:은} {1} 규칙에 쓸 수 없는 값입니다. 쓸 수 있는 값: {2}");
    public static final Fault RULE_SET_TWICE =
            new Fault("rule-set-twice", "the rule {0} is set twice; remove one", "{0} 규칙을 두 번 정했습니다. 하나를 지우세요");
    public static final Fault CARD_NOT_IN_TABLE_DECK =
            new Fault("card-not-in-table-deck", "{0} is not in this table's deck", "{0:은} 이 판에서 쓰는 화투에 없습니다");
    public static final Fault CARD_IN_TWO_PLACES =
            new Fault("card-in-two-places", "{0} is in two places", "{0:이} 두 곳에 있습니다");

    public static final Fault CARD_TOO_OFTEN = new Fault(
            "card-too-often", "{0} is there more often than this table's deck has it", "{0:이} 이 판에서 쓰는 화투에 든 것보다 많습니다");
    public static final Fault CARD_MISSING = new Fault("card-missing", "the card {0} is missing", "{0:이} 빠졌습니다");
    public static final Fault CARDS_MISSING =
            new Fault("cards-missing", "{0} cards are missing, among them {1}", "{1} 등 패 {0}장이 빠졌습니다");
    public static final Fault MATCH_OTHER_RULES = new Fault(
            "match-other-rules", "the round's rules are not those of the match", "이 판의 게임이나 규칙이 앞에서 정한 것과 다릅니다");
    public static final Fault MATCH_ROUND_NOT_OVER =
            new Fault("match-round-not-over", "the round before this one is not over", "앞 판이 아직 끝나지 않았습니다");
    public static final Fault MATCH_OTHER_START = new Fault(
            "match-other-start",
            "the round's {0} is {1}, but the match makes it {2}",
            "이 판의 {0:이} {1}인데, 앞에서 이어지려면 {2:이} 되어야 합니다");
    public static final Fault EVENT_NOT_CUT = new Fault(
            "event-not-cut",
            "the event names hidden cards and was not cut for a viewer; write eventsFor(seat) or spectatorEvents() in"
                    + " place of events()",
            "숨겨진 패가 그대로 담긴 이벤트는 JSON으로 쓸 수 없습니다. \"events()\" 대신 \"eventsFor(seat)\" 또는 \"spectatorEvents()\"의 이벤트를 쓰세요");

    public static final Phrase LEADER = new Phrase("leader", "선");
    public static final Phrase FIRST_STEP = new Phrase("first step", "첫 진행 번호");
    public static final Phrase THE_MOVE_COUNT = new Phrase("the move count", "수의 순번");
    public static final Phrase THE_NAGARI_COUNT = new Phrase("the nagari count", "나가리 횟수");
    public static final Phrase THE_PURSE = new Phrase("the purse", "밑천");
    public static final Fault RULE_MISSHAPEN = new Fault(
            "rule-misshapen",
            "{0} needs two parts, a rule and its value, as in pibak-limit=6",
            "{0}에는 pibak-limit=6처럼 규칙의 이름과 값이 함께 있어야 합니다");
    public static final Phrase THE_MOVES_ARE = new Phrase("; its moves are {0}", ". 쓸 수 있는 수: {0}");
    public static final Phrase THE_PUSHES = new Phrase("the number of pushes", "민 횟수");
    public static final Fault TOO_MANY_PUSHES = new Fault(
            "too-many-pushes",
            "the pushes would come to {0}, and the rule push-limit allows {1}; raise that rule to allow more",
            "밀기가 {0}번이 되는데 push-limit 규칙은 {1}번까지만 허용합니다. 더 밀려면 그 규칙의 값을 올리세요");

    private GameFaults() {}
}
