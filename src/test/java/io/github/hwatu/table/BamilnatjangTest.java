package io.github.hwatu.table;

import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Expect.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.hwatu.card.Deck;
import org.junit.jupiter.api.Test;

class BamilnatjangTest {
    @Test
    void theHighestMonthLeadsByDayAndTheLowestByNight() {
        assertThat(Bamilnatjang.byDay(3).draw(list("3G 12S 1P")).leader()).hasValue(1);
        assertThat(Bamilnatjang.byNight(3).draw(list("3G 12S 1P")).leader()).hasValue(2);
        assertThat(Bamilnatjang.byDay(3).isByDay()).isTrue();
        assertThat(Bamilnatjang.byNight(3).isByDay()).isFalse();
    }

    @Test
    void thoseTiedDrawAgain() {
        Bamilnatjang tied = Bamilnatjang.byDay(3).draw(list("9Y 2P 9P"));

        assertThat(tied.leader()).isEmpty();
        assertThat(tied.drawing()).containsExactly(0, 2);
        assertThat(tied.draw(list("1G 5P")).leader()).hasValue(2);
        assertThat(Bamilnatjang.byDay(3).drawFrom(Deck.parse("9Y J1 2P 9P 1G 5P")))
                .isEqualTo(tied.draw(list("1G 5P")));
        assertRefused(() -> tied.draw(list("1G")), "2 seats must draw");
        assertRefused(() -> tied.draw(list("1G J1")), "a joker has no month");
        assertThatIllegalStateException()
                .isThrownBy(() -> tied.draw(list("1G 5P")).draw(list("2P")));
    }

    @Test
    void aDeckThatRunsOutLeavesTheTieStanding() {
        Bamilnatjang tied = Bamilnatjang.byDay(3).drawFrom(Deck.parse("9Y 2P 9P 1G"));

        assertThat(tied.drawing()).containsExactly(0, 2);
    }
}
