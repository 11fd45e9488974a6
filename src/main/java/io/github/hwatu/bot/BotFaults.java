package io.github.hwatu.bot;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with what a player, a hint or a tournament is asked. */
final class BotFaults {
    static final Fault VIEW_WITHOUT_MOVES = new Fault(
            "view-without-moves",
            "the view has no legal move; pass that of the seat to move",
            "낼 수 있는 수가 없는 자리입니다. 차례인 자리에서 본 판을 주세요");
    static final Fault MOVE_NOT_IN_VIEW =
            new Fault("move-not-in-view", "{0} is not one of the view's legal moves", "{0:은} 지금 낼 수 있는 수가 아닙니다");
    static final Fault NOTHING_TO_SAMPLE =
            new Fault("nothing-to-sample", "the round is over, so there is nothing to sample", "판이 끝나서 짐작할 패가 없습니다");
    static final Fault REVIEW_BEFORE_THE_END = new Fault(
            "review-before-the-end",
            "the round is not over, and only a finished one is reviewed",
            "아직 끝나지 않은 판입니다. 끝난 판만 복기할 수 있습니다");
    static final Fault BOTS_OF_ANOTHER_GAME =
            new Fault("bots-of-another-game", "these bots do not play {0}", "이 봇들은 {0:을} 칠 줄 모릅니다");
    static final Fault WRONG_NUMBER_OF_PLAYERS = new Fault(
            "wrong-number-of-players",
            "the table has {0} seats, but there are {1} players",
            "자리는 {0}개인데 칠 사람은 {1}명입니다");

    static final Fault CAPS_OF_ANOTHER_TABLE = new Fault(
            "caps-of-another-table",
            "the caps are for {0} seats, but the table has {1}",
            "상한은 {0}자리의 것인데 판의 자리는 {1}개입니다");

    static final Phrase THE_SEATS = new Phrase("the number of seats", "자리 수");
    static final Phrase THE_LEVEL = new Phrase("the level", "난이도");
    static final Phrase THE_EFFORT = new Phrase("the effort", "탐색 횟수");
    static final Phrase THE_DEALS = new Phrase("the number of deals", "패를 돌릴 횟수");
    static final Phrase THE_PLAYER = new Phrase("the player", "참가자 번호");
    static final Phrase THE_CAP = new Phrase("the cap", "상한");

    private BotFaults() {}
}
