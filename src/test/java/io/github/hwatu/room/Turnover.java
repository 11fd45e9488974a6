package io.github.hwatu.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.testing.SeededRandom;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * One evening at a table whose people sit, book their leaving, go broke and leave. Its books are kept by person, and
 * from the records alone.
 */
final class Turnover {
    private static final int ROUNDS = 12;
    private static final int MOST_STEPS_IN_A_ROUND = 20_000;

    private final Random random;
    private final Happenings happenings;
    private final CrashingHost host;
    private final Map<Long, Person> people = new TreeMap<>();

    /** What all have brought, less what they have taken away and the commission. */
    private long coinsAtTheTable;

    private long lastId;
    private long now;

    private static final class Person {
        final Follower client;
        long purse;
        long total;

        Person(Follower client, long purse) {
            this.client = client;
            this.purse = purse;
        }
    }

    Turnover(long seed, Happenings happenings) {
        this.random = new Random(SplitMix.combine(seed, 1));
        this.happenings = happenings;
        this.host = new CrashingHost(
                Room.of(Tables.MATGO),
                room -> room.withGoStopStandIn(GoStopBots.random(seed)).withPpongStandIn(PpongBots.random(seed)),
                random,
                Flaw.NONE,
                happenings);
        room().occupants().forEach(first -> arrive(first, 0));
    }

    private Room room() {
        return host.room();
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    private void arrive(Occupant occupant, long purse) {
        assertThat(occupant.id()).as("an id is never used again").isGreaterThan(lastId);
        lastId = occupant.id();
        people.put(lastId, new Person(new Follower(Round.NO_SEAT, oneIn(6), happenings), purse));
        coinsAtTheTable += purse;
    }

    private Person person(long id) {
        return people.get(id);
    }

    /** Now and then the write fails and the host crashes. It makes the input again if that was lost. */
    private void take(UnaryOperator<Room> input) {
        long before = room().inputNumber();
        if (oneIn(40)) {
            host.failToStore(input);
            host.crash();
        }
        if (room().inputNumber() == before) {
            host.take(input);
        }
        people.forEach((id, person) -> {
            if (person.client.isConnected && room().occupants().stream().anyMatch(each -> each.id() == id)) {
                deliver(id);
            }
        });
    }

    private void deliver(long id) {
        List<Message> news = room().messagesOf(id, person(id).client.lastNumber());
        assertThat(news)
                .as("a person gets only their own messages")
                .allMatch(message -> message.ids().get(message.viewer().getAsInt()) == id);
        person(id).client.take(news);
    }

    void playAnEvening() {
        for (int round = 0; round < ROUNDS; round++) {
            if (round == 0 || !room().canDeal() || oneIn(2)) {
                changeTheTable();
            }
            // New settings may cut a match of 뽕 down to the rounds that have been played.
            if (room().isOver()) {
                changeTheTable();
            }
            playARound();
            checkTheBooks();
        }
        for (long id : people.keySet()) {
            deliver(id);
            Message last = person(id).client.latest().orElseThrow();
            Message present = room().presentFor(room().seatOf(id), now);
            assertThat(List.of(present.number(), present.view(), present.purses(), present.leaving()))
                    .as("the present is what the stream comes to")
                    .isEqualTo(List.of(last.number(), last.view(), last.purses(), last.leaving()));
            happenings.count("message " + present.kind().id());
        }
    }

    private void changeTheTable() {
        Room before = room();
        int size = random.nextInt(2, 7);
        List<NewSeat> seats = new ArrayList<>();
        for (int seat = 0; seat < before.rules().players(); seat++) {
            boolean isBroke = before.occupants().get(seat).purse() == 0;
            boolean goes =
                    isBroke || before.leaving().contains(seat) || before.away().contains(seat) || oneIn(8);
            if (!goes && seats.size() < size) {
                seats.add(NewSeat.from(seat));
            }
            if (isBroke && before.roundNumber() > 0) {
                happenings.count("person who went broke");
            }
        }
        while (seats.size() < size) {
            seats.add((oneIn(4) ? NewSeat.bot() : NewSeat.newcomer())
                    .withName(oneIn(2) ? "" : "손님 +; | #" + lastId)
                    .withPurse(random.nextInt(1, 9_000)));
        }
        Collections.shuffle(seats, random);
        TableChange seated = TableChange.to(rulesFor(size), seats);
        TableChange change = oneIn(2) ? seated : seated.withSettings(anySettings());
        take(room -> room.changeTable(change, now));

        for (Occupant leaver : room().leavers()) {
            assertThat(leaver.purse()).as("a leaver takes their own purse").isEqualTo(people.remove(leaver.id()).purse);
            assertThatThrownBy(() -> room().messagesOf(leaver.id(), 0)).hasMessageContaining("they may have left");
            coinsAtTheTable -= leaver.purse();
            happenings.count("person who left");
        }
        for (int seat = 0; seat < size; seat++) {
            if (seats.get(seat).arrives()) {
                arrive(room().occupants().get(seat), seats.get(seat).purse.getAsLong());
                assertThat(room().messagesFor(seat, oneIn(2) ? 0 : 99))
                        .as("a newcomer is told nothing from before")
                        .singleElement()
                        .matches(first -> first.kind() == MessageKind.AFRESH
                                && first.view().isEmpty()
                                && first.record().isEmpty());
            }
        }
        boolean goesOn =
                before.rules().equals(room().rules()) && room().leavers().isEmpty() && !before.isOver();
        if ((before.rules() instanceof PpongRules || room().rules() instanceof PpongRules) && !goesOn) {
            people.values().forEach(person -> person.total = 0);
        }
        checkTheBooks();
    }

    private Rules rulesFor(int seats) {
        if (oneIn(5)) {
            return PpongRules.forPlayers(seats);
        }
        GoStopRules own = (seats == 2 ? GoStopRules.matgoRoom() : Tables.GO_STOP).with("sets", "팔싸리 x2 4Y 7Y");
        return seats > 3
                ? GwangpalgiRules.forPlayers(seats).withYeonsa(oneIn(2))
                : oneIn(2) ? own : seats == 2 ? Tables.MATGO : Tables.GO_STOP;
    }

    private RoomSettings anySettings() {
        Stakes stakes = Stakes.of(oneIn(2) ? 100 : 1_000);
        return RoomSettings.standard()
                .withStakes(oneIn(3) ? stakes.withLimit(2_000) : stakes)
                .withWinnerCap(!oneIn(3))
                .withCommission(oneIn(2) ? 0 : random.nextInt(5_001))
                .withTimeToAnswer(GoStopQuestion.TAKE, Duration.ofSeconds(random.nextInt(1, 9)))
                .withStart(MatchStart.standard().withLength(random.nextInt(1, 4)));
    }

    private void playARound() {
        assertThat(room().leaving()).as("nobody who has booked is dealt in").isEmpty();
        long seed = random.nextLong();
        if (oneIn(4)) {
            take(room -> room.commit(new SeededRandom(seed), now));
            take(oneIn(4) ? room -> room.voidRound(now) : room -> room.deal(now));
        } else {
            take(room -> room.deal(new SeededRandom(seed), now));
        }
        for (int count = 0; room().record().isEmpty(); count++) {
            assertThat(count).as("every round ends").isLessThan(MOST_STEPS_IN_A_ROUND);
            step();
        }
        RoundRecord archived = Records.read(Records.writeSealed(room().record().orElseThrow()));
        if (archived.tag("round").isEmpty()) {
            book(archived);
        }
    }

    private void step() {
        now += random.nextInt(900);
        int seat = random.nextInt(room().rules().players());
        long id = room().occupants().get(seat).id();
        int roll = random.nextInt(1_000);
        if (roll < 2) {
            take(room -> room.voidRound(now));
        } else if (roll < 8) {
            take(roll < 6 ? room -> room.bookLeaving(seat, now) : room -> room.cancelLeaving(seat, now));
            happenings.count("booking");
        } else if (roll < 20) {
            person(id).client.isConnected = oneIn(2);
        } else if (roll < (room().isClockHeld() ? 200 : 30)) {
            holdOrRelease();
        } else if (room().deadline().orElse(Long.MAX_VALUE) <= now) {
            take(room -> room.tick(now));
        } else {
            person(id)
                    .client
                    .latest()
                    .filter(message -> !message.allowedMoves().isEmpty())
                    .ifPresent(message -> answer(id, message));
        }
    }

    private void holdOrRelease() {
        if (room().isClockHeld()) {
            assertThat(room().tick(now + 60_000).round())
                    .as("no time runs out while the clock is held")
                    .isEqualTo(room().round());
            take(room -> room.releaseClock(now));
            happenings.count("clock held");
        } else {
            take(room -> room.holdClock(now));
        }
    }

    /** A client that was cut off answers from the last message that it had, which may be of another table. */
    private void answer(long id, Message message) {
        String move = message.allowedMoves()
                .get(random.nextInt(message.allowedMoves().size()))
                .toString();
        UnaryOperator<Room> input =
                room -> room.receiveFrom(id, move, message.view().orElseThrow().step(), now);
        if (message.roundNumber() < room().roundNumber()) {
            assertThatThrownBy(() -> input.apply(room()))
                    .isInstanceOfSatisfying(
                            IllegalMoveException.class,
                            refusal -> assertThat(refusal.code()).isEqualTo("stale-step"));
            happenings.count("move of an earlier round");
            return;
        }
        try {
            take(input);
        } catch (IllegalMoveException refused) {
            happenings.count("refusal " + refused.code());
        }
    }

    private void book(RoundRecord archived) {
        Optional<Settlement> paid = archived.settlement();
        List<Long> gains = paid.map(Settlement::nets)
                .orElse(archived.round().result().orElseThrow().figures());
        for (int seat = 0; seat < gains.size(); seat++) {
            Person person = person(room().occupants().get(seat).id());
            person.total += gains.get(seat);
            if (paid.isPresent()) {
                person.purse += gains.get(seat);
                coinsAtTheTable -= paid.get().commissions().get(seat);
            }
        }
        happenings.count("round");
        happenings.count("round of " + room().rules().game());
    }

    private void checkTheBooks() {
        assertThat(room().occupants())
                .hasSameSizeAs(people.values())
                .allSatisfy(each -> assertThat(List.of(each.purse(), each.total()))
                        .as("a person keeps their purse and their total")
                        .containsExactly(person(each.id()).purse, person(each.id()).total));
        assertThat(room().purses().stream().mapToLong(coins -> coins).sum())
                .as("no coin is made or lost")
                .isEqualTo(coinsAtTheTable);
    }
}
