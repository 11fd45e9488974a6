package io.github.hwatu.room;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.catalog.Arrangement;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.testing.SeededRandom;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.RoundRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** One evening in one room, from a seed: a made-up clock, a host that crashes, and clients with every bad habit. */
public final class Simulation {
    private static final int MOST_STEPS_IN_A_ROUND = 20_000;
    private static final int INPUTS_TO_AN_ACCIDENT = 25;
    private static final int DAY = 86_400_000;
    private static final List<String> GO_STOP_GUESSES = List.of(
            "chongtong", "playon", "forfeit", "go", "stop", "flip", "play 1G", "take 5P", "join", "fold", "nonsense");
    private static final List<String> PPONG_GUESSES =
            List.of("ppong", "ppong", "withdraw", "draw", "stop", "show", "discard 1G", "nonsense");

    private final Random random;
    private final Flaw flaw;
    private final Happenings happenings;
    private final Rules rules;
    private final CrashingHost host;
    private final List<Follower> followers;

    /** How often each seat's person answers when it might, from never to always. */
    private final List<Double> diligence;

    /** The totals by the records alone. */
    private final long[] totals;

    private final List<Step> steps = new ArrayList<>();
    private long coinsPutIn;
    private long now;

    Simulation(long seed, Flaw flaw, Happenings happenings) {
        this.random = new Random(SplitMix.combine(seed, 0));
        this.flaw = flaw;
        this.happenings = happenings;
        this.rules = anyRules(random);
        UnaryOperator<Room> standIns = random.nextBoolean()
                ? room -> room
                : room -> room.withGoStopStandIn(GoStopBots.random(seed)).withPpongStandIn(PpongBots.random(seed));
        this.host = new CrashingHost(Room.of(rules, anySettings()), standIns, random, flaw, happenings);
        // Reading JSON is most of the work, so one client of each evening does it.
        int reader = random.nextInt(rules.players() + 1);
        this.followers =
                Lists.tabulate(rules.players() + 1, index -> new Follower(index - 1, index == reader, happenings));
        this.diligence = Lists.tabulate(rules.players(), seat -> any(List.of(0.0, 0.2, 1.0, 1.0, 1.0)));
        this.totals = new long[rules.players()];
        this.now = random.nextLong() / 4;
    }

    /** Takes the number of rounds to play, and prints what it met. */
    public static void main(String[] arguments) {
        Happenings happenings = new Happenings();
        AtomicLong seeds = new AtomicLong();
        IntStream.range(0, Math.max(1, Runtime.getRuntime().availableProcessors() - 1))
                .parallel()
                .forEach(worker -> {
                    while (happenings.of("round") < Long.parseLong(arguments[0])) {
                        run(seeds.incrementAndGet(), Flaw.NONE, happenings);
                    }
                });
        System.out.println(happenings);
    }

    static void run(long seed, Flaw flaw, Happenings happenings) {
        try {
            if (seed % 3 == 0) {
                new Outages(seed, flaw, happenings).playAnEvening();
            } else if (seed % 4 == 0) {
                new Turnover(seed, happenings).playAnEvening();
            } else {
                new Simulation(seed, flaw, happenings).playAnEvening();
            }
        } catch (AssertionError | RuntimeException failure) {
            throw new AssertionError("seed " + seed + ": " + failure.getMessage(), failure);
        }
    }

    static Rules anyRules(Random random) {
        return switch (random.nextInt(4)) {
            case 0 -> Tables.anyGwangpalgi(random).rules();
            case 1 -> Tables.anyPpong(random).rules();
            default -> Tables.anyGoStop(random).rules();
        };
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    private RoomSettings anySettings() {
        MatchStart start = MatchStart.standard().withLeader(random.nextInt(rules.players()));
        RoomSettings settings = RoomSettings.standard()
                .withOpening(Duration.ofMillis(any(List.of(5_000, 5_000, 9_000, 0))))
                .withTimeToAnswer(Duration.ofMillis(any(List.of(10_000, 10_000, 2_000, 1))))
                .withTimeToClaim(Duration.ofMillis(any(List.of(2_000, 2_000, 4_000, 0))))
                .withStandInDelay(Duration.ofMillis(any(List.of(1_000, 1_000, 3_000, 0))))
                .withGrace(Duration.ofMillis(any(List.of(5_000, 5_000, 500, 0))))
                .withCollectedClaims(random.nextBoolean());
        if (rules instanceof PpongRules) {
            return settings.withStart(start.withLength(random.nextInt(1, 12)));
        }
        Stakes stakes = Stakes.of(any(List.of(1, 100)));
        return settings.withStart(start).withStakes(oneIn(3) ? stakes.withLimit(2_000) : stakes);
    }

    private Room room() {
        return host.room();
    }

    private void playAnEvening() {
        boolean hasPurses = !(rules instanceof PpongRules) && random.nextBoolean();
        for (int round = random.nextInt(1, 12); round > 0 && !room().isOver(); round--) {
            seatThePlayers(hasPurses);
            playARound();
            countTheCoins();
            happenings.count("round");
            happenings.count("round of " + rules.game());
        }
        followers.forEach(follower -> follower.requireSameAs(room()));
    }

    private void seatThePlayers(boolean hasPurses) {
        for (int each = 0; each < rules.players(); each++) {
            int seat = each;
            long owned = room().purses().isEmpty() ? 0 : room().purses().get(seat);
            if (hasPurses && (owned == 0 || oneIn(20))) {
                long coins = random.nextInt(1, 9_000);
                insist(room -> room.setPurse(seat, coins, now));
                coinsPutIn += coins - owned;
            }
            if (oneIn(5) || room().away().contains(seat)) {
                insist(oneIn(3) ? room -> room.seatBot(seat, now) : room -> room.seatPerson(seat, now));
            }
        }
    }

    /**
     * Returns whether the host goes on from the room after this input. If its write failed, it does so only where it
     * then crashed, and found the line whole on the disk.
     */
    private boolean store(UnaryOperator<Room> input) {
        if (!oneIn(INPUTS_TO_AN_ACCIDENT)) {
            host.take(input);
            return true;
        }
        long before = room().inputNumber();
        host.failToStore(input);
        if (random.nextBoolean()) {
            host.crash();
            steps.add(new Step(Round.NO_SEAT, now, room -> room.restored(List.of())));
        }
        return room().inputNumber() > before;
    }

    /** The host makes its own inputs again where an accident has lost them. */
    private void insist(UnaryOperator<Room> input) {
        while (!store(input)) {
            happenings.count("input of the host made again");
        }
        deliver();
    }

    private void deliver() {
        followers.stream().filter(follower -> follower.isConnected).forEach(follower -> follower.catchUp(room()));
    }

    private void playARound() {
        if (oneIn(5)) {
            dealInTwoSteps();
            playOut();
            return;
        }
        Room before = room();
        long dealtAt = now;
        List<Deck> shuffles =
                List.of(anyDeck(), rules instanceof GwangpalgiRules ? anyDeck() : forAMission(), forAMission());
        insist(room -> room.take(Input.deal(Rooms.giving(shuffles), Arrangement.NONE), dealtAt));
        playOut();
        new Twins(Rooms.round(room()), random.nextInt(-1, rules.players()), flaw, happenings)
                .compare(before, shuffles, dealtAt, steps, random);
    }

    private void dealInTwoSteps() {
        insist(room -> room.commit(new SeededRandom(random.nextLong()), now));
        for (int each = 0; each < rules.players(); each++) {
            int seat = each;
            if (!room().bots().contains(seat) && random.nextBoolean()) {
                insist(room -> room.addText(seat, "복; " + random.nextLong(), now));
            }
        }
        insist(room -> room.deal(now));
    }

    private Deck forAMission() {
        return Deck.withoutJokers().shuffled(random.nextLong());
    }

    /** Chance deals a 총통 too seldom, so some hands are given one. */
    private Deck anyDeck() {
        List<Card> cards =
                new ArrayList<>(rules.deck().shuffled(random.nextLong()).toList());
        for (int seat = 0; seat < rules.players() && !(rules instanceof PpongRules); seat++) {
            int month = random.nextInt(1, 13);
            int place = seat * (rules.players() == 2 ? 10 : 7);
            for (Card card : oneIn(6) ? Lists.filter(cards, each -> each.month() == month) : List.<Card>of()) {
                Collections.swap(cards, cards.indexOf(card), place++);
            }
        }
        return Deck.of(cards);
    }

    private void playOut() {
        steps.clear();
        for (int count = 0; room().deadline().isPresent(); count++) {
            assertThat(count).as("every round ends").isLessThan(MOST_STEPS_IN_A_ROUND);
            // No time makes moves simultaneous, and the host's clock may jump either way.
            now += oneIn(200) ? random.nextInt(-DAY, DAY) : any(List.of(0, 0, 100, 400, 900, 2_500, -300));
            long due = room().deadline().getAsLong();
            if (due <= now ? !oneIn(4) : oneIn(30)) {
                long time = now;
                take(new Step(Round.NO_SEAT, time, room -> room.tick(time)));
            } else {
                anyStep(now).ifPresent(this::take);
            }
        }
    }

    private Optional<Step> anyStep(long time) {
        int seat = random.nextInt(rules.players());
        int roll = random.nextInt(100);
        if (roll < 2) {
            Follower follower = any(followers);
            follower.isConnected = oneIn(2);
            return Optional.empty();
        }
        if (roll < 6) {
            return Optional.of(new Step(
                    Round.NO_SEAT,
                    time,
                    roll < 3 ? room -> room.leave(seat, time) : room -> room.comeBack(seat, time)));
        }
        if (roll < 11 && !steps.isEmpty() && steps.get(steps.size() - 1).sender() != Round.NO_SEAT) {
            return Optional.of(steps.get(steps.size() - 1));
        }
        if (roll < 20 && rules instanceof PpongRules) {
            // Somebody who can claim is quick to.
            Round<?> round = Rooms.round(room());
            return IntStream.range(0, rules.players())
                    .filter(each -> round.check(each, "ppong").isEmpty())
                    .mapToObj(each -> move(each, "ppong", round.step(), time))
                    .findFirst();
        }
        if (roll < 30) {
            String guess = any(rules instanceof PpongRules ? PPONG_GUESSES : GO_STOP_GUESSES);
            return Optional.of(move(seat, guess, Rooms.round(room()).step() - (oneIn(5) ? 1 : 0), time));
        }
        // A client that is cut off answers from the last message that it had.
        List<Message> asked = followers.stream()
                .flatMap(follower -> follower.latest().stream())
                .filter(message -> !message.allowedMoves().isEmpty()
                        && random.nextDouble() < diligence.get(message.viewer().getAsInt()))
                .toList();
        return asked.isEmpty()
                ? Optional.empty()
                : Optional.of(any(asked))
                        .map(message -> move(
                                message.viewer().getAsInt(),
                                any(message.allowedMoves()).toString(),
                                message.view().orElseThrow().step(),
                                time));
    }

    private static Step move(int seat, String move, int step, long time) {
        return new Step(seat, time, room -> room.receive(seat, move, step, time));
    }

    private void take(Step step) {
        try {
            if (store(step.input())) {
                steps.add(step);
            } else if (random.nextBoolean()) {
                long back = now + random.nextInt(60_000);
                now = back;
                take(new Step(Round.NO_SEAT, back, room -> room.restartClock(back)));
            }
            deliver();
        } catch (IllegalMoveException | HwatuFormatException refused) {
            assertThat(step.sender())
                    .as("only a client's move is refused, and not by " + refused)
                    .isNotEqualTo(Round.NO_SEAT);
            steps.add(step);
            happenings.count("refusal " + refused.code());
        }
    }

    private void countTheCoins() {
        RoundRecord record = room().record().orElseThrow();
        List<Long> gains = room().settlement()
                .map(Settlement::nets)
                .orElse(record.round().result().orElseThrow().figures());
        Arrays.setAll(totals, seat -> totals[seat] + gains.get(seat));
        assertThat(room().totals())
                .as("the totals are those of the rounds")
                .isEqualTo(Arrays.stream(totals).boxed().toList());
        if (record.stakes().isPresent()) {
            assertThat(List.of(
                            Arrays.stream(totals).sum(),
                            room().purses().stream().mapToLong(coins -> coins).sum()))
                    .as("no coin is made or lost")
                    .containsExactly(0L, coinsPutIn);
            assertThat(room().purses()).allMatch(coins -> coins >= 0);
        }
    }
}
