package io.github.hwatu.catalog;

import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongResultKind;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongStart;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** 뽕, which is played for scores and lets a seat claim a card out of turn. */
public final class PpongGame extends Game<PpongRules, PpongRound, PpongMatch> {
    public static final PpongGame PPONG = new PpongGame();

    private static final int USUAL_PLAYERS = 4;

    private PpongGame() {
        super(PpongRules.class, PpongRound.class, PpongMatch.class);
    }

    @Override
    public PpongRules standard() {
        return standard(USUAL_PLAYERS);
    }

    @Override
    public PpongRules standard(int players) {
        return PpongRules.forPlayers(players);
    }

    /** The number of decks is no setting, but it is the house's choice all the same. */
    @Override
    public Rules forHouse(Rules house, int players) {
        PpongRules rules = own(super.forHouse(house, players));
        try {
            return rules.withDecks(own(house).decks());
        } catch (IllegalArgumentException tooManyForOneDeck) {
            return rules;
        }
    }

    @Override
    public List<Kind> resultKinds() {
        return List.of(PpongResultKind.values());
    }

    @Override
    public boolean hasStakes() {
        return false;
    }

    @Override
    public Move parseMove(String text) {
        return PpongMove.parse(text);
    }

    @Override
    public Optional<ClaimRule> claimRule() {
        return Optional.of(new PpongClaimRule());
    }

    @Override
    public PpongRound deal(Rules rules, Carry carry, Arrangement given, UnaryOperator<Deck> shuffle) {
        Checks.require(!given.mission.isPresent(), () -> CatalogFaults.GAME_HAS_NO_MISSIONS.of(GameNames.of(rules)));
        return PpongRound.deal(
                own(rules),
                given.deck(rules, shuffle),
                PpongStart.standard().withLeader(carry.leader).withStep(carry.step));
    }

    @Override
    public Carry carryInto(Round<?> round) {
        return carry(own(round).start());
    }

    @Override
    public Carry carryAfter(Round<?> over) {
        return carry(own(over).nextStart().get());
    }

    private static Carry carry(PpongStart start) {
        return Carry.ledBy(start.leader()).withStep(start.step());
    }

    @Override
    public Carry fitted(Rules rules, Carry carry) {
        return carry.withoutCounts().withoutFolded();
    }

    @Override
    public PpongMatch match(Rules rules, MatchStart start) {
        int usualLength = PpongMatch.of(own(rules)).length();
        return PpongMatch.of(own(rules), start.length().orElse(usualLength), start.leader());
    }

    @Override
    PpongMatch appendOwn(PpongMatch match, PpongRound round) {
        return match.append(round);
    }
}
