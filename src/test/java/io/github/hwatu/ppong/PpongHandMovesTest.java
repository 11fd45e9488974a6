package io.github.hwatu.ppong;

import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.FOUR;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PpongHandMovesTest {
    @Test
    void aHandThatCannotBeIsRefused() {
        assertRefused(() -> PpongHandMoves.afterDraw(FOUR, list("1G 2P 3P 4P 5P")), "can't have 5 cards");
        assertRefused(() -> PpongHandMoves.afterClaim(FOUR, list("1G 2P 3P 4P 5P 6P")), "can't have 6 cards");
        assertRefused(() -> PpongHandMoves.afterClaim(FOUR, list("1G 1G 1G")), "1G");
        assertRefused(() -> PpongHandMoves.outOfTurn(FOUR, list("1G J1"), Optional.empty()), "without jokers");
        assertRefused(() -> PpongHandMoves.beforeDraw(FOUR, list("1G 2P"), Optional.empty(), 0), "from 1 to 4");
    }

    @Test
    void itIsAValueThatGivesBackWhatItWasGivenAndNamesNoCard() {
        PpongHandMoves plain = PpongHandMoves.beforeDraw(FOUR, list("2P 1G"), Optional.of(Card.JAN_TTI), 4);
        PpongHandMoves moves = plain.withSeat(3).withBagaji(true);

        assertValue(() -> plain.withSeat(3), plain, moves);
        assertThat(moves.hand()).isEqualTo(list("1G 2P"));
        assertThat(moves.question()).contains(PpongQuestion.DRAW);
        assertThat(moves.openDiscard()).contains(Card.JAN_TTI);
        assertThat(List.of(moves.claimers(), moves.seat())).containsExactly(4, 3);
        assertThat(List.of(plain.hasBagaji(), moves.hasBagaji())).containsExactly(false, true);
        assertThat(moves.toString()).contains("2 in hand").doesNotContain("1G");
        assertRefused(
                () -> PpongHandMoves.beforeDraw(FOUR, list("1G 2P 3P 4P 5P"), Optional.empty(), 4), "from 0 to 3");
    }
}
