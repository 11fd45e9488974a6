package io.github.hwatu.promises;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.room.RoomSettings;
import io.github.hwatu.testing.SeededRandom;
import io.github.hwatu.text.Records;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Evenings in the rooms of 1.1.0, with every behaviour that only that release had. It calls only what is released, so
 * it runs on that jar.
 */
public final class OldRooms {
    private OldRooms() {}

    /** All that a host appended, with late ticks, calls that changed nothing, and deals to people who were away. */
    public static String anyJournal(long seed) {
        Random random = new Random(seed);
        Rules rules = Records.read(Transcript.anyRecord(seed)).round().rules();
        RoomSettings settings = RoomSettings.standard()
                .withCollectedClaims(random.nextBoolean())
                .withStandInDelay(Duration.ofSeconds(random.nextInt(2)));
        Room room = Room.of(rules, settings)
                .withGoStopStandIn(GoStopBots.random(seed))
                .withPpongStandIn(PpongBots.random(seed));
        StringBuilder journal = new StringBuilder(room.journal());
        long now = 0;
        for (int call = random.nextInt(120); call > 0 && !room.isOver(); call--) {
            now += List.of(0, 500, 3_000, 12_000, 60_000, -9_000).get(random.nextInt(6));
            Room next = anyCall(room, random, now);
            journal.append(next.journalSince(room.inputNumber()));
            room = next;
        }
        return journal.toString();
    }

    static Room anyCall(Room room, Random random, long now) {
        int seat = random.nextInt(room.rules().players());
        if (!room.emptyPurses().isEmpty()
                || (room.roundNumber() == 0 && !(room.rules() instanceof PpongRules) && random.nextBoolean())) {
            return room.setPurse(seat, random.nextInt(1, 12), now);
        }
        if (room.isWaitingForTexts()) {
            return room.deal(now);
        }
        if (room.canDeal()) {
            SecureRandom chance = new SeededRandom(random.nextLong());
            return random.nextBoolean() ? room.deal(chance, now) : room.commit(chance, now);
        }
        return switch (random.nextInt(8)) {
            case 0 -> room.leave(seat, now);
            case 1 -> room.comeBack(seat, now);
            case 2 -> room.restartClock(now);
            case 3 -> room.tick(now);
            default -> anyMove(room.tick(now), seat, random, now);
        };
    }

    private static Room anyMove(Room room, int seat, Random random, long now) {
        List<Message> all = room.messagesFor(seat, 0);
        Message last = all.get(all.size() - 1);
        if (last.allowedMoves().isEmpty()) {
            return room;
        }
        Move move = last.allowedMoves().get(random.nextInt(last.allowedMoves().size()));
        return room.receive(seat, move.toString(), last.view().orElseThrow().step(), now);
    }

    /** Every viewer's messages as JSON. */
    public static List<String> messagesOf(String journal) {
        Room room = Room.restore(journal);
        return IntStream.range(Round.NO_SEAT, room.rules().players())
                .boxed()
                .flatMap(viewer -> room.messagesFor(viewer, 0).stream())
                .map(Message::toJson)
                .toList();
    }
}
