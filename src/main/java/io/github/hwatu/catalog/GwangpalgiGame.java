package io.github.hwatu.catalog;

import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GwangpalgiMatch;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import java.util.List;
import java.util.function.UnaryOperator;

/** 광팔기, which is 고스톱 at a table of four to six. */
public final class GwangpalgiGame extends Game<GwangpalgiRules, GwangpalgiRound, GwangpalgiMatch> {
    public static final GwangpalgiGame GWANGPALGI = new GwangpalgiGame();

    private static final int USUAL_PLAYERS = 4;

    private GwangpalgiGame() {
        super(GwangpalgiRules.class, GwangpalgiRound.class, GwangpalgiMatch.class);
    }

    @Override
    public GwangpalgiRules standard() {
        return standard(USUAL_PLAYERS);
    }

    @Override
    public GwangpalgiRules standard(int players) {
        return GwangpalgiRules.forPlayers(players);
    }

    @Override
    public List<Kind> resultKinds() {
        return List.of(GoStopResultKind.values());
    }

    @Override
    public boolean hasStakes() {
        return true;
    }

    @Override
    public Move parseMove(String text) {
        return GoStopMove.parse(text);
    }

    @Override
    public GwangpalgiRound deal(Rules rules, Carry carry, Arrangement given, UnaryOperator<Deck> shuffle) {
        return GwangpalgiRound.deal(
                own(rules),
                given.deck(rules, shuffle),
                given.deck(rules, shuffle),
                GoStopGame.start(own(rules).goStop(), carry, given, shuffle));
    }

    @Override
    public Carry carryInto(Round<?> round) {
        return GoStopGame.carry(own(round).start());
    }

    @Override
    public Carry carryAfter(Round<?> over) {
        return GoStopGame.carry(own(over).nextStart().get());
    }

    /** Only the rule {@code yeonsa} cares who folded in the round before. */
    @Override
    public Carry fitted(Rules rules, Carry carry) {
        Carry limited = carry.withPushesUpTo(own(rules).goStop().pushLimit());
        return own(rules).yeonsa() ? limited : limited.withoutFolded();
    }

    @Override
    public GwangpalgiMatch match(Rules rules, MatchStart start) {
        return GwangpalgiMatch.of(own(rules), leaderOfAnOpenMatch(start));
    }

    @Override
    GwangpalgiMatch appendOwn(GwangpalgiMatch match, GwangpalgiRound round) {
        return match.append(round);
    }
}
