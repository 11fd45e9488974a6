package io.github.hwatu.catalog;

import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.support.MissionCards;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.Faults;
import java.util.List;
import java.util.function.UnaryOperator;

/** 맞고, or 고스톱. They differ only in their rules. */
public final class GoStopGame extends Game<GoStopRules, GoStopRound, GoStopMatch> {
    public static final GoStopGame MATGO = new GoStopGame(GoStopRules.matgo());
    public static final GoStopGame GO_STOP = new GoStopGame(GoStopRules.goStop());

    private final GoStopRules standard;

    private GoStopGame(GoStopRules standard) {
        super(GoStopRules.class, GoStopRound.class, GoStopMatch.class);
        this.standard = standard;
    }

    @Override
    public GoStopRules standard() {
        return standard;
    }

    @Override
    public GoStopRules standard(int players) {
        Checks.within(Faults.THE_PLAYERS, players, standard.players(), standard.players());
        return standard;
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
    public GoStopRound deal(Rules rules, Carry carry, Arrangement given, UnaryOperator<Deck> shuffle) {
        return GoStopRound.deal(own(rules), given.deck(rules, shuffle), start(own(rules), carry, given, shuffle));
    }

    /** A round's start. Where the rules have missions and the host gave none, one more shuffle draws it. */
    static GoStopStart start(GoStopRules rules, Carry carry, Arrangement given, UnaryOperator<Deck> shuffle) {
        GoStopStart start = GoStopStart.standard()
                .withLeader(carry.leader)
                .withNagari(carry.nagari)
                .withPushes(carry.pushes)
                .withFolded(carry.folded)
                .withStep(carry.step);
        if (given.mission.isPresent()) {
            return start.withMission(Mission.parse(given.mission.get()));
        }
        return rules.missions() ? start.withMission(Mission.each(MissionCards.draw(shuffle))) : start;
    }

    @Override
    public Carry carryInto(Round<?> round) {
        return carry(own(round).start());
    }

    @Override
    public Carry carryAfter(Round<?> over) {
        return carry(own(over).nextStart().get());
    }

    static Carry carry(GoStopStart start) {
        return new Carry(start.leader(), start.nagari(), start.pushes(), start.folded(), start.step());
    }

    @Override
    public Carry fitted(Rules rules, Carry carry) {
        return carry.withPushesUpTo(own(rules).pushLimit()).withoutFolded();
    }

    @Override
    public GoStopMatch match(Rules rules, MatchStart start) {
        return GoStopMatch.of(own(rules), leaderOfAnOpenMatch(start));
    }

    @Override
    GoStopMatch appendOwn(GoStopMatch match, GoStopRound round) {
        return match.append(round);
    }
}
