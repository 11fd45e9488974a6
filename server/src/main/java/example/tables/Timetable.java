package example.tables;

import io.github.hwatu.room.Room;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The house's policy for when a table acts by itself. The room times a round, and this times what lies between rounds:
 * the wait for people, the wait for their texts, and the closing of a table that nobody uses. All times are
 * milliseconds.
 */
final class Timetable {
    /** How often a table with no round in play looks who is there. */
    private static final long LOOK = 1_000;

    private final Limits limits;
    private final boolean isOfTheLobby;

    /** The table's own list, as it is at each moment. */
    private final List<Sitter> sitters;

    private final Set<Sitter> haveWritten = new HashSet<>();
    private final long takenOver = System.currentTimeMillis();

    /** When the last round ended, or the wait for texts began. */
    private long waitingSince = takenOver;

    /** When any of its people was last there. */
    private long lastUsed = takenOver;

    private long nextLook = Long.MAX_VALUE;

    Timetable(Limits limits, boolean isOfTheLobby, List<Sitter> sitters) {
        this.limits = limits;
        this.isOfTheLobby = isOfTheLobby;
        this.sitters = sitters;
    }

    /** A round has ended, or the room has committed to the next. */
    void startWaiting() {
        waitingSince = System.currentTimeMillis();
        haveWritten.clear();
    }

    /** After an outage people get their full time to write, or the host's secret alone would decide the deal. */
    void waitForTextsAgain(Room room) {
        if (room.isWaitingForTexts()) {
            waitingSince = System.currentTimeMillis();
        }
    }

    void noteText(Sitter sitter) {
        haveWritten.add(sitter);
    }

    /** An absence counts from when it is first noticed, so nobody is unseated early. */
    void noteWhoIsThere(Room room, long now) {
        for (Sitter sitter : sitters) {
            if (sitter.isConnected() && !room.away().contains(sitter.seatIn(room))) {
                sitter.absentSince = OptionalLong.empty();
                lastUsed = now;
            } else if (sitter.absentSince.isEmpty()) {
                sitter.absentSince = OptionalLong.of(now);
            }
        }
    }

    void look(Room room, long now) {
        nextLook = Long.MAX_VALUE;
        noteWhoIsThere(room, now);
    }

    /** A look that is planned is never put off, or a client that kept joining could keep the table from it. */
    long nextTimer(Room room, boolean hasClients, long now) {
        if (room.deadline().isPresent()) {
            nextLook = Long.MAX_VALUE;
            return room.deadline().getAsLong();
        }
        nextLook = Math.min(nextLook, now + ((isOfTheLobby || hasClients) ? LOOK : 60 * LOOK));
        return Math.min(nextLook, nextStep(room, now));
    }

    boolean isStepDue(Room room, long now) {
        return nextStep(room, now) <= now;
    }

    /** The time to let the clock go, to commit or to deal. A table deals only while all its people are there. */
    private long nextStep(Room room, long now) {
        List<Sitter> people = sitters.stream()
                .filter(sitter -> sitter.isSeated() && !room.bots().contains(sitter.seatIn(room)))
                .toList();
        boolean allAreThere = people.stream()
                .allMatch(sitter -> sitter.isConnected() || room.away().contains(sitter.seatIn(room)));
        if (room.isClockHeld()) {
            return allAreThere ? now : takenOver + limits.absence;
        }
        if (room.isWaitingForTexts()) {
            long forTexts = waitingSince + (haveWritten.containsAll(people) ? 0 : limits.timeForTexts);
            return allAreThere ? forTexts : Math.max(forTexts, takenOver + limits.absence);
        }
        boolean hasEmptySeat = isOfTheLobby && !room.bots().isEmpty();
        return (room.canDeal() && allAreThere && !hasEmptySeat) ? waitingSince + limits.betweenRounds : Long.MAX_VALUE;
    }

    boolean isDisused(long now) {
        if (isOfTheLobby) {
            return sitters.isEmpty() && now - lastUsed >= limits.absence;
        }
        return now - lastUsed >= limits.disuse;
    }
}
