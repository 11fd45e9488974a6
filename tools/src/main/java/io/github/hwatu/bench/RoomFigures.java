package io.github.hwatu.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.room.RoomSettings;
import io.github.hwatu.text.Json;
import java.lang.management.ManagementFactory;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Prints what a move in a room costs against the same move on a bare round, and the heap that 10,000 live rooms keep.
 */
public final class RoomFigures {
    private static final List<Rules> TABLES =
            List.of(GoStopRules.matgo(), GoStopRules.goStop(), GwangpalgiRules.forPlayers(5), PpongRules.forPlayers(4));
    private static final int ROUNDS = 20;
    private static final long WARM_UP_NANOS = 10_000_000_000L;
    private static final int ROOMS = 10_000;

    private RoomFigures() {}

    /** A move at a moment of a room, with what each seat has been sent by then. */
    private record Sample(Room room, int seat, String move, int step, long lastNumber) {
        long inTheRoom() {
            Room next = room.receive(seat, move, step, 0);
            long length = next.journalSince(room.inputNumber()).length();
            for (int viewer = 0; viewer < room.rules().players(); viewer++) {
                for (Message message : next.messagesFor(viewer, lastNumber)) {
                    length += message.toJson().length();
                }
            }
            return length;
        }

        long onTheBareRound() {
            Round<?> before = room.round().orElseThrow();
            Round<?> next = before.apply(seat, move, step);
            long length = 0;
            for (int viewer = 0; viewer < room.rules().players(); viewer++) {
                View<?> view = next.viewFor(viewer);
                length += Json.of(view).length()
                        + Json.ofEvents(next.eventsFor(viewer)).length()
                        + screen(before, view);
            }
            return length;
        }

        /** The board and the cues, which a message has too. */
        private static long screen(Round<?> before, View<?> view) {
            if (view instanceof GwangpalgiView table) {
                return (long) Json.of(Board.of(table)).length()
                        + Json.ofCues(Cue.between(((GwangpalgiRound) before).spectatorView(), table))
                                .length();
            }
            return view instanceof GoStopView play
                    ? (long) Json.of(Board.of(play)).length()
                            + Json.ofCues(Cue.between((GoStopRound) before, play))
                                    .length()
                    : 0;
        }
    }

    /** A room in which every seat makes random moves. Nobody answers in private, so all seats have the same numbers. */
    private static final class Evening {
        final List<Sample> samples = new ArrayList<>();
        Room room;
        long lastNumber;

        Evening(Rules rules) {
            RoomSettings settings = RoomSettings.standard();
            room = Room.of(
                    rules,
                    rules instanceof PpongRules
                            ? settings.withStart(MatchStart.standard().withLength(2_000))
                            : settings.withStakes(Stakes.of(100)));
        }

        Evening play(long seed) {
            Random random = new Random(seed);
            take(room.deal(seeded(seed), 0));
            while (room.deadline().isPresent()) {
                Message last = room.messagesFor(
                                Math.max(0, room.round().orElseThrow().seatToMove()), lastNumber - 1)
                        .get(0);
                if (last.pause().isPresent()) {
                    take(room.tick(room.deadline().getAsLong()));
                } else {
                    Sample sample = new Sample(
                            room,
                            last.viewer().getAsInt(),
                            last.allowedMoves()
                                    .get(random.nextInt(last.allowedMoves().size()))
                                    .toString(),
                            last.view().orElseThrow().step(),
                            lastNumber);
                    samples.add(sample);
                    take(room.receive(sample.seat, sample.move, sample.step, 0));
                }
            }
            return this;
        }

        private void take(Room next) {
            room = next;
            lastNumber += room.messagesFor(Round.NO_SEAT, lastNumber).size();
        }

        /** Every move of some rounds, each of which is played as the round with this number. */
        List<Sample> movesOfRound(int number) {
            while (room.roundNumber() < number - 1) {
                play(-room.roundNumber()).samples.clear();
            }
            Room before = room;
            long numberBefore = lastNumber;
            for (int seed = 1; seed <= ROUNDS; seed++) {
                room = before;
                lastNumber = numberBefore;
                play(seed);
            }
            return samples;
        }
    }

    private static Turns.Work inTurn(List<Sample> samples, Function<Sample, Long> work) {
        int[] next = {0};
        return () -> work.apply(samples.get(next[0]++ % samples.size()));
    }

    /** The turns' own second of warming up is too short for so much code on two cores. */
    private static void warmUp(List<Sample> samples) {
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            samples.forEach(sample -> Turns.sink = sample.inTheRoom() + sample.onTheBareRound());
        }
    }

    private static long heap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    public static void main(String[] args) throws Throwable {
        for (Rules rules : TABLES) {
            List<Sample> early = new Evening(rules).movesOfRound(10);
            List<Sample> late = new Evening(rules).movesOfRound(1_000);
            warmUp(early);
            Turns.print(
                    rules.game() + ": a move in a room, against a bare round",
                    inTurn(early, Sample::inTheRoom),
                    inTurn(early, Sample::onTheBareRound));
            Turns.print(
                    rules.game() + ": a move in round 1,000, against round 10",
                    inTurn(late, Sample::inTheRoom),
                    inTurn(early, Sample::inTheRoom));
        }
        for (Rules rules : TABLES) {
            printHeap(
                    rules.game() + ", played by the stand-ins", seed -> playOut(playOut(Room.of(rules), -seed), seed));
            printHeap(
                    rules.game() + ", played at random",
                    seed -> new Evening(rules).play(-seed).play(seed).room);
        }
    }

    private static Room playOut(Room between, long seed) {
        Room room = between.deal(seeded(seed), 0);
        while (room.deadline().isPresent()) {
            room = room.tick(room.deadline().getAsLong());
        }
        for (int seat : room.away()) {
            room = room.comeBack(seat, 0);
        }
        return room;
    }

    /** A room is at its largest as a round ends, when it has two whole rounds. */
    private static void printHeap(String name, IntFunction<Room> afterTwoRounds) {
        long before = heap();
        List<Room> live = Lists.tabulate(ROOMS, afterTwoRounds);
        long megabytes = (heap() - before) / 1_000_000;
        System.out.printf(
                Locale.ROOT,
                "%d MB  %s: %,d rooms, %.0f moves a round%n",
                megabytes,
                name,
                live.size(),
                live.stream()
                        .mapToInt(room -> room.round().orElseThrow().moveCount())
                        .average()
                        .orElseThrow());
    }

    /** The JDK's one secure generator that gives the same numbers for the same seed. */
    private static SecureRandom seeded(long seed) {
        try {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(Long.toString(seed).getBytes(UTF_8));
            return random;
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException(missing);
        }
    }
}
