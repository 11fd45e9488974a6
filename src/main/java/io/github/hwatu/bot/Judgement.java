package io.github.hwatu.bot;

import io.github.hwatu.bot.network.Outlook;
import io.github.hwatu.gostop.play.GoStopMove;

/** The move that a {@link Judge} values most, and what it expects of that move. */
final class Judgement {
    final GoStopMove move;
    final Outlook outlook;

    Judgement(GoStopMove move, Outlook outlook) {
        this.move = move;
        this.outlook = outlook;
    }
}
