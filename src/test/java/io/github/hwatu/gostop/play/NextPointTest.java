package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.CardKind.GWANG;
import static io.github.hwatu.card.CardKind.PI;
import static io.github.hwatu.card.CardKind.TTI;
import static io.github.hwatu.card.CardKind.YEOLKKEUT;
import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Games;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NextPointTest {
    private static final List<CardKind> ROWS = List.of(GWANG, YEOLKKEUT, TTI, PI);

    /** The board of a seat with this pile, whose opponent has the other. */
    private static BoardSeat seat(GoStopRules rules, String pile, String other) {
        State state = new State(GoStopRound.deal(rules, rules.deck()).state.constants);
        state.setPile(0, Masks.of(cards(pile)));
        state.setPile(1, Masks.of(cards(other)));
        return Board.of(new GoStopPosition(state)).seats().get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                             | ''                 | GWANG     | 3  |
            ''                             | ''                 | YEOLKKEUT | 5  |
            ''                             | ''                 | TTI       | 5  |
            ''                             | ''                 | PI        | 10 |
            3G 12G                         | 1G 8G              | GWANG     | 1  |
            3G                             | 1G 8G 11G          | GWANG     |    |
            1G 3G 8G 11G 12G               | ''                 | GWANG     |    |
            1G 3G 8G                       | ''                 | GWANG     | 2  | three-gwang-points=4
            1G 3G 8G                       | 11G                | GWANG     |    | three-gwang-points=4
            1G 3G 8G                       | ''                 | GWANG     | 1  | three-gwang-points=4 four-gwang-rain-points=5
            1T 2T                          | ''                 | TTI       | 3  |
            1T 2T 4T 6T 12T                | ''                 | TTI       | 1  |
            1T                             | 2T 3T 4T 5T 6T 7T  | TTI       |    |
            2Y 4Y 5Y 6Y                    | 7Y 8Y 10Y 12Y      | YEOLKKEUT | 1  |
            2Y 4Y 5Y 6Y                    | 7Y 8Y 10Y 12Y      | YEOLKKEUT |    | gukjin=ssangpi
            11S 12S J1 1P                  | 2P 2Q              | PI        | 3  |
            11S 12S J1 1P                  | 2P 2Q              | JOKER     | 3  |
            9Y 11S 12S J1 1P               | ''                 | PI        | 1  |
            9Y 11S 12S J1 1P               | ''                 | PI        | 3  | gukjin=movable
            9Y 11S 12S J1 1P               | ''                 | YEOLKKEUT | 5  | gukjin=ssangpi
            9Y 2Y 4Y 5Y 6Y 11S 12S J1 1P   | ''                 | PI        | 2  |
            1P 1Q 2P 2Q 3P 3Q 4P 4Q 5P 5Q 6P 6Q 7P 7Q 8P 8Q 9P 9Q 10P 10Q | '' | PI | 1 |
            9Y 2Y 4Y 5Y 11S 12S J1 J2      | ''                 | YEOLKKEUT | 2  |
            """)
    void aRowIsSoFarFromItsNextPoint(String pile, String other, CardKind row, Integer distance, String settings) {
        GoStopRules rules = settings == null ? MATGO : Games.withSettings(MATGO, List.of(settings.split(" ")));

        assertThat(seat(rules, pile, other).toNextPoint(row))
                .isEqualTo(distance == null ? OptionalInt.empty() : OptionalInt.of(distance));
    }

    @Test
    void aSeatOfGwangpalgiThatSitsOutScoresNothing() {
        GwangpalgiRules rules = GwangpalgiRules.forPlayers(5);
        GwangpalgiRound asking = Tables.play(
                GwangpalgiRound.deal(
                        rules, rules.deck().shuffled(1L), rules.deck().shuffled(2L)),
                "fold");

        assertThat(Board.of(asking.spectatorView()).seats())
                .map(seat -> seat.toNextPoint(GWANG).isPresent())
                .containsExactly(true, false, true, true, true);
        assertThat(Board.of(Tables.play(asking, "join", "join").spectatorView()).seats())
                .map(seat -> seat.toNextPoint(PI).isPresent())
                .containsExactly(true, false, true, true, false);
    }

    @Property(seed = "1", tries = 150)
    void noFewerCardsBringAPointAndSomeCardsOfThatNumberDo(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        GoStopRound round = over.at(random.nextBoolean() ? over.moveCount() : random.nextInt(over.moveCount() + 1));
        int seat = random.nextInt(round.rules().players());

        for (CardKind row : ROWS) {
            assertThat(Board.of(round.spectatorView()).seats().get(seat).toNextPoint(row))
                    .as("%s of seat %d in %s", row, seat, round)
                    .isEqualTo(byTryingEveryGain(round, seat, row));
        }
    }

    private static OptionalInt byTryingEveryGain(GoStopRound round, int seat, CardKind row) {
        ScoreCalculator calculator = ScoreCalculator.of(round.rules());
        boolean playerPlaces =
                List.of("asked", "movable").contains(round.rules().value("gukjin"));
        Function<CardSet, Score> scoring = pile -> playerPlaces
                ? calculator.score(pile, round.gukjinForGood().orElse(GukjinPlacement.YEOLKKEUT))
                : calculator.score(pile);
        Score now = round.score(seat);
        return gains(round, seat, row).stream()
                .filter(gain -> {
                    Score then = scoring.apply(round.pile(seat).union(gain));
                    return points(then, List.of(row)) > points(now, List.of(row))
                            && points(then, ROWS) > points(now, ROWS);
                })
                .mapToInt(gain -> gain.stream()
                        .mapToInt(card -> row != PI ? 1 : card == Card.SEP_GUKJIN ? 2 : card.piWorth())
                        .sum())
                .min();
    }

    /** Every set of a row's cards that the seat could still get. Plain 피 are alike, so only their number varies. */
    private static List<CardSet> gains(GoStopRound round, int seat, CardKind row) {
        CardSet live = round.rules().deck().toSet().minus(round.pile(seat));
        for (int other = 0; other < round.rules().players(); other++) {
            live = live.minus(round.pile(other).filter(card -> card.piWorth() == 0));
        }
        List<CardSet> gains = new ArrayList<>(List.of(CardSet.empty()));
        for (Card card : live.filter(card -> row == PI && card.kind() == PI)) {
            gains.add(gains.get(gains.size() - 1).with(card));
        }
        for (Card card :
                live.filter(card -> row == PI ? card.piWorth() > 1 || card == Card.SEP_GUKJIN : card.kind() == row)) {
            List.copyOf(gains).forEach(gain -> gains.add(gain.with(card)));
        }
        return gains;
    }

    private static int points(Score score, List<CardKind> rows) {
        return score.lines().stream()
                .filter(line -> line.ownSet().isEmpty())
                .filter(line -> rows.stream().anyMatch(row -> line.id().endsWith(row.romanizedName())))
                .mapToInt(ScoreLine::points)
                .sum();
    }
}
