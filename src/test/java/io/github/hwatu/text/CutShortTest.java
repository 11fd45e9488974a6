package io.github.hwatu.text;

import static io.github.hwatu.testing.Expect.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.testing.Tables;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No cut of what the library writes opens as something else. */
class CutShortTest {
    private static <T> void assertEveryCutIsRefused(String text, Function<String, T> read) {
        for (int length = 0; length < text.length() - 1; length++) {
            String cut = text.substring(0, length);
            assertThatThrownBy(() -> read.apply(cut), cut).isInstanceOf(HwatuFormatException.class);
        }
        assertThat(read.apply(text.trim())).isEqualTo(read.apply(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"matgo", "gostop", "gwangpalgi", "ppong"})
    void everyCutOfARecordOrAMatchIsRefused(String game) {
        Match<?> match = Games.match(Games.rules(game)).deal(1L);
        for (int move = 0; move < 40; move++) {
            Round<?> round = match.round().orElseThrow();
            match = match.canDeal()
                    ? match.deal(move)
                    : match.apply(
                            round.seatToMove(),
                            round.defaultMove().orElseThrow().toString());
        }

        assertEveryCutIsRefused(Records.write(match), Records::readMatch);
        assertEveryCutIsRefused(Records.write(match.rounds().get(0)), Records::read);
    }

    @Test
    void soIsEveryCutOfAPosition() {
        assertEveryCutIsRefused(Records.write(dealt().applyDefault().position()), Records::readGoStopPosition);
        assertUnreadable(() -> Records.read(Records.write(dealt()).replace("end\n", "")), 8, "cut short");
    }

    private static GoStopRound dealt() {
        return GoStopRound.deal(Tables.MATGO, Tables.MATGO.deck().shuffled(42L));
    }

    @Test
    void movesThatAreAppendedAfterTheEndCountWithTheirResult() {
        StringBuilder text = new StringBuilder(Records.write(dealt()));
        Round<?> over = Tables.playOut(dealt(), new Random(1));
        over.history().forEach(move -> text.append(move).append('\n'));

        assertThat(Records.readGoStop(text.toString())).isEqualTo(over);
        assertThat(Records.read(text + "result " + over.result().orElseThrow()).wrongResult())
                .isEmpty();
        assertThat(Records.read(text + "result stop 999 -999").wrongResult()).isPresent();
    }

    @Test
    void whatCannotBeCutUnnoticedStaysInItsOlderFormat() {
        assertThat(Records.write(dealt())).startsWith("hwatu 3\n").endsWith("\nend\n");
        assertThat(Records.writeEmbedded(RoundRecord.of(dealt())))
                .startsWith("hwatu 1\n")
                .doesNotContain("\nend");
        assertThat(Records.writeSealed(dealt())).startsWith("hwatu 2\nsealed\n").doesNotContain("\nend");
    }
}
