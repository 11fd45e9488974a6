package io.github.hwatu.room;

import static io.github.hwatu.room.NewSeat.newcomer;
import static io.github.hwatu.room.Rooms.kinds;
import static io.github.hwatu.room.Rooms.last;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.card.Deck;
import io.github.hwatu.catalog.Carry;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongQuestion;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.testing.SeededRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SeatsTest {
    private static final Room TWO = Room.of(MATGO, RoomSettings.standard().withStakes(Stakes.of(10)))
            .setPurse(0, 50_000, 0)
            .setPurse(1, 60_000, 0);

    private static final Room AFTER_NAGARI = LongStream.range(0, 500)
            .mapToObj(seed ->
                    Rooms.playOut(TWO.withGoStopStandIn(GoStopBots.random(seed)).deal(new SeededRandom(seed), 0)))
            .filter(room -> Rooms.round(room).result().orElseThrow().kind() == GoStopResultKind.NAGARI)
            .findFirst()
            .orElseThrow();

    private static Room change(Room room, Rules rules, NewSeat... seats) {
        return room.changeTable(TableChange.to(rules, List.of(seats)), 0);
    }

    private static Room deal(Room room) {
        return room.deal(new SeededRandom(1), 0);
    }

    private static GoStopStart nextStart(Room room) {
        return ((GoStopRound) Rooms.round(deal(room))).start();
    }

    @Test
    void aThirdSitsDownAndTheNagariAndTheLeadCarryOver() {
        TableChange third =
                TableChange.to(GO_STOP, List.of(newcomer().withPurse(700), NewSeat.from(1), NewSeat.from(0)));
        Room room = AFTER_NAGARI.changeTable(third, 0);
        assertThat(room.occupants()).map(Occupant::id).containsExactly(103L, 102L, 101L);
        assertThat(room.purses()).containsExactly(700L, 60_000L, 50_000L);
        assertThat(List.of(nextStart(room).nagari(), nextStart(room).leader())).containsExactly(1, 2);
        assertThat(nextStart(room).step()).isEqualTo(nextStart(AFTER_NAGARI).step());
        assertThat(nextStart(AFTER_NAGARI.changeTable(third.withoutCarry(), 0)).nagari())
                .isZero();
        assertThat(room.record()).isEqualTo(AFTER_NAGARI.record());
        assertThat(Room.restore(room.journal())).isEqualTo(room);
    }

    @Test
    void strangersInheritNoNagari() {
        Room strangers = change(
                AFTER_NAGARI, MATGO, newcomer().withPurse(5), NewSeat.bot().withPurse(5));
        Room oneStays = change(AFTER_NAGARI, MATGO, newcomer().withPurse(5), NewSeat.from(1));

        assertThat(nextStart(strangers).nagari()).isZero();
        assertThat(nextStart(Room.restore(strangers.journal())).nagari()).isZero();
        assertThat(nextStart(oneStays).nagari()).isOne();
    }

    @Test
    void theLeadPassesToTheNextWhoStays() {
        Room room = Room.of(
                GO_STOP, RoomSettings.standard().withStart(MatchStart.standard().withLeader(1)));
        assertThat(nextStart(change(room, MATGO, NewSeat.from(0), NewSeat.from(2)))
                        .leader())
                .isEqualTo(1);
    }

    @Test
    void aFoldFollowsItsPlayerUnlessTheyLeaveOrNowLead() {
        Carry folded = new Carry(0, 0, 0, List.of(1, 2, 3), 0);

        assertThat(folded.reseated(List.of(Round.NO_SEAT, 2, Round.NO_SEAT, 0, 1)).folded)
                .containsExactly(0);
    }

    @Test
    void aStreamFollowsItsPersonAndANewcomerStartsAfresh() {
        long seen = last(AFTER_NAGARI, 0).number();
        Room room = deal(change(AFTER_NAGARI, MATGO, newcomer().withPurse(5), NewSeat.from(0)));
        assertThat(kinds(room.messagesOf(101, seen))).isEqualTo("seats-changed dealt");
        assertThat(room.messagesOf(101, 0))
                .startsWith(AFTER_NAGARI.messagesFor(0, 0).toArray(Message[]::new));
        assertThat(kinds(room.messagesOf(103, 0))).isEqualTo("afresh dealt");
        assertThat(room.messagesOf(103, 0)).map(Message::number).containsExactly(1L, 2L);
        assertRefused(() -> room.messagesOf(102, 0), "the id 102");
    }

    @Test
    void aSeatsNumberIsRefusedWhereAnIdIsWanted() {
        Room room = deal(Room.of(PpongRules.forPlayers(8)));

        for (Room each : List.of(room, Room.restore(room.journal()))) {
            IntStream.range(Round.NO_SEAT, 8).forEach(seat -> {
                assertRefused(() -> each.messagesOf(seat, 0), "the number of a seat");
                assertRefused(() -> each.receiveFrom(seat, "draw", 0, 0), "the number of a seat");
            });
        }
    }

    @Test
    void aLeaverIsGivenBackOnceThoughTheSameTableIsAskedForAgain() {
        Room left = change(TWO, MATGO, NewSeat.from(0), NewSeat.bot().withPurse(1));
        Room again = change(left, MATGO, NewSeat.from(0), NewSeat.from(1));
        assertThat(left.leavers()).map(Occupant::purse).containsExactly(60_000L);
        assertThat(again.leavers()).isEmpty();
        assertThat(change(again, MATGO, NewSeat.from(0), NewSeat.from(1))).isSameAs(again);
    }

    @Test
    void aLeaverIsForgottenWithTheNextInput() {
        Room left = change(TWO, MATGO, NewSeat.from(0), NewSeat.bot().withPurse(1));

        assertThat(deal(left).leavers()).isEmpty();
    }

    @Test
    void ppongStartsANewMatchWhileThePursesRest() {
        Room won = Rooms.playOut(deal(TWO));
        Room ppong = change(won, FOUR, NewSeat.from(0), NewSeat.from(1), newcomer(), newcomer());
        Room played = Rooms.playOut(deal(ppong));
        Room back = change(played, MATGO, NewSeat.from(0), NewSeat.from(1));
        assertThat(List.of(won.totals(), played.totals()))
                .noneMatch(totals -> Set.copyOf(totals).equals(Set.of(0L)));
        assertThat(Lists.concat(ppong.totals(), back.totals())).containsOnly(0L);
        assertThat(last(played, 0).roundsLeft()).hasValue(9);
        assertThat(change(played, FOUR, NewSeat.from(1), NewSeat.from(0), NewSeat.from(2), NewSeat.from(3))
                        .totals()
                        .get(1))
                .isEqualTo(played.totals().get(0));
        assertThat(back.purses()).isEqualTo(won.purses());
        assertThat(back.settings().stakes()).isEqualTo(Stakes.of(10));
    }

    @Test
    void aMoveForAnEarlierRoundIsStaleInAnyGame() {
        for (Room room : List.of(
                change(AFTER_NAGARI, MATGO, NewSeat.from(1), NewSeat.from(0)),
                deal(AFTER_NAGARI),
                deal(change(AFTER_NAGARI, PpongRules.forPlayers(2), NewSeat.from(0), NewSeat.from(1))))) {
            assertThatThrownBy(() -> room.receive(0, "play 1G", 3, 0))
                    .isInstanceOfSatisfying(
                            IllegalMoveException.class,
                            refusal -> assertThat(refusal.code()).isEqualTo("stale-step"));
        }
    }

    @Test
    void aBadChangeIsRefusedWithItsCause() {
        assertRefused(() -> change(TWO, GO_STOP, NewSeat.from(0), NewSeat.from(1)), "for 3 seats");
        assertRefused(() -> change(TWO, MATGO, NewSeat.from(0), NewSeat.from(0)), "two new seats");
        assertRefused(() -> change(TWO, MATGO, NewSeat.from(0), NewSeat.from(2)), "seat");
        assertRefused(() -> change(TWO, MATGO, NewSeat.from(0), newcomer().withPurse(Long.MAX_VALUE)), "the purses");
        assertRefused(() -> newcomer().withName("two\nlines"), "one line");
        assertThatIllegalStateException().isThrownBy(() -> NewSeat.from(0).withPurse(5));
        assertThatIllegalStateException().isThrownBy(() -> NewSeat.from(0).withName("Mina"));
        assertThatIllegalStateException().isThrownBy(() -> change(deal(TWO), MATGO, NewSeat.from(1), NewSeat.from(0)));
    }

    @Test
    void whoeverHasBookedTheirLeavingIsNotDealtIn() {
        Room booked = deal(TWO).bookLeaving(1, 0);
        Room over = Rooms.playOut(booked);
        assertThat(last(booked, Round.NO_SEAT).leaving()).containsExactly(1);
        assertRefused(() -> deal(over), "seat 1 has booked");
        assertRefused(
                () -> deal(change(over.seatBot(1, 0), MATGO, NewSeat.from(1), NewSeat.from(0))), "seat 0 has booked");
        assertRefused(() -> TWO.commit(new SeededRandom(1), 0).bookLeaving(0, 0).deal(0), "seat 0 has booked");
        assertThat(over.cancelLeaving(1, 0).canDeal()).isTrue();
    }

    @Test
    void aBookingIsTakenBackAHundredTimesAtMost() {
        Room room = TWO;
        for (int count = 0; count < 150; count++) {
            room = room.bookLeaving(0, 0).cancelLeaving(0, 0);
        }
        assertThat(room.inputNumber() - TWO.inputNumber()).isEqualTo(201);
        assertThat(room.leaving()).containsExactly(0);
    }

    @Test
    void aNameStaysText() {
        String name = " <b>#1 +; | \\u0041 엄마😀";
        Room room = change(
                TWO.setName(0, name, 0),
                MATGO,
                NewSeat.from(0),
                newcomer().withName(name).withPurse(9_000));
        for (int round = 0; round < 3; round++) {
            room = deal(room).voidRound(0);
        }
        assertThat(room.journal()).contains("\nafter ").matches("\\p{ASCII}*");
        assertThat(Message.fromJson(last(Room.restore(room.journal()), 0).toJson())
                        .record()
                        .orElseThrow()
                        .names())
                .containsExactly(name, name);
    }

    @Test
    void aVoidedRoundIsShownAndLeavesAllAsItWas() {
        Room playing = Rooms.tickOnTime(Rooms.tickOnTime(deal(AFTER_NAGARI)));
        for (Room called : List.of(
                deal(AFTER_NAGARI),
                playing,
                AFTER_NAGARI.commit(new SeededRandom(1), 0).addText(0, "luck", 0))) {
            Room room = called.voidRound(0);
            Message told = last(room, 1);
            assertThat(told.recordMatches(room.messagesFor(1, 0))).isTrue();
            assertThat(told.record().orElseThrow().settlement()).isEmpty();
            assertThat(room.purses()).isEqualTo(AFTER_NAGARI.purses());
            assertThat(nextStart(room).withStep(0))
                    .isEqualTo(nextStart(AFTER_NAGARI).withStep(0));
            assertThat(nextStart(room).step())
                    .isGreaterThan(told.record().orElseThrow().round().step());
        }
        assertThat(last(deal(Room.of(FOUR)).voidRound(0), 0).roundsLeft()).hasValue(10);
        assertThatIllegalStateException().isThrownBy(() -> AFTER_NAGARI.voidRound(0));
    }

    @Test
    void aHeldClockKeepsTheTimeThatWasLeft() {
        Room asked = Rooms.tickOnTime(Rooms.deal(TWO, "1G / 2T / 1P / 12G"));
        Room held = asked.holdClock(8_000);
        assertThat(held.deadline()).isEmpty();
        assertThat(held.tick(900_000)).isSameAs(held);
        assertThat(held.releaseClock(900_000).deadline()).hasValue(907_000);
        assertThat(Rooms.round(Rooms.send(held, 0, "play 1G", 900_000)).moveCount())
                .isOne();
        assertThat(asked.holdClock(16_000).releaseClock(20_000).deadline()).hasValue(30_000);
    }

    @Test
    void thePresentHasTheTimeThatIsLeftNow() {
        Room asked = Rooms.tickOnTime(Rooms.deal(TWO, "1G / 2T / 1P / 12G"));
        Message present = asked.presentFor(0, 12_000);
        assertThat(present.timeLeft()).contains(Duration.ofSeconds(3));
        assertThat(present.allowedMoves())
                .isEqualTo(last(asked, 0).allowedMoves())
                .isNotEmpty();
        assertThat(asked.messagesFor(0, present.number(), 12_000)).containsExactly(present);
        assertThat(AFTER_NAGARI.presentFor(Round.NO_SEAT, 0).toJson().length()).isLessThan(4_000);
    }

    @Test
    void thePresentOffersNoMoveOnceTheTimeIsUp() {
        Room asked = Rooms.tickOnTime(Rooms.deal(TWO, "1G / 2T / 1P / 12G"));

        assertThat(asked.presentFor(0, 14_999).allowedMoves()).isNotEmpty();
        assertThat(asked.presentFor(0, 15_000).allowedMoves()).isEmpty();
    }

    @Test
    void aQuestionCanHaveATimeOfItsOwn() {
        RoomSettings settings = RoomSettings.standard()
                .withTimeToAnswer(GoStopMoveKind.JOIN, Duration.ofSeconds(3))
                .withTimeToAnswer(PpongQuestion.DRAW, Duration.ofSeconds(4));
        assertThat(deal(Room.of(GwangpalgiRules.forPlayers(4), settings)).deadline())
                .hasValue(3_000);
        assertThat(deal(Room.restore(Room.of(FOUR, settings).journal())).deadline())
                .hasValue(4_000);
        assertRefused(
                () -> settings.withTimeToAnswer(GoStopQuestion.CHONGTONG, Duration.ofSeconds(1)), "chongtong can't");
    }

    @Test
    void aDealCanBeGivenItsMissionOrItsDeck() {
        Mission mission = Mission.parse("each 1G 3G 8G");
        Room given = TWO.deal(new SeededRandom(1), mission, 0);
        Room arranged = TWO.deal(new SeededRandom(1), MATGO.deck().shuffled(7L), 0);
        assertThat(((GoStopRound) Rooms.round(Room.restore(given.journal()))).mission())
                .contains(mission);
        assertThat(Rooms.round(Room.restore(arranged.journal())))
                .isEqualTo(GoStopRound.deal(MATGO, MATGO.deck().shuffled(7L)));
        assertThat(List.of(last(given, 0).isArranged(), last(arranged, 0).isArranged()))
                .containsExactly(false, true);
        assertThat(arranged.playOut(0).record().orElseThrow().tag("deal")).contains("arranged");
        assertRefused(() -> Room.of(FOUR).deal(new SeededRandom(1), mission, 0), "has no missions");
        assertRefused(() -> TWO.deal(new SeededRandom(1), Deck.withoutJokers(), 0), "missing");
    }

    @Test
    void aReplayTellsEveryRoundOfALongJournalAndNoInputThatWasReplaced() {
        StringBuilder disk = new StringBuilder(TWO.journal());
        Room room = TWO;
        for (int round = 0; round < 5; round++) {
            Room next = Rooms.allBack(deal(room).playOut(0));
            disk.append(room.setName(0, "lost", 0).journalSince(room.inputNumber()))
                    .append(next.journalSince(room.inputNumber()));
            room = next;
        }
        List<Message> told = new ArrayList<>();
        assertThat(Room.replay(disk.toString(), told::add)).isEqualTo(room);
        assertThat(told)
                .map(Message::number)
                .isEqualTo(LongStream.rangeClosed(1, last(room, Round.NO_SEAT).number())
                        .boxed()
                        .toList());
        assertThat(told)
                .noneMatch(message -> message.names().contains("lost"))
                .filteredOn(message -> message.record().isPresent())
                .hasSize(5);
    }

    @Test
    void aQuestionWhoseTimeWasUpWhenTheClockWasHeldStartsAgain() {
        Room asked = Rooms.tickOnTime(Rooms.deal(TWO, "1G / 2T / 1P / 12G"));
        Room held = asked.holdClock(15_000);

        assertThat(List.of(asked.isClockHeld(), held.isClockHeld())).containsExactly(false, true);
        assertThat(held.presentFor(0, 99_000).timeLeft()).contains(Duration.ofSeconds(10));
    }

    @Test
    void everyMessageHasTheNames() {
        Room room = TWO.setName(1, "x".repeat(100), 0);

        assertThat(last(room, 0).names()).containsExactly("", "x".repeat(100));
        assertRefused(() -> TWO.setName(1, "x".repeat(101), 0), "100");
    }

    @Test
    void aFirstLeaderWhoseSeatIsGoneBecomesSeatZero() {
        RoomSettings settings =
                RoomSettings.standard().withStart(MatchStart.standard().withLeader(2));
        Room three = Room.of(GO_STOP, settings);

        assertThat(change(three, MATGO, NewSeat.from(0), NewSeat.from(1))
                        .settings()
                        .start()
                        .leader())
                .isZero();
        assertThat(change(three, GO_STOP, NewSeat.from(0), NewSeat.from(1), newcomer())
                        .settings())
                .isEqualTo(settings);
    }

    @Test
    void whatAHostSaysOfSeatsIsAValue() {
        NewSeat mina = newcomer().withName("Mina").withPurse(800);
        TableChange change = TableChange.to(MATGO, List.of(NewSeat.from(1), mina));
        Occupant seated = TWO.changeTable(change, 0).occupants().get(1);

        assertValue(
                () -> newcomer().withName("Mina"),
                mina,
                newcomer(),
                NewSeat.bot().withName("Mina"),
                NewSeat.from(0));
        assertValue(
                () -> TableChange.to(MATGO, List.of(NewSeat.from(1), mina)),
                change.withoutCarry(),
                change.withSettings(RoomSettings.standard()),
                TableChange.to(MATGO, List.of(mina, NewSeat.from(1))));
        assertValue(
                () -> TWO.occupants().get(1), seated, AFTER_NAGARI.occupants().get(0));
        assertThat(change.toString()).contains("matgo", "from seat 1", "\"Mina\"", "800");
        assertThat(seated.toString()).contains("\"Mina\"", "800");
        assertThatIllegalStateException().isThrownBy(() -> NewSeat.from(0).withPurse(1));
    }
}
