package io.github.hwatu.room;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.CueKind;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.ScoreItem;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** 맞고, 고스톱 and 광팔기 in a room. The pause after a deal hides who is asked about 총통. */
final class GoStopRoomPart implements RoomPart {
    /** A stand-in would risk a person's money with these answers, though that person has not left. */
    private static final List<GoStopQuestion> ANSWERED_BY_DEFAULT =
            List.of(GoStopQuestion.CHONGTONG, GoStopQuestion.GO_OR_STOP, GoStopQuestion.GUKJIN, GoStopQuestion.SHODANG);

    @Override
    public boolean isFor(Rules rules) {
        return rules instanceof GoStopRules || rules instanceof GwangpalgiRules;
    }

    @Override
    public Lineup standardStandIns(int seats, Caps caps) {
        return GoStopBots.lineup(Collections.nCopies(seats, GoStopBots.quick(caps)));
    }

    @Override
    public boolean isAnAnswer(Move move) {
        return move.kind() != GoStopMoveKind.FORFEIT;
    }

    @Override
    public boolean isAnsweredByDefault(Round<?> round) {
        return questionInPlay(round).filter(ANSWERED_BY_DEFAULT::contains).isPresent();
    }

    /** The cards have just been dealt, or in 광팔기 three seats have just come in. */
    @Override
    public boolean isAtOpening(Round<?> round) {
        return play(round)
                .filter(play -> play.moveCount() == 0 && !play.isOver())
                .isPresent();
    }

    @Override
    public boolean asksInPrivate(Round<?> round) {
        return questionInPlay(round).orElse(null) == GoStopQuestion.CHONGTONG;
    }

    @Override
    public View<?> duringOpening(View<?> view) {
        return view instanceof GwangpalgiView table ? table.duringOpening() : ((GoStopView) view).duringOpening();
    }

    @Override
    public List<Kind> timedQuestions() {
        return List.of(
                GoStopMoveKind.JOIN,
                GoStopQuestion.TURN,
                GoStopQuestion.TAKE,
                GoStopQuestion.GO_OR_STOP,
                GoStopQuestion.GUKJIN,
                GoStopQuestion.SHODANG);
    }

    @Override
    public Kind question(Round<?> round) {
        return questionInPlay(round).map(Kind.class::cast).orElse(GoStopMoveKind.JOIN);
    }

    @Override
    public List<Cue> cuesOfLastMove(Round<?> round) {
        int before = round.moveCount() - 1;
        if (round instanceof GwangpalgiRound table) {
            return Cue.between(table.at(before).spectatorView(), table.spectatorView());
        }
        return Cue.between(((GoStopRound) round).at(before), (GoStopRound) round);
    }

    @Override
    public boolean areCuesOfLastMove(List<Cue> sent, Round<?> round) {
        List<Cue> right = cuesOfLastMove(round);
        return sent.size() == right.size()
                && IntStream.range(0, sent.size())
                        .allMatch(i -> sent.get(i).equals(right.get(i)) || hasItsOldName(sent.get(i), right.get(i)));
    }

    /** Release 1.2.0 sent a threat of 비삼광 as one of 삼광, and its messages still show an honest round. */
    private static boolean hasItsOldName(Cue sent, Cue right) {
        return right.kind() == CueKind.SET_THREATENED
                && right.set().orElse(null) == ScoreItem.BISAMGWANG
                && sent.set().orElse(null) == ScoreItem.SAMGWANG
                && List.of(sent.kind(), sent.seat(), sent.cards(), sent.points())
                        .equals(List.of(right.kind(), right.seat(), right.cards(), right.points()));
    }

    @Override
    public Optional<Board> board(View<?> view) {
        return Optional.of(view instanceof GwangpalgiView table ? Board.of(table) : Board.of((GoStopView) view));
    }

    private static Optional<GoStopQuestion> questionInPlay(Round<?> round) {
        return play(round).flatMap(GoStopRound::question);
    }

    private static Optional<GoStopRound> play(Round<?> round) {
        return round instanceof GwangpalgiRound table ? table.play() : Optional.of((GoStopRound) round);
    }
}
