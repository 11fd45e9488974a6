package io.github.hwatu.bot;

import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.endgame;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopSetup;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Wording;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReasonsTest {
    private static GoStopHints hints(GoStopSetup setup) {
        return GoStopHints.of(GoStopRound.from(setup.toPosition()).viewFor(0));
    }

    private static List<String> words(GoStopHints hints, String move, Wording wording) {
        return Lists.map(hints.reasons(GoStopMove.parse(move)), reason -> reason.describe(wording));
    }

    private static List<String> words(GoStopHints hints, String move) {
        return words(hints, move, Wording.english().withNames(List.of("Ann", "Bob")));
    }

    @Test
    void aCaptureTellsWhatItTakesScoresAndDoesToEachSet() {
        GoStopHints hints = hints(endgame(MATGO, "2P 3P 6P", "7P 8P 9P", "2Y 3T 6T", "1P 4P 5P 10P 10T 11P", "1T 2T"));

        assertThat(words(hints, "play 2P")).containsExactly("takes 2Y", "adds 7 points", "completes godori");
        assertThat(words(hints, "play 3P")).containsExactly("takes 3T", "adds 2 points", "kills hongdan for Bob");
        assertThat(words(hints, "play 6P")).containsExactly("takes 6T", "adds 2 points", "brings cheongdan within 10T");
        assertThat(words(hints, "play 3P", Wording.korean())).containsExactly("3T 먹음", "2점 늘어남", "1번의 홍단 깨뜨림");
    }

    @Test
    void aDiscardTellsWhatItRisks() {
        GoStopHints hints = hints(endgame(MATGO, "3T 6P 6Q", "7P 8P 9P", "12G", "1P 3P 4P 5P 10P 11P", "1T 2T"));

        assertThat(words(hints, "play 3T")).containsExactly("leaves a card for 3P to take", "could give Bob hongdan");
        assertThat(words(hints, "play 6P")).containsExactly("leaves a card that nobody else can take");
    }

    @Test
    void aBakThatIsEscapedAMissionAndAnOwnSetAreNamed() {
        GoStopRules rules = MATGO.withSets(OwnSet.parse("rain 4 12G 12S"));
        GoStopHints hints = hints(endgame(rules, "12S", "7P", "12G", "1P 2P", "1G 3G 8G 11G")
                .withStart(GoStopStart.standard().withMission(Mission.parse("each 12G 1G 3G"))));

        assertThat(words(hints, "play 12S"))
                .contains("completes rain", "escapes gwangbak", "gains 12G for the mission");
    }

    @Test
    void aStopAndAGoTellTheMoneyThatCanChangeHands() {
        GoStopHints hints = GoStopHints.of(Tables.askedToGo(0).viewFor(0));

        assertThat(words(hints.withCaps(Caps.of(9)), "stop"))
                .containsExactly("wins 9 points", "takes all that can be paid");
        assertThat(words(hints.withCaps(Caps.of(9)), "go"))
                .containsExactly("passes up 9 points now", "risks gobak if another seat wins");
        assertThat(hints.reasons(GoStopMove.stop()))
                .singleElement()
                .returns(
                        Tables.askedToGo(0)
                                .applyDefault()
                                .result()
                                .orElseThrow()
                                .net(0),
                        MoveReason::points);
        assertThat(hints.withCaps(Caps.of(9))
                        .withEffort(10)
                        .goOrStop()
                        .orElseThrow()
                        .stopping())
                .isEqualTo(9);
        assertRefused(() -> hints.reasons(GoStopMove.flip()), "not one of the view's legal moves");
    }

    @Test
    void aSureWinAndASureLossHaveThoseChances() {
        assertThat(GoStopHints.of(Tables.doomedIfItGoes(MATGO).viewFor(0)).ranking())
                .extracting(RankedMove::chanceOfWinning)
                .containsExactly(1.0, 0.0);
    }

    @Property(seed = "1", tries = 60)
    void theRefereeBearsOutEveryReason(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        for (int count = 0; count < over.moveCount(); count++) {
            GoStopRound before = over.at(count);
            GoStopRound after = over.at(count + 1);
            int seat = before.seatToMove();
            GoStopMove move = over.history().get(count).move();
            if (move.kind() != GoStopMoveKind.FORFEIT && after.ppeoks(seat) == before.ppeoks(seat)) {
                List<MoveReason> reasons = GoStopHints.of(before.viewFor(seat)).reasons(move);
                reasons.forEach(reason -> assertThat(holds(reason, before, after, seat))
                        .as("%s: %s", move, reason)
                        .isTrue());
                assertThat(reasons)
                        .allMatch(reason -> !reason.describe(Wording.korean()).equals(reason.toString()));
            }
        }
    }

    private static boolean holds(MoveReason reason, GoStopRound before, GoStopRound after, int seat) {
        CardSet set = reason.set()
                .map(ScoringSet::cards)
                .orElse(reason.ownSet().map(OwnSet::cards).orElse(CardSet.empty()));
        return switch (reason.kind()) {
            case TAKES, TAKES_MISSION_CARDS -> after.pile(seat).containsAll(reason.cards());
            case COMPLETES_SET ->
                after.pile(seat).containsAll(set) && !before.pile(seat).containsAll(set);
            case NEARS_SET -> after.pile(seat).union(reason.cards()).containsAll(set);
            case KILLS_SET ->
                after.pile(seat).intersects(set)
                        && before.pile(reason.seat().orElseThrow()).intersects(set);
            case SAFE_DISCARD ->
                !before.stock()
                        .toSet()
                        .union(before.hand((seat + 1) % before.rules().players()))
                        .intersects(
                                CardSet.ofMonth(reason.cards().toList().get(0).month()));
            case DOUBLES -> after.shakes(seat) + after.bombs(seat) == before.shakes(seat) + before.bombs(seat) + 1;
            case WINS -> after.result().orElseThrow().net(seat) == reason.points();
            case PASSES_UP_WIN ->
                before.apply(seat, GoStopMove.stop()).result().orElseThrow().net(seat) == reason.points();
            case SCORES ->
                after.points(seat) > before.points(seat) || before.rules().gukjin() != GukjinRule.BEST;
            case RISKS_CARD -> !before.hand(seat).union(before.floor()).intersects(reason.cards());
            case RISKS_SET ->
                set.minus(before.pile(reason.seat().orElseThrow())).size() <= 2;
            case ESCAPES_BAK ->
                GoStopHints.of(after.viewFor(seat))
                                .danger(seat, after.pile(seat), reason.bak().orElseThrow())
                        != Danger.DUE;
            case RISKS_GOBAK -> after.goes(seat) > before.goes(seat);
            case REACHES_CAP -> false;
        };
    }
}
