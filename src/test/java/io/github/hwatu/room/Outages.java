package io.github.hwatu.room;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.testing.SeededRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * One evening at which people answer in time whenever the host is up, and the host has every kind of bad day. The room
 * may move for such a person only within the manual's bounds: after an outage too short to be seen, or the second in
 * one wait.
 */
final class Outages {
    private static final long BEAT = 250;
    private static final int BEATS_TO_AN_ACCIDENT = 60;
    private static final int MOST_BEATS_IN_A_ROUND = 200_000;
    private static final List<Long> LENGTHS =
            List.of(1_000L, 4_000L, 9_000L, 14_000L, 90_000L, 3_600_000L, 86_400_000L);

    private enum Accident {
        CRASH,
        REBOOT_WITH_A_NEW_CLOCK,
        FREEZE,
        FULL_DISK,
        FULL_DISK_THEN_RESTART_CLOCK,
        CLOCK_FORWARD,
        CLOCK_BACK
    }

    private final Random random;
    private final Flaw flaw;
    private final Happenings happenings;
    private final CrashingHost host;
    private final List<Follower> people;

    /** The seat whose client keeps losing its connection, and so is promised nothing; or none. */
    private final int flapping;

    /** The true time, and how far the host's clock is ahead of it. */
    private long time;

    private long offset;

    /** In true time: when the host's timer fires, and when each person sends an answer. */
    private long timer;

    private final long[] answersAt;

    private int accidentsInThisWait;
    private boolean mayTimeOut;

    Outages(long seed, Flaw flaw, Happenings happenings) {
        this.random = new Random(SplitMix.combine(seed, 1));
        this.flaw = flaw;
        this.happenings = happenings;
        Rules rules = Simulation.anyRules(random);
        this.host = new CrashingHost(Room.of(rules), room -> room, random, flaw, happenings);
        this.people = Lists.tabulate(rules.players(), seat -> new Follower(seat, false, happenings));
        this.flapping = random.nextInt(3) == 0 ? 0 : Round.NO_SEAT;
        this.answersAt = new long[rules.players()];
    }

    private Room room() {
        return host.room();
    }

    private long now() {
        return time + offset;
    }

    void playAnEvening() {
        for (int round = 0; round < 3; round++) {
            room().away().forEach(seat -> call(room -> room.comeBack(seat, now())));
            call(room -> room.deal(new SeededRandom(random.nextLong()), now()));
            for (int beat = 0; room().deadline().isPresent(); beat++) {
                assertThat(beat).as("every round ends").isLessThan(MOST_BEATS_IN_A_ROUND);
                time += BEAT;
                if (random.nextInt(BEATS_TO_AN_ACCIDENT) == 0) {
                    suffer(Accident.values()[random.nextInt(Accident.values().length)]);
                }
                // After an outage the timer and the clients come in any order.
                List<UnaryOperator<Room>> calls = callsThatAreDue();
                Collections.shuffle(calls, random);
                calls.forEach(this::call);
            }
            happenings.count("round");
        }
    }

    private List<UnaryOperator<Room>> callsThatAreDue() {
        List<UnaryOperator<Room>> calls = new ArrayList<>();
        if (time >= timer) {
            calls.add(room -> room.tick(now()));
        }
        for (Follower person : people) {
            int seat = person.viewer;
            Message last = person.latest().orElseThrow();
            if (seat == flapping && random.nextBoolean()) {
                happenings.count("flap");
                calls.add(random.nextBoolean() ? room -> room.leave(seat, now()) : room -> room.comeBack(seat, now()));
            } else if (last.away().contains(seat)) {
                calls.add(room -> room.comeBack(seat, now()));
            }
            if (!last.allowedMoves().isEmpty() && time >= answersAt[seat]) {
                Move move = last.allowedMoves()
                        .get(random.nextInt(last.allowedMoves().size()));
                calls.add(room -> room.receive(
                        seat, move.toString(), last.view().orElseThrow().step(), now()));
            }
        }
        return calls;
    }

    private void suffer(Accident accident) {
        happenings.count("accident " + accident);
        long length = LENGTHS.get(random.nextInt(LENGTHS.size()));
        switch (accident) {
            case CLOCK_FORWARD -> offset += length;
            case CLOCK_BACK -> offset -= length;
            case CRASH, FREEZE -> time += length;
            case REBOOT_WITH_A_NEW_CLOCK -> {
                time += length;
                offset = -time;
            }
            case FULL_DISK, FULL_DISK_THEN_RESTART_CLOCK -> {
                for (int attempt = 0; attempt < 4; attempt++) {
                    time += length / 4;
                    callsThatAreDue().forEach(call -> unlessRefused(() -> host.failToStore(call)));
                }
            }
        }
        boolean isSeen = switch (accident) {
            case CRASH, REBOOT_WITH_A_NEW_CLOCK, FULL_DISK_THEN_RESTART_CLOCK, CLOCK_BACK -> true;
            case FREEZE, FULL_DISK, CLOCK_FORWARD ->
                now() - room().deadline().orElseThrow()
                        > room().settings().grace().toMillis();
        };
        mayTimeOut |= !isSeen || ++accidentsInThisWait > 1;
        recoverFrom(accident);
    }

    private void recoverFrom(Accident accident) {
        if (accident == Accident.CRASH || accident == Accident.REBOOT_WITH_A_NEW_CLOCK) {
            host.crash();
            // A write that had failed may have been whole, and its messages are sent now.
            people.forEach(this::deliver);
            timer = time;
        }
        if (accident == Accident.FULL_DISK_THEN_RESTART_CLOCK) {
            call(room -> room.restartClock(now()));
        }
        while (flaw == Flaw.CATCH_UP && room().deadline().orElse(Long.MAX_VALUE) < now()) {
            call(Rooms::tickOnTime);
        }
    }

    private void call(UnaryOperator<Room> input) {
        Room before = room();
        Follower first = people.get(0);
        List<?> waitBefore = waitNow();
        long seen = first.lastNumber();
        unlessRefused(() -> host.take(input));
        timer = room().deadline().orElse(now()) - offset;
        for (Message message : room().messagesFor(first.viewer, seen)) {
            int seat = message.seat().orElse(Round.NO_SEAT);
            if (message.kind() == MessageKind.STOOD_IN
                    && seat != flapping
                    && !before.away().contains(seat)) {
                assertThat(mayTimeOut)
                        .as("an outage makes no move for a person who is there")
                        .isTrue();
                happenings.count("timeout within the bounds");
            }
        }
        people.forEach(this::deliver);
        if (!waitBefore.equals(waitNow())) {
            accidentsInThisWait = 0;
            mayTimeOut = false;
        }
    }

    /** What tells one pause or question from the next. */
    private List<?> waitNow() {
        return List.of(room().round().map(Round::step), people.get(0).latest().flatMap(Message::pause));
    }

    private void deliver(Follower person) {
        boolean wasAsked =
                person.latest().filter(last -> !last.allowedMoves().isEmpty()).isPresent();
        Optional<Integer> stepBefore = person.latest().flatMap(Message::view).map(View::step);
        person.catchUp(room());
        Message last = person.latest().orElseThrow();
        if (!wasAsked || !stepBefore.equals(last.view().map(View::step))) {
            long left = last.timeLeft().map(Duration::toMillis).orElse(0L);
            answersAt[person.viewer] = time + random.nextLong(Math.max(1, left - 2 * BEAT));
        }
    }

    private static void unlessRefused(Runnable call) {
        try {
            call.run();
        } catch (IllegalMoveException refused) {
            // Another call of the same beat came first. The client answers its next message.
        }
    }
}
