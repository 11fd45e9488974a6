package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What a typed sheet is warned about. Each sentence says how the line was taken. */
final class SheetDoubts {
    static final Fault LINE_LEFT_OUT = new Fault("line-left-out", "{0} was not counted{1}", "{0:은} 계산에 넣지 않았습니다{1}");
    static final Fault COMMENT_LEFT_OUT =
            new Fault("comment-left-out", "{0} follows a #, and was not counted", "{0:은} # 뒤에 있어서 계산에 넣지 않았습니다");
    static final Fault LONG_LINE_LEFT_OUT =
            new Fault("long-line-left-out", "{0} has too many words, and was not counted", "{0:은} 너무 길어서 계산에 넣지 않았습니다");
    static final Fault WORDS_LEFT_OUT =
            new Fault("words-left-out", "the line was read without {0}", "이 줄은 {0:을} 빼고 읽었습니다");
    static final Fault GOSTOP_FOR_TWO = new Fault(
            "gostop-for-two",
            "gostop needs three players, so the sheet was read as matgo",
            "고스톱은 세 명이 쳐야 해서 맞고로 읽었습니다");
    static final Fault TITLE_NAMES_MATGO = new Fault(
            "title-names-matgo",
            "the title names matgo, but with {0} players the sheet was read as gostop; a line with only \"matgo\" changes that",
            "제목은 맞고인데 사람이 {0}명이어서 고스톱으로 읽었습니다. 맞고라면 \"맞고\"만 적은 줄을 넣으세요");
    static final Fault NAME_IN_TWO_WORDS = new Fault(
            "name-in-two-words",
            "{0} may be one name, and was taken as a player for each word; write a name without a space",
            "{0:은} 한 사람의 이름일 수도 있지만 낱말마다 한 사람으로 읽었습니다. 한 사람이면 붙여 적으세요");
    static final Fault NAME_TAKEN_WHOLE = new Fault(
            "name-taken-whole",
            "{0} was taken as the name of one player, so the sheet has {1} players",
            "{0:을} 한 사람의 이름으로 읽어서 친 사람이 {1}명입니다");
    static final Fault BAK_OF_ONE_OR_TWO = new Fault(
            "bak-of-one-or-two",
            "the {0} may be {1}'s too, and was taken as {2}'s alone; write it after each name that it falls on",
            "{0:이} {1}에게도 걸리는 것일 수 있지만 {2}에게만 매겼습니다. 둘 다라면 이름마다 뒤에 적으세요");
    static final Fault BAK_BEFORE_NAME = new Fault(
            "bak-before-name",
            "the {0} may be {1}'s, and was taken as {2}'s, whose name comes before it",
            "{0:이} {1}의 것일 수도 있지만 그 앞에 적힌 {2}에게 매겼습니다");
    static final Fault BOTH_AFTER_ONE_NAME = new Fault(
            "both-after-one-name",
            "{0} may be about {1} alone, and was taken as about both losers",
            "{0:이} {1}만 가리키는 말일 수도 있지만 진 두 사람 모두에게 매겼습니다");
    static final Fault JOKER_OR_COUNT = new Fault(
            "joker-or-count",
            "the {0} was taken as the joker J{0}, and not as how often the {1} was made; write the joker by its code",
            "{0:을} {1}의 횟수가 아니라 조커 번호로 읽었습니다. 조커는 \"J{0}\"처럼 적으세요");
    static final Fault FACTOR_AFTER_DOUBLING = new Fault(
            "factor-after-doubling",
            "the {0} doubles already, and the ×{1} after it was taken as a further factor; remove it if it only repeats that",
            "{0}만으로 이미 배가 되는데, 그 뒤의 ×{1:을} 또 곱했습니다. 같은 뜻으로 적은 것이면 지우세요");
    static final Fault BONUS_NOT_SET = new Fault(
            "bonus-not-set",
            "the rule opening-bonus is 0, so nobody paid for this; set it with a line such as \"rule opening-bonus 3\"",
            "opening-bonus 규칙이 0점이어서 아무도 내지 않았습니다. \"규칙 opening-bonus 3\" 같은 줄로 정하세요");
    static final Fault BONUS_WITHOUT_EARLIER = new Fault(
            "bonus-without-earlier",
            "this {0} has no {1} before it in its round, and only its own bonus was paid; add a line for that one too",
            "이 판에서 {0} 앞에 {1:이} 적혀 있지 않아 {0} 몫만 계산했습니다. {1}도 한 줄 적으세요");
    static final Fault DATE_AS_SCORES = new Fault(
            "date-as-scores",
            "{0} may be a date, a time or a round's number, and was taken as a round's scores",
            "{0}에는 날짜나 시각, 판 번호가 든 것 같지만 모두 한 판의 점수로 읽었습니다");
    static final Fault NUMBER_BEFORE_SCORES = new Fault(
            "number-before-scores",
            "the line has one number too many, and the first was taken as the round's number",
            "수가 하나 더 많아서 맨 앞의 수를 판 번호로 읽었습니다");
    static final Fault ROUND_NUMBER_MISSING = new Fault(
            "round-number-missing",
            "this row seems to have no round's number or date; it was counted as a round, with a figure for each player",
            "판 번호나 날짜가 없는 줄로 보고, 사람마다 수가 하나씩 있는 한 판으로 계산했습니다");
    static final Fault CELLS_OUT_OF_LINE = new Fault(
            "cells-out-of-line",
            "the cells don't line up with the columns, and were taken as \"{0}\"",
            "칸이 표와 맞지 않아서 \"{0}\"처럼 읽었습니다");
    static final Fault COLUMN_OF_NO_PLAYER =
            new Fault("column-of-no-player", "{0} is not among the players, and was {1}", "{0:은} 친 사람 가운데 없어서 {1}");
    static final Fault PLAYER_WITHOUT_FIGURES = new Fault(
            "player-without-figures",
            "{0} has no figure, and was taken as a player; remove it if it is none, or add a line of players",
            "{0}에는 적힌 수가 없지만 친 사람으로 읽었습니다. 사람이 아니면 지우고, 맞으면 \"사람\" 줄을 넣으세요");
    static final Fault COLUMN_LIKE_ROUNDS = new Fault(
            "column-like-rounds",
            "the first column may be the rounds' numbers, and was taken as {0}'s scores",
            "첫 칸이 판 번호일 수도 있지만 {0}의 점수로 읽었습니다");
    static final Fault NAME_TAKEN_FOR_ROUNDS = new Fault(
            "name-taken-for-rounds",
            "{0} was taken as the heading of the rounds, and not as a player; add a line of players",
            "{0:은} 사람 이름이 아니라 판 번호의 제목으로 읽었습니다. \"사람\" 줄을 넣으세요");
    static final Fault RUNNING_TOTALS = new Fault(
            "running-totals",
            "under this title the rows were taken as running totals, so the last one counts",
            "누적으로 적은 표로 보고 마지막 줄을 합계로 삼았습니다");
    static final Fault SCORES_NEVER_FALL = new Fault(
            "scores-never-fall",
            "no score ever falls, but the rows were added up; if they are sums already, add the title \"running totals\"",
            "점수가 한 번도 줄지 않지만 줄마다 더했습니다. 이미 더해서 적은 것이면 맨 위에 \"누적\"이라고 적으세요");
    static final Fault SHODANG_AS_NAGARI = new Fault(
            "shodang-as-nagari",
            "a shodang with no winner was taken as accepted by both, and so as nagari",
            "이긴 사람이 없는 쇼당은 둘 다 받은 것으로 보고 나가리로 읽었습니다");
    static final Fault STRUCK_THROUGH =
            new Fault("struck-through", "what is struck through was left out", "줄을 그어 지운 부분은 빼고 읽었습니다");
    static final Fault TOTAL_DIFFERS = new Fault(
            "total-differs",
            "this was checked as a total and not added, and it differs from the sum: {0}",
            "합계로 보고 더하지 않았는데, 계산한 합계와 다릅니다: {0}");
    static final Fault ENTRY_AFTER_TOTAL = new Fault(
            "entry-after-total",
            "this stands where totals should, and was counted as an entry",
            "합계를 적을 자리에 있지만 새로 적은 내용으로 계산했습니다");
    static final Fault NUMBER_BEFORE_ENTRY = new Fault(
            "number-before-entry",
            "{0} was taken as the round's number, and the line as one entry",
            "{0:은} 판 번호로 보고, 이 줄은 한 번만 계산했습니다");
    static final Fault ROUND_NUMBER_REPEATED = new Fault(
            "round-number-repeated",
            "this round has the number of the one before it, and both were counted",
            "바로 앞 판과 판 번호가 같은데 둘 다 계산했습니다");
    static final Fault REBUY_WITHOUT_PURSE = new Fault(
            "rebuy-without-purse", "{0} has no purse, so this changes nothing", "{0}의 밑천을 정하지 않아서 달라지는 것이 없습니다");
    static final Fault COINS_LIKE_POINTS = new Fault(
            "coins-like-points",
            "a figure is below the stake and may be points, but was taken as coins",
            "점당 금액보다 작아서 점수일 수도 있는 수를 금액으로 읽었습니다");
    static final Fault COINS_DIFFER = new Fault(
            "coins-differ",
            "the line says {0} coins, but the round comes to {1}, and was counted so",
            "{0}원이라고 적혀 있지만 계산하면 {1}원이어서 그대로 넣었습니다");
    static final Fault MORE_THAN_OWED = new Fault(
            "more-than-owed",
            "{0} handed over more than the {2} coins that were owed to {1}; write a new debt with an arrow and no verb",
            "{0:이} {1}에게 줄 돈 {2}원보다 많이 준 것으로 계산했습니다. 새로 생긴 빚이면 화살표와 금액만 적으세요");
    static final Fault SETS_ABOVE_POINTS = new Fault(
            "sets-above-points",
            "the sets are worth {0} points, and the win was counted at {1}",
            "적힌 족보만 {0}점인데 {1}점으로 계산했습니다");
    static final Fault ESCAPE_OF_ONE_OR_TWO =
            new Fault("escape-of-one-or-two", "{0} was taken as about the {1} alone", "{0:은} {1}에만 걸리는 말로 읽었습니다");
    static final Fault FACTOR_LIKE_STAKE = new Fault(
            "factor-like-stake",
            "the ×{0} may be the stake, and was taken as a further factor",
            "×{0:은} 점당 금액일 수도 있지만 배수로 또 곱했습니다");
    static final Fault TERM_NEVER_USED = new Fault(
            "term-never-used",
            "line {0} changes this before any entry, so it was never used",
            "한 판도 치기 전에 {0}번째 줄에서 바뀌어서 쓰이지 않았습니다");

    static final Phrase LEFT_OUT = new Phrase("left out", "빼고 읽었습니다");
    static final Phrase TAKEN_AS = new Phrase("taken as {0}", "{0:으로} 읽었습니다");
    static final Phrase TAKEN_AS_NOTES = new Phrase("taken as a heading for notes", "메모로 읽었습니다");
    static final Phrase AS_IT_CONTRADICTS =
            new Phrase(", since line {0} can't be read under it: {1}", ". 그대로라면 {0}번째 줄을 읽을 수 없기 때문입니다. {1}");
    static final Phrase AS_IT_IS_THE_SUM = new Phrase(
            ", since it is the sum so far; number it if it is a round", ". 지금까지의 합계와 같기 때문입니다. 새 판이면 판 번호를 붙이세요");

    private SheetDoubts() {}
}
