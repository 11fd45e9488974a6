package io.github.hwatu.room;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongQuestion;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.text.Games;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** 뽕 in a room: a match of an agreed length, which ends in places. */
final class PpongRoomPart implements RoomPart {
    @Override
    public boolean isFor(Rules rules) {
        return rules instanceof PpongRules;
    }

    @Override
    public Lineup standardStandIns(int seats, Caps caps) {
        return PpongBots.lineup(Collections.nCopies(seats, PpongBots.expert(0)));
    }

    /** A claim would come too late, and a withdrawal would leave the question standing. */
    @Override
    public boolean isAnAnswer(Move move) {
        return move.kind() != PpongMoveKind.PPONG && move.kind() != PpongMoveKind.WITHDRAW;
    }

    @Override
    public OptionalInt length(Rules rules, MatchStart start) {
        return OptionalInt.of(((PpongMatch) Games.match(rules, start)).length());
    }

    @Override
    public List<Kind> timedQuestions() {
        return List.of(PpongQuestion.values());
    }

    @Override
    public Kind question(Round<?> round) {
        return ((PpongRound) round).question().get();
    }

    @Override
    public List<Integer> places(List<Long> totals) {
        return PpongCalculator.places(totals);
    }
}
