package io.github.hwatu.cli;

import static io.github.hwatu.cli.Run.hwatu;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.room.Room;
import io.github.hwatu.room.RoomSettings;
import io.github.hwatu.testing.SeededRandom;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.Wording;
import org.junit.jupiter.api.Test;

class DisputeTest {
    private static final Room ROOM = Room.of(
                    Tables.MATGO,
                    RoomSettings.standard().withStakes(Stakes.of(100)).withCommission(500))
            .withGoStopStandIn(GoStopBots.greedy())
            .setPurse(0, 5_000, 0)
            .setPurse(1, 500, 0)
            .setName(0, "Mina", 0)
            .deal(new SeededRandom(1), Tables.deck(Tables.MATGO, "1G / 2T / 1P / 12G"), 1_000)
            .tick(6_000)
            .receive(0, "play 1G", 0, 7_500)
            .leave(1, 8_000)
            .tick(9_000)
            .playOut(9_500);

    @Test
    void aJournalIsCheckedAndTellsARoundMoveByMove() {
        Run run = hwatu("check --round 1", "\uFEFF" + ROOM.journal().replace("\n", "\r\n"));
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .startsWith("Round 1. Times are seconds from 1000")
                .contains(
                        "    6.500  Mina: play 1G\n",
                        "    7.000  Seat 1: is away\n",
                        "(the stand-in, while away)",
                        "(the stand-in, for want of an answer)",
                        Wording.english().receipt(ROOM.record().orElseThrow()))
                .endsWith("1 record, 0 faults.\n");
        assertThat(hwatu("check --round 1 --lang ko", ROOM.journal()).out()).contains("1번: 자리를 비움", "정산: ");
    }

    @Test
    void aDamagedJournalNamesItsLineAndAMissingRoundIsSaid() {
        assertThat(hwatu("check", ROOM.journal().replace("stake 100", "stake 200"))
                        .out())
                .contains(":11: the line does not fit its check");
        assertThat(hwatu("check --round 2", ROOM.journal()).out()).contains("there is no round 2");
        assertThat(hwatu("check", "hwatu journal 2\n" + " ".repeat(8_000_000)).out())
                .contains("8000000 characters at most");
    }

    @Test
    void wrongCoinsInARecordAreAFault() {
        String record = Records.write(ROOM.record().orElseThrow());
        assertThat(hwatu("check --round 1", record).out()).contains("Mina: play 1G\n", "Coins: Mina ");
        assertThat(hwatu("check", record.replaceFirst("coins .*", "coins 8000 -8000")))
                .matches(run -> run.status() == 1 && run.out().contains("coins 8000 -8000"));
    }
}
