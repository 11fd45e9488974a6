package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongView;
import java.util.List;
import java.util.OptionalInt;

/** The bots that play for a seat that is away, is a bot's, or has run out of time. */
final class StandIns implements Deputy {
    static final StandIns STANDARD = new StandIns(GoStopBots.quick(), PpongBots.expert(0));

    /** What a person who is there loses by these is for nobody else to risk, so they get the round's default move. */
    private static final List<GoStopQuestion> ANSWERED_BY_DEFAULT =
            List.of(GoStopQuestion.CHONGTONG, GoStopQuestion.GO_OR_STOP, GoStopQuestion.GUKJIN, GoStopQuestion.SHODANG);

    final GoStopBot goStop;
    final PpongBot ppong;

    StandIns(GoStopBot goStop, PpongBot ppong) {
        this.goStop = requireNonNull(goStop);
        this.ppong = requireNonNull(ppong);
    }

    @Override
    public Move answer(Table table) {
        Round<Move> round = table.dealt();
        int seat = round.seatToMove();
        if (!table.seat(seat).hasStandIn()
                && Opening.question(round).filter(ANSWERED_BY_DEFAULT::contains).isPresent()) {
            return Rounds.defaultMove(round);
        }
        Move chosen = choose(round.viewFor(seat));
        return isAnAnswer(chosen) && !round.check(seat, chosen).isPresent() ? chosen : Rounds.defaultMove(round);
    }

    private Move choose(View<?> view) {
        if (view instanceof PpongView table) {
            return ppong.choose(table);
        }
        return view instanceof GwangpalgiView table ? goStop.choose(table) : goStop.choose((GoStopView) view);
    }

    /** A stand-in never forfeits. A claim would come too late, and a withdrawal would leave the question standing. */
    private static boolean isAnAnswer(Move move) {
        Kind kind = move.kind();
        return kind != GoStopMoveKind.FORFEIT && kind != PpongMoveKind.PPONG && kind != PpongMoveKind.WITHDRAW;
    }

    @Override
    public OptionalInt claimant(Table table) {
        PpongRound round = Claims.round(table);
        for (int seat : round.claimOrder()) {
            if (table.seat(seat).hasStandIn()
                    && !round.check(seat, PpongMove.ppong()).isPresent()
                    && ppong.claims(round.viewFor(seat))) {
                return OptionalInt.of(seat);
            }
        }
        return OptionalInt.empty();
    }
}
