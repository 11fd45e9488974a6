package io.github.hwatu.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.testing.Viewpoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The moments at which a game comes nearest to telling a secret. */
class SecretsTest {
    /** Everybody sees who is asked about a 총통, and nobody can use that. */
    @Property(seed = "1", tries = 200)
    void nobodyElseCanMoveUntilTheHolderOfAChongtongHasShownIt(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRules rules = Tables.anyGoStop(random).rules().withForfeits(true);
        GoStopRound round = GoStopRound.deal(rules, withTwoHolders(rules, random));
        while (round.question().equals(Optional.of(GoStopQuestion.CHONGTONG))) {
            int holder = round.seatToMove();
            for (int seat = 0; seat < rules.players(); seat++) {
                for (GoStopMove move : Lists.plus(Tables.goStopMoves(), GoStopMove.forfeit())) {
                    if (round.check(seat, move).isEmpty()) {
                        assertThat(seat).as("%s", move).isEqualTo(holder);
                        GoStopRound next = round.apply(seat, move);
                        assertThat(next.spectatorEvents())
                                .as("%s ends the round or shows the cards", move)
                                .anyMatch(event -> next.isOver()
                                        || (event.seat() == holder
                                                && event.cards().size() >= 4));
                    }
                }
            }
            round = round.apply(holder, GoStopMove.playOn());
        }
        assertThat(round.moveCount() > 0 || round.isOver()).isTrue();
    }

    private static Deck withTwoHolders(GoStopRules rules, Random random) {
        List<Card> cards =
                new ArrayList<>(rules.deck().shuffled(random.nextLong()).toList());
        int firstSeat = random.nextInt(rules.players());
        for (int month = 1; month <= 2; month++) {
            int place = (firstSeat + month) % rules.players() * rules.handSize();
            for (Card card : Deck.withoutJokers().toList().subList(4 * month - 4, 4 * month)) {
                Collections.swap(cards, cards.indexOf(card), place++);
            }
        }
        return Deck.of(cards);
    }

    /** Random play seldom meets a 쇼당, so the vectors' rounds get twins too, up to the first answer to a 쇼당. */
    @Test
    void aShodangShowsOnlyItsOwnCards() {
        Random random = new Random(1);
        List<GoStopRound> called = Vectors.goStopRounds("gostop-table").stream()
                .filter(over -> over.shodang().isPresent())
                .toList();

        assertThat(called).hasSizeGreaterThan(5);
        for (GoStopRound over : called) {
            int answered = over.history().stream().map(SeatMove::move).toList().indexOf(GoStopMove.shodang()) + 2;
            Viewpoint<?> viewpoint =
                    new Viewpoint<>(over.at(Math.min(answered, over.moveCount())), random.nextInt(-1, 3));

            assertThat(Stream.generate(() -> new Viewpoint.Swap(random.nextInt(100), random.nextInt(100)))
                            .limit(60)
                            .flatMap(swap -> viewpoint.twin(swap).stream())
                            .limit(4)
                            .map(Viewpoint::known))
                    .containsOnly(viewpoint.known());
        }
    }

    private static String known(PpongRound round, int viewer) {
        return new Viewpoint<>(round, viewer).known();
    }

    @Test
    void aDiscardLooksTheSameWhetherOrNotAnybodyCanClaim() {
        PpongRound claimable =
                Tables.play(Tables.deal(Tables.FOUR, "5Y / 1G / 5T 5P / / / 9P 6T"), "draw", "discard 5Y");
        PpongRound safe = Tables.play(Tables.deal(Tables.FOUR, "5Y / 1G / 5T 6T / / / 9P 5P"), "draw", "discard 5Y");

        assertThat(claimable.legalMoves(2)).contains(PpongMove.ppong());
        assertThat(safe.legalMoves(2)).isEmpty();
        assertThat(safe.claimOrder()).isEqualTo(claimable.claimOrder());
        for (int viewer : new int[] {-1, 0, 1, 3}) {
            assertThat(known(safe, viewer)).isEqualTo(known(claimable, viewer));
        }
    }

    @Test
    void aBagajiLooksTheSameWhateverMonthItAwaits() {
        PpongRound onFour =
                Tables.play(Tables.deal(Tables.FOUR, "3G 3T 3P 4Y 4T / / / / / 9P 5Y 5T"), "draw", "discard 9P bagaji");
        PpongRound onFive =
                Tables.play(Tables.deal(Tables.FOUR, "3G 3T 3P 5Y 5T / / / / / 9P 4Y 4T"), "draw", "discard 9P bagaji");

        assertThat(known(onFour, 1)).isEqualTo(known(onFive, 1));
        assertThat(known(onFour, 0)).isNotEqualTo(known(onFive, 0));
    }
}
