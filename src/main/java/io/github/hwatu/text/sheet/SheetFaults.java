package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a typed score sheet. */
final class SheetFaults {
    static final Fault SHEET_TOO_LONG =
            new Fault("sheet-too-long", "the sheet is longer than the limit of 10,000 lines", "점수표가 한도인 10,000줄을 넘습니다");
    static final Fault SHEET_TOO_WIDE = new Fault(
            "sheet-too-wide",
            "the sheet's grids have more than the limit of 10,000 columns in all",
            "점수표에 있는 표의 열이 모두 합쳐 한도인 10,000개를 넘습니다");
    static final Fault SHEET_WITHOUT_PLAYERS = new Fault(
            "sheet-without-players",
            "the sheet names no players; add a line such as \"players {0}\", with everybody who played",
            "점수표에 친 사람이 없습니다. \"사람 {0}\"처럼 친 사람을 모두 적은 줄을 넣으세요");
    static final Fault HEADING_REPEATED = new Fault(
            "heading-repeated",
            "line {0} gives this already, and it holds for the whole sheet; remove one",
            "{0}번째 줄에서 이미 정했고, 그것이 점수표 전체에 적용됩니다. 하나를 지우세요");
    static final Fault HEADING_NOT_FOR_PPONG = new Fault(
            "heading-not-for-ppong",
            "a sheet of ppong keeps only scores; remove this line",
            "뽕 점수표에는 점수만 적습니다. 이 줄을 지우세요");
    static final Fault PURSE_REPEATED =
            new Fault("purse-repeated", "{0} has a purse already; remove one line", "{0}의 밑천은 이미 적혀 있습니다. 한 줄을 지우세요");
    static final Fault SET_NAME_TAKEN = new Fault(
            "set-name-taken",
            "{0} is a player or a word of the sheet, so a set needs another name here",
            "{0:은} 사람 이름이거나 점수표에서 쓰는 말이어서 약의 이름으로 쓸 수 없습니다");
    static final Fault NAME_RESERVED = new Fault(
            "name-reserved",
            "{0} can't be a name, since a sheet would read it as something else; choose another",
            "{0:은} 점수표에서 다른 뜻으로 읽혀서 이름으로 쓸 수 없습니다. 다른 이름을 쓰세요");
    static final Fault PLAYER_REPEATED = new Fault(
            "player-repeated", "{0} is named twice; tell the two apart", "{0:이} 두 번 나옵니다. 두 사람을 다른 이름으로 적으세요");
    static final Fault SCORE_REPEATED = new Fault("score-repeated", "{0} is named twice", "{0}의 점수가 두 번 나옵니다");
    static final Fault SCORE_MISSING = new Fault(
            "score-missing",
            "{0} has no score; add \"{0} 0\" if they went out",
            "{0}의 점수가 없습니다. 난 사람이면 \"{0} 0\"처럼 적으세요");
    static final Fault ENTRY_WRONG_PLAYERS = new Fault(
            "entry-wrong-players",
            "a round of {0} has {1} players, and this one has {2}; name the losers, as in \"{3} 7 points, {4}\", or write \"sat out\" after each who did",
            "{0:은} {1}명이 치는데 이 판에는 {2}명이 적혀 있습니다. \"{3} 7점, {4}\"처럼 진 사람을 적거나, 빠진 사람 뒤에 \"쉼\"을 적으세요");
    static final Fault ENTRY_WORD_MISPLACED =
            new Fault("entry-word-misplaced", "{0} has no place after a name", "{0:은} 이름 뒤에 쓸 수 없습니다");
    static final Fault ENTRY_WORD_REPEATED = new Fault(
            "entry-word-repeated",
            "{0} is given twice for {1}; write it once, with its number",
            "{1}의 {0:이} 두 번 나옵니다. 수를 붙여 한 번만 적으세요");
    static final Fault ENTRY_CARD_OR_COUNT = new Fault(
            "entry-card-or-count",
            "{0} could be a card or a count; write a count as {1}, and cards after the word cards",
            "{0:은} 패인지 장수인지 알 수 없습니다. 장수는 \"{1}\"처럼 적고, 패는 \"패\" 뒤에 적으세요");
    static final Fault ENTRY_FACTOR_MISSING = new Fault(
            "entry-factor-missing", "{0} needs its factor after it, as in x4", "\"{0}\" 뒤에는 \"×4\"처럼 배수를 적어야 합니다");
    static final Fault ENTRY_NUMBER_MISSING = new Fault(
            "entry-number-missing",
            "{0} needs its number before it, as in \"3 {0}\"",
            "\"{0}\" 앞에는 \"3{0}\"처럼 수를 적어야 합니다");
    static final Fault ENTRY_WINNERS_WORD = new Fault(
            "entry-winners-word",
            "{0} belongs to the winner, whose name comes first, and not to {1}",
            "{0:은} {1:이} 아니라 맨 앞에 적는 이긴 사람의 것입니다");
    static final Fault ENTRY_WHOSE_BAK = new Fault(
            "entry-whose-bak",
            "whose is the {0}? Write it after the name of each loser that it falls on",
            "{0:이} 누구의 것인지 알 수 없습니다. 그것을 쓴 사람의 이름 뒤에 적으세요");
    static final Fault ENTRY_TWO_GOBAK = new Fault(
            "entry-two-gobak",
            "gobak falls on one loser only; write it after the one who pays",
            "고박은 한 사람만 씁니다. 돈을 내는 사람 뒤에만 적으세요");
    static final Fault ENTRY_BAK_NEEDS_POINTS = new Fault(
            "entry-bak-needs-points",
            "{0} is written only with points; cards and counts decide it for themselves, so remove it",
            "{0:은} 점수로 적은 판에만 씁니다. 패나 장수로 적으면 저절로 따지므로 지우세요");
    static final Fault ENTRY_WIN_UNCLEAR = new Fault(
            "entry-win-unclear",
            "give {0}'s win in one way: as points (7 points), counts (gwang 3 pi 11), cards (cards 1G 3G 8G), chongtong or samppeok",
            "{0:이} 난 방법을 점수(7점), 장수(광3 피11), 패(패 1G 3G 8G), 총통, 삼뻑 가운데 하나로만 적으세요");
    static final Fault ENTRY_PILES_DIFFER = new Fault(
            "entry-piles-differ",
            "give {0}'s pile as the winner's is given: both as cards, both as counts (pi 6 gwang 0), or neither",
            "{0:이} 먹은 패도 이긴 사람과 같은 방법으로 적으세요. 둘 다 패로, 둘 다 장수로(피6 광0) 적거나 둘 다 적지 않습니다");

    static final Phrase SOME_PLAYERS = new Phrase("Ann Ben", "엄마 아빠");
    static final Phrase A_FIGURE = new Phrase("a figure", "이 자리");
    static final Phrase A_SCORE = new Phrase("a score", "점수");
    static final Phrase THE_CARDS_SOLD = new Phrase("the number of cards sold", "판 광의 장수");
    static final Fault PLAYER_UNKNOWN = new Fault("player-unknown", "{0} is no player{1}", "{0:은} 친 사람이 아닙니다{1}");
    static final Fault ENTRY_WORD_UNKNOWN = new Fault(
            "entry-word-unknown",
            "{0} is no player and no word of a sheet (cards go after the word cards){1}",
            "{0:은} 이름도 아니고 점수표에 쓰는 말도 아닙니다(먹은 패는 \"패\" 뒤에 적습니다){1}");
    static final Fault AMOUNT_EXPECTED = new Fault(
            "amount-expected",
            "{0} must be a number of coins, such as 500 or 5,000, but is {1}",
            "{0} 뒤에는 500, 5,000, 5천원 같은 금액을 적어야 하는데 {1:이} 적혀 있습니다");
    static final Fault PURSE_MISSHAPEN = new Fault(
            "purse-misshapen",
            "{0} gives no purse; write a player and their coins, as in \"purse Ann 5,000\"",
            "{0}에서 밑천을 읽지 못했습니다. \"밑천 엄마 5,000\"처럼 친 사람과 금액을 적으세요");
    static final Fault TWO_GWANG_PRICES = new Fault(
            "two-gwang-prices",
            "the price of a gwang is given both in coins and by the rule gwang-price; remove one",
            "광값을 금액으로도 정하고 gwang-price 규칙으로도 정했습니다. 하나를 지우세요");
    static final Fault SALE_MISSHAPEN = new Fault(
            "sale-misshapen",
            "{0} is not a whole sale; write it as in \"sold SELLER 2 PAYER PAYER\"",
            "{0:은} 온전한 광팔기가 아닙니다. \"광팔기 막내 2장 아빠 이모\"처럼 판 사람, 장수, 내는 사람을 적으세요");
    static final Fault PAYMENT_MISSHAPEN = new Fault(
            "payment-misshapen",
            "{0} is not a whole payment; write who pays, who is paid and the coins, as in \"Ben → Ann 500\"",
            "{0}에서 주는 돈을 읽지 못했습니다. \"아빠 → 엄마 500\"처럼 내는 사람, 받는 사람, 금액을 적으세요");
    static final Fault NAGARI_MISSHAPEN = new Fault(
            "nagari-misshapen",
            "{0} is not a whole line; write nagari alone, or \"nagari 2 times\" for two rounds",
            "{0:은} 읽을 수 없습니다. \"나가리\"만 적거나, 두 판이면 \"나가리 2번\"이라고 적으세요");
    static final Fault ENTRY_BOTH_UNCLEAR = new Fault(
            "entry-both-unclear",
            "it is not clear whom or what {0} stands for; write each bak after the name of each loser that it falls on",
            "{0:이} 무엇을 가리키는지 알 수 없습니다. 박을 쓴 사람마다 이름 뒤에 그 박을 적으세요");
    static final Fault SCORES_WITHOUT_PPONG = new Fault(
            "scores-without-ppong",
            "the figures don't add up to 0, so write a minus before each loss; for a round of ppong, add the line \"ppong\"",
            "더해서 0이 되지 않습니다. 잃은 돈에는 -를 붙이고, 뽕 점수표라면 \"뽕\"이라는 줄을 넣으세요");
    static final Fault SCORE_SIGN_UNCLEAR = new Fault(
            "score-sign-unclear",
            "{0} may be below zero or not; write a minus straight before its number, as in -21, 0 for nothing, or leave the mark out",
            "{0:이} 음수인지 아닌지 알 수 없습니다. 음수는 -21처럼 붙여 적고, 없는 칸에는 0을 적고, 아니면 앞의 기호를 지우세요");
    static final Fault PUSH_MISSHAPEN = new Fault(
            "push-misshapen",
            "a push is a line of its own, such as \"Ann push\", and the sheet carries it to the next win",
            "밀기는 \"엄마 밀기\"처럼 한 줄로 따로 적으세요. 다음에 나는 판으로 저절로 넘어갑니다");
    static final Fault ENTRY_TWO_SHODANG = new Fault(
            "entry-two-shodang",
            "shodang falls on one loser only; write it after the one who refused",
            "쇼당은 한 사람만 씁니다. 거절한 사람 뒤에만 적으세요");
    static final Fault TOTAL_MISSHAPEN = new Fault(
            "total-misshapen",
            "totals are a figure after each name, or one for each player in order",
            "합계는 이름마다 뒤에 적거나 사람 순서대로 적으세요");
    static final Fault FIGURES_DO_NOT_FIT = new Fault(
            "figures-do-not-fit",
            "there are {0} players, but {1} figures; give each player one cell, with 0 for nothing",
            "사람은 {0}명인데 수는 {1}개입니다. 사람마다 한 칸씩 적고, 없으면 0을 적으세요");
    static final Fault ROW_AMBIGUOUS = new Fault(
            "row-ambiguous",
            "the row may be \"{0}\" or \"{1}\"; write it as one of those",
            "이 줄은 \"{0}\"일 수도 있고 \"{1}\"일 수도 있습니다. 둘 가운데 하나로 적으세요");
    static final Fault ROW_OF_OTHER_LENGTH = new Fault(
            "row-of-other-length",
            "the grid has {1} columns, and this player has cells for {0}; write 0 for nothing",
            "표는 {1}칸인데 이 사람은 {0}칸입니다. 없는 칸에는 0을 적으세요");
    static final Fault POINTS_OR_COINS = new Fault(
            "points-or-coins",
            "one figure alone may be points or coins; write \"{0} {1} points\", or what each player won and lost",
            "수가 하나뿐이어서 점수인지 금액인지 알 수 없습니다. \"{0} {1}점\"으로 적거나 딴 돈과 잃은 돈을 모두 적으세요");
    static final Fault ROUND_WITHOUT_WINNER = new Fault(
            "round-without-winner",
            "this round has no winner; write nagari if nobody won it, which doubles the next",
            "이 판에는 난 사람이 없습니다. 나가리였다면 \"나가리\"라고 적으세요. 다음 판이 배가 됩니다");
    static final Fault BONUS_WITH_COINS = new Fault(
            "bonus-with-coins",
            "an opening bonus takes no coins; set its points with \"rule opening-bonus 3\", or write a payment",
            "첫뻑 같은 보너스에는 금액을 적지 않습니다. \"규칙 opening-bonus 3\"으로 점수를 정하거나 \"아빠 → 엄마 500\"처럼 적으세요");
    static final Fault BAK_WITHOUT_WIN = new Fault(
            "bak-without-win",
            "this line has no win; write \"{1} {0}\" on the line of the win, after the winner's points",
            "이 줄에는 난 사람이 없습니다. \"{1} {0}\" 부분은 난 사람을 적은 줄의 점수 뒤에 이어 적으세요");

    static final Fault NO_AMOUNT = new Fault(
            "amount-misshapen",
            "{0} is no whole amount of coins, such as 100 or 5,000",
            "{0:은} 금액이 아닙니다. 100, 5천원처럼 적으세요");

    private SheetFaults() {}
}
