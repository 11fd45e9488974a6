package io.github.hwatu.promises;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.room.NewSeat;
import io.github.hwatu.room.Room;
import io.github.hwatu.room.RoomSettings;
import io.github.hwatu.room.TableChange;
import io.github.hwatu.text.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Evenings in the rooms of 1.2.0, which add a house's terms, changes of the table, bookings and voided rounds to those
 * of {@link OldRooms}. It calls only what is released, so it runs on that jar.
 */
public final class ChangingRooms {
    private ChangingRooms() {}

    /** All that a host appended. */
    public static String anyJournal(long seed) {
        Random random = new Random(seed);
        Rules rules = anyRules(random);
        Room room = Room.of(rules, anySettings(rules, random))
                .withGoStopStandIn(GoStopBots.random(seed))
                .withPpongStandIn(PpongBots.random(seed));
        StringBuilder journal = new StringBuilder(room.journal());
        long now = 0;
        for (int call = random.nextInt(200); call > 0 && !room.isOver(); call--) {
            now += List.of(0, 500, 3_000, 12_000, 60_000, -9_000).get(random.nextInt(6));
            Room next = orAsItWas(room, random, now);
            journal.append(next.journalSince(room.inputNumber()));
            room = next;
        }
        return journal.toString();
    }

    private static Rules anyRules(Random random) {
        return Records.read(Transcript.anyRecord(random.nextLong())).round().rules();
    }

    private static RoomSettings anySettings(Rules rules, Random random) {
        RoomSettings settings = RoomSettings.standard().withCollectedClaims(random.nextBoolean());
        return rules instanceof PpongRules
                ? settings
                : settings.withStakes(Stakes.of(3).withLimit(40))
                        .withWinnerCap(random.nextBoolean())
                        .withCommission(random.nextInt(3) * 500);
    }

    /** The calls are made blindly, so the room refuses some. A host stores nothing for those. */
    private static Room orAsItWas(Room room, Random random, long now) {
        try {
            return anyCall(room, random, now);
        } catch (HwatuException | IllegalStateException refused) {
            return room;
        }
    }

    private static Room anyCall(Room room, Random random, long now) {
        int seat = random.nextInt(room.rules().players());
        return switch (random.nextInt(60)) {
            case 0 -> room.voidRound(now);
            case 1 -> room.isClockHeld() ? room.releaseClock(now) : room.holdClock(now);
            case 2 ->
                room.leaving().isEmpty()
                        ? room.bookLeaving(seat, now)
                        : room.cancelLeaving(room.leaving().get(0), now);
            case 3 -> room.setName(seat, "손님 " + random.nextInt(100), now);
            case 4 -> room.bots().contains(seat) ? room.seatPerson(seat, now) : room.seatBot(seat, now);
            case 5, 6 -> room.playOut(now);
            case 7, 8, 9 -> room.changeTable(anyChange(room, random), now);
            default -> OldRooms.anyCall(room, random, now);
        };
    }

    private static TableChange anyChange(Room room, Random random) {
        Rules rules = random.nextBoolean() ? room.rules() : anyRules(random);
        List<NewSeat> seats = new ArrayList<>();
        for (int seat = rules.players() - 1; seat >= 0; seat--) {
            boolean stays = seat < room.rules().players() && !room.leaving().contains(seat) && random.nextInt(3) > 0;
            NewSeat arrival = random.nextBoolean() ? NewSeat.newcomer() : NewSeat.bot();
            seats.add(stays ? NewSeat.from(seat) : room.purses().isEmpty() ? arrival : arrival.withPurse(90));
        }
        TableChange change = TableChange.to(rules, seats).withSettings(anySettings(rules, random));
        return random.nextBoolean() ? change : change.withoutCarry();
    }
}
