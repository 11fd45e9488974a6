package io.github.hwatu.text;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongRules;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a host of every game does, with no generic helper and no cast. */
class GamesTest {
    @ParameterizedTest
    @ValueSource(strings = {"matgo", "gostop", "gwangpalgi", "ppong"})
    void aMatchOfAnyGameIsPlayedFromText(String game) {
        Match<?> match = Games.match(Games.rules(game), MatchStart.standard().withLeader(1))
                .deal(7L);
        while (!match.canDeal()) {
            Round<?> round = match.round().orElseThrow();
            int seat = round.seatToMove();
            String move = round.defaultMove().orElseThrow().toString();
            assertThat(List.of(
                            round.check(seat, move),
                            round.check(seat, move, round.step()),
                            match.check(seat, move),
                            match.check(seat, move, round.step())))
                    .allMatch(Optional::isEmpty);
            assertThat(match.check(seat, move, round.step() + 1).map(Violation::code))
                    .contains(ViolationCode.STALE_STEP);
            assertThat(List.of(round.apply(seat, move), round.apply(seat, move, round.step())))
                    .allMatch(round.applyDefault()::equals);
            assertThat(match.apply(seat, move)).isEqualTo(match.apply(seat, move, round.step()));
            match = match.apply(seat, move, round.step());
        }

        assertThat(match.rules().game()).isEqualTo(game);
        assertThat(match.rounds().get(0).leader()).isEqualTo(1);
        assertThat(Games.names()).contains(game);
    }

    @Test
    void textIsRefusedAsParseAndApplyRefuseIt() {
        Match<?> match = Games.match(MATGO);
        Match<?> dealt = match.deal(3L);

        assertThatIllegalStateException().isThrownBy(() -> match.check(0, "stop"));
        assertUnreadable(() -> dealt.check(0, "draw"), 0, "no move of this game");
        assertThatThrownBy(() -> dealt.apply(0, "play 1G", 5)).isInstanceOf(IllegalMoveException.class);
        assertThat(dealt.check(1, "stop").map(Violation::code)).contains(ViolationCode.NOT_YOUR_TURN);
    }

    @Test
    void aMatchOfPpongIsTenRoundsUnlessItIsTold() {
        assertThat(Games.match(FOUR)).isEqualTo(PpongMatch.of(FOUR, 10)).isEqualTo(PpongMatch.of(FOUR));
        assertThat(Games.match(FOUR, MatchStart.standard().withLength(3).withLeader(2)))
                .isEqualTo(PpongMatch.of(FOUR, 3, 2));
        assertRefused(() -> Games.match(MATGO, MatchStart.standard().withLength(3)), "takes no number of rounds");
        assertRefused(() -> Games.match(MATGO, MatchStart.standard().withLeader(2)), "the leader");
        assertRefused(() -> MatchStart.standard().withLength(0), "the number of rounds");
    }

    @Test
    void rulesAreFoundByTheNamesThatPeopleType() {
        assertThat(List.of(Games.rules("맞고"), Games.rules("Go-Stop"), Games.rules(" 뽕 ")))
                .containsExactly(MATGO, GO_STOP, FOUR);
        assertThat(Games.rules("광팔기", 6)).isEqualTo(GwangpalgiRules.forPlayers(6));
        assertThat(Games.withSettings(MATGO, List.of("line = 3", "jokers J1 J3")))
                .isEqualTo(MATGO.withLine(3).withJokers(cards("J1 J3")));
        assertRefused(() -> Games.rules("matgo", 3), "the number of players");
        assertUnreadable(() -> Games.rules("chess"), 0, "no game");
        assertUnreadable(() -> Games.withSettings(MATGO, List.of("line")), 0, "two parts");
    }

    @Test
    void theGameOfATableFollowsFromHowManySitAtIt() {
        assertThat(IntStream.rangeClosed(1, 7)
                        .mapToObj(people ->
                                Games.rulesFor("맞고", people).map(Rules::game).orElse("-")))
                .containsExactly("-", "matgo", "gostop", "gwangpalgi", "gwangpalgi", "gwangpalgi", "-");
        assertThat(Games.rulesFor("gwangpalgi", 2)).contains(GoStopRules.matgo());
        assertThat(Games.rulesFor("ppong", 8)).contains(PpongRules.forPlayers(8));
        assertThat(Games.rulesFor("ppong", 9)).isEmpty();
    }

    @Test
    void aHouseKeepsItsOwnScoringWhenAThirdSitsDown() {
        List<String> own = List.of("godori-points=10", "sets=팔싸리 x2 4Y 7Y");
        Rules house = Games.withSettings(MATGO, own);

        assertThat(Games.rulesFor(house, 2)).contains(house);
        assertThat(Games.rulesFor(house, 3)).contains(Games.withSettings(GO_STOP, own));
        assertThat(Games.rulesFor(house, 3).orElseThrow().value("line")).isEqualTo("3");
        assertThat(Games.rulesFor(house, 5)).contains(Games.withSettings(GwangpalgiRules.forPlayers(5), own));
        assertThat(Games.rulesFor(house, 7)).isEmpty();
    }

    @Test
    void aSettingThatTheGameForSoManyLacksIsLeftOut() {
        Rules house = Games.withSettings(GwangpalgiRules.forPlayers(4), List.of("gwang-price=2", "line=5"));

        assertThat(Games.rulesFor(house, 2)).contains(MATGO.withLine(5));
        assertThat(Games.rulesFor(house, 6).orElseThrow().changes()).isEqualTo(house.changes());
    }

    @Test
    void ppongKeepsOneDeckForAsManyAsItServes() {
        PpongRules house = FOUR.withDecks(1).withLowHand(10);

        assertThat(Games.rulesFor(house, 6))
                .contains(PpongRules.forPlayers(6).withDecks(1).withLowHand(10));
        assertThat(Games.rulesFor(house, 7)).contains(PpongRules.forPlayers(7).withLowHand(10));
    }
}
