package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.askedToGo;
import static io.github.hwatu.testing.Tables.endgame;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Round;
import io.github.hwatu.testing.Vectors;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardTest {
    private static Board withPile(String pile) {
        return Board.of(endgame(MATGO, "5P", "12S", "12G", "10P 10Q", pile).toPosition());
    }

    private static List<CardSet> rows(BoardSeat seat) {
        return List.of(seat.gwang(), seat.yeolkkeut(), seat.tti(), seat.pi());
    }

    @Test
    void gukjinLiesInTheRowWhereItCounts() {
        String eightPi = "1P 1Q 2P 2Q 3P 3Q 4P 4Q";
        BoardSeat asYeolkkeut = withPile("1G 2T 9Y 1P").seats().get(1);
        BoardSeat asPi = withPile("9Y " + eightPi).seats().get(1);

        assertThat(rows(asYeolkkeut)).containsExactly(cards("1G"), cards("9Y"), cards("2T"), cards("1P"));
        assertThat(asYeolkkeut.piWorth()).isOne();
        assertThat(rows(asPi)).containsExactly(cards(""), cards(""), cards(""), cards("9Y " + eightPi));
        assertThat(asPi.piWorth()).isEqualTo(10);
        assertThat(asPi.score().points()).isOne();
    }

    @Test
    void inGwangpalgiEachPileIsAtItsSeatOfTheTable() {
        for (Round<?> round : Vectors.rounds("gwangpalgi-table")) {
            GwangpalgiView view = ((GwangpalgiRound) round).spectatorView();
            List<BoardSeat> seats = Board.of(view).seats();

            assertThat(view.playing())
                    .map(seats::get)
                    .isEqualTo(Board.of(view.play().orElseThrow()).seats());
            assertThat(view.folded()).flatMap(seat -> rows(seats.get(seat))).allMatch(CardSet::isEmpty);
        }
    }

    @Test
    void aBoardIsAValueWithTheFactorThatStands() {
        assertValue(() -> Board.of(askedToGo(2)), Board.of(askedToGo(0)), withPile("1G"));
        assertThat(Board.of(askedToGo(2)).factor()).isEqualTo(4);
        assertThat(withPile("1G").toString()).startsWith("Board[×1, ").contains("(1G)");
    }
}
