package io.github.hwatu.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.text.Games;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SimulationTest {
    private static Happenings evenings(int count, Flaw flaw) {
        Happenings happenings = new Happenings();
        for (long seed = 1; seed <= count; seed++) {
            Simulation.run(-seed, flaw, happenings);
        }
        return happenings;
    }

    @Test
    @Tag("heavy")
    void roomsKeepTheirPromisesThroughEverything() {
        Happenings happenings = evenings(200, Flaw.NONE);

        assertThat(happenings.of("round")).isGreaterThan(400);
        assertThat(happenings.of("twins: a message compared")).isGreaterThan(3_000);
        assertThat(Stream.of(
                                Games.names().stream().map(game -> "round of " + game),
                                Arrays.stream(MessageKind.values()).map(kind -> "message " + kind.id()),
                                Stream.of(
                                        "refusal stale-step",
                                        "refusal must-wait",
                                        "refusal claim-too-late",
                                        "refusal move-unknown",
                                        "torn end",
                                        "person who left",
                                        "person who went broke",
                                        "booking",
                                        "clock held",
                                        "move of an earlier round",
                                        "write that failed",
                                        "write that was trimmed",
                                        "flap",
                                        "accident CRASH",
                                        "accident CLOCK_BACK",
                                        "timeout within the bounds",
                                        "twins: a private answer in only one",
                                        "twins: a private claim in only one"))
                        .flatMap(names -> names))
                .allMatch(name -> happenings.of(name) >= 3, "were met in " + happenings);
    }

    @Test
    void aPlantedLeakIsCaught() {
        assertThatThrownBy(() -> evenings(100, Flaw.LEAK)).hasMessageContaining("twins give the same messages");
    }

    @Test
    void aPlantedLostWriteIsCaught() {
        assertThatThrownBy(() -> evenings(100, Flaw.LOST_WRITE)).hasMessageContaining("no acknowledged input is lost");
    }

    @Test
    void aPlantedCatchUpIsCaught() {
        assertThatThrownBy(() -> evenings(100, Flaw.CATCH_UP)).hasMessageContaining("an outage makes no move");
    }

    @Test
    void peopleComeAndGoWithTheirOwnMoneyAndMessages() {
        Happenings happenings = new Happenings();
        for (long seed = 1; seed <= 4; seed++) {
            new Turnover(seed, happenings).playAnEvening();
        }
        assertThat(happenings.of("person who left")).isGreaterThan(10);
    }
}
