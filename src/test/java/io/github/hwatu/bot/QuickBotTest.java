package io.github.hwatu.bot;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.bot.network.Networks;
import io.github.hwatu.bot.network.Outlook;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GoStopTable;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class QuickBotTest {
    private static final GoStopBot QUICK = GoStopBots.quick();

    @Test
    void itIsAheadOfGreedyByThreeStandardErrorsInEachGameAndInARoom() {
        for (GoStopRules rules : List.of(MATGO, GO_STOP, GoStopRules.matgoRoom())) {
            List<GoStopBot> players = new ArrayList<>(Collections.nCopies(rules.players(), GoStopBots.greedy()));
            players.set(0, QUICK);
            Estimate net = Tournament.play(rules, players, 600, 2).cappedAt(100).figure(0);
            assertThat(net.mean()).as(rules.toString()).isGreaterThan(3 * net.standardError());
        }
    }

    @Test
    void itCallsGoWhereTheOpponentHasNothingAndStopsAfterItsFinalTurn() {
        Map<Boolean, List<GoStopMove>> answers = Vectors.goStopRounds("matgo").stream()
                .flatMap(over -> IntStream.range(0, over.moveCount()).mapToObj(over::at))
                .filter(round -> round.question().orElseThrow() == GoStopQuestion.GO_OR_STOP)
                .map(round -> round.viewFor(round.seatToMove()))
                .filter(view -> view.turnsLeft(view.seatToMove()) == 0
                        || (view.turnsLeft(view.seatToMove()) >= 3
                                && view.pile(1 - view.seatToMove()).size() <= 6))
                .collect(Collectors.partitioningBy(
                        view -> view.turnsLeft(view.seatToMove()) == 0,
                        Collectors.mapping(QUICK::choose, Collectors.toList())));

        assertThat(answers.get(true)).isNotEmpty().containsOnly(GoStopMove.stop());
        assertThat(answers.get(false)).isNotEmpty().containsOnly(GoStopMove.go());
    }

    @Test
    void evenANetworkThatExpectsAFortuneCallsNoGoAfterItsFinalTurn() {
        GoStopRound last = Tables.play(
                GoStopRound.from(
                        Tables.endgame(MATGO, "5P", "7P", "12G", "1G 2Y", "").toPosition()),
                "play 5P");
        Judge judge = new Judge(Networks.expectingAFortune(), MATGO, Caps.none(), 0, 0);

        assertThat(judge.mostValued(last, last.hand(0), last.legalMoves(0)).move)
                .isEqualTo(GoStopMove.go());
        assertThat(judge.best(last, last.hand(0), last.legalMoves(0)).move).isEqualTo(GoStopMove.stop());
    }

    @Test
    void aMissionChangesWhatItTakes() {
        Deck deck = Tables.deck(MATGO, "1P 2P 3P 4P 5P 6P 7P 8P 9P 10P / / 1Q 2Q 11G 11P 12G 12Y 12T 11Q /");
        for (int month : List.of(1, 2)) {
            GoStopStart start = GoStopStart.standard().withMission(Mission.each(cards(month + "P " + month + "Q")));
            GoStopRound round = GoStopRound.deal(GoStopRules.matgo(), deck, start);
            assertThat(QUICK.choose(round.viewFor(0))).hasToString("play " + month + "P");
        }
    }

    @Test
    void atALargeTableItJoinsWithAStrongHandAndFoldsAWeakOne() {
        assertThat(answerWith("1G 3G 8G 11G 11S J1 J2")).isEqualTo(GoStopMove.join());
        assertThat(answerWith("2P 4P 5P 6P 7P 9P 10P")).isEqualTo(GoStopMove.fold());
    }

    private static GoStopMove answerWith(String hand) {
        GwangpalgiRules rules = GwangpalgiRules.forPlayers(4);
        List<Card> cards = new ArrayList<>(rules.deck().shuffled(1L).toList());
        cards.removeAll(cards(hand).toList());
        cards.addAll(7, cards(hand).toList());
        return QUICK.choose(
                GwangpalgiRound.deal(rules, Deck.of(cards), rules.deck()).viewFor(1));
    }

    /** The trainer shows the judge whole rounds, which is sound only if it reads no more of one than a view has. */
    @Property(seed = "1", tries = 30)
    void theJudgeValuesARoundJustAsItsView(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        Judge judge = Judge.of(over, Caps.of(1 + random.nextInt(500)));
        for (int count = 0; count < over.moveCount(); count++) {
            GoStopRound round = over.at(count);
            GoStopView view = round.viewFor(round.seatToMove());
            assertThat(values(judge, round, view))
                    .isEqualTo(values(judge, view, view))
                    .allMatch(Float::isFinite);
        }
    }

    @Test
    void whatItJudgedBeforeLeavesNoTrace() {
        GoStopView view = GoStopRound.deal(MATGO, MATGO.deck().shuffled(3L)).viewFor(0);
        GoStopView other = GoStopRound.deal(MATGO, MATGO.deck().shuffled(4L)).viewFor(0);
        Judge judge = Judge.of(view, Caps.none());
        List<Float> fresh = values(judge, view, view);

        assertThat(values(judge, other, other)).isNotEqualTo(fresh);
        assertThat(values(judge, view, view)).isEqualTo(fresh);
    }

    private static List<Float> values(Judge judge, GoStopTable table, GoStopView view) {
        return Lists.map(judge.outlooks(table, view.hand(), view.legalMoves()), Outlook::net);
    }

    @Test
    void itNeverGivesUpAWinForAPush() {
        assertThat(Vectors.goStopRounds("gostop-table").stream()
                        .flatMap(over -> IntStream.range(0, over.moveCount()).mapToObj(over::at))
                        .map(round -> round.viewFor(round.seatToMove()))
                        .filter(view -> view.legalMoves().contains(GoStopMove.push()))
                        .map(QUICK::choose))
                .isNotEmpty()
                .doesNotContain(GoStopMove.push());
    }
}
