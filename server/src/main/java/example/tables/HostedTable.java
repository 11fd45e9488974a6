package example.tables;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.game.Round;
import io.github.hwatu.room.Occupant;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/**
 * A room with its people, their sockets and its timer. Only the {@link Host}'s thread uses it, and it adds everything
 * that it stores or sends to the host's batch.
 */
final class HostedTable {
    /** How often a table with no round in play looks who is there, in milliseconds. */
    private static final long LOOK = 1_000;

    private final Host host;
    private final TableRows rows;
    private final boolean isOfTheLobby;
    private final List<Sitter> sitters;
    private final List<Connection> clients = new ArrayList<>();
    private final Set<Sitter> haveWritten = new HashSet<>();
    private final long takenOver = System.currentTimeMillis();
    private Room room;
    private Future<?> timer = CompletableFuture.completedFuture(null);

    /** When the last round ended, or the wait for texts began. */
    private long waitingSince = takenOver;

    /** When any of its people was last there. */
    private long lastUsed = takenOver;

    private boolean hasNews;
    private boolean isGone;

    /** The people of a round in play have yet to find this process, so its clock is held until they have. */
    HostedTable(Host host, TableRows rows, TableRows.Stored stored) {
        this.host = host;
        this.rows = rows;
        this.room = stored.room();
        this.isOfTheLobby = stored.isOfTheLobby();
        this.sitters = new ArrayList<>(stored.sitters());
        if (room.deadline().isPresent()) {
            take(room.holdClock(takenOver));
        }
        tellAfterCommit();
    }

    /** The seat comes from the token, and never from what a client says. Without a token, a client is a spectator. */
    void join(Connection client, long lastNumber, Optional<String> tokenHash) {
        Optional<Sitter> sitter = tokenHash.flatMap(this::sitterWith);
        if (tokenHash.isPresent() && sitter.isEmpty()) {
            turnAway(client, "no seat has that token");
        } else if (sitter.isEmpty()
                && clients.stream()
                                .filter(other -> other.isOpen() && other.sitter.isEmpty())
                                .count()
                        >= host.limits.spectators) {
            turnAway(client, "the table has too many spectators");
        } else {
            sitter.flatMap(person -> person.client)
                    .ifPresent(earlier -> turnAway(earlier, "the seat has joined from elsewhere"));
            sitter.ifPresent(person -> person.client = Optional.of(client));
            client.joined(this, sitter, lastNumber);
            clients.add(client);
            comeBack(client);
            tellAfterCommit();
        }
    }

    /** A player who sits here already pays nothing more, so it is safe to ask again. */
    void sit(Connection client, Sitter newcomer) {
        Optional<String> refusal = sitterWith(newcomer.tokenHash).isPresent() ? Optional.empty() : admit(newcomer);
        refusal.ifPresentOrElse(
                reason -> turnAway(client, reason), () -> join(client, 0, Optional.of(newcomer.tokenHash)));
    }

    private Optional<String> admit(Sitter newcomer) {
        long stake = Seating.stake(room);
        if (!isOfTheLobby || !Seating.hasRoomFor(sitters.size() + 1, room)) {
            return Optional.of("the table has no free seat");
        }
        if (stake == 0 ? newcomer.buyIn > 0 : newcomer.buyIn < Lobby.leastBuyIn(stake)) {
            return Optional.of("the buy-in must be " + Lobby.leastBuyIn(stake) + (stake == 0 ? "" : " or more"));
        }
        Optional<String> refusal = host.now(sql -> rows.buyIn(sql, newcomer));
        if (refusal.isEmpty()) {
            sitters.add(newcomer);
        }
        return refusal;
    }

    private Optional<Sitter> sitterWith(String tokenHash) {
        return sitters.stream()
                .filter(sitter -> sitter.tokenHash.equals(tokenHash))
                .findFirst();
    }

    private int seatOf(Connection client) {
        return client.sitter.map(sitter -> sitter.seatIn(room)).orElse(Round.NO_SEAT);
    }

    /** Does what a frame asks, unless the table or the client has gone since it came. */
    void act(Connection client, Consumer<HostedTable> action) {
        try {
            if (!isGone && client.sitter.map(sitters::contains).orElse(true)) {
                action.accept(this);
            }
        } catch (HwatuException refusal) {
            host.batch()
                    .afterCommit(() -> client.refuse(
                            refusal.code(), Wording.english().describe(refusal), refusal.koreanMessage()));
        } catch (IllegalStateException refusal) {
            host.batch().afterCommit(() -> client.refuse("not-now", "That can't be done now.", "지금은 할 수 없습니다."));
        }
    }

    /** Its message is the acknowledgement. */
    void move(Connection client, int step, String move) {
        take(room.receive(seatOf(client), move, step, System.currentTimeMillis()));
        client.refund();
    }

    void addText(Connection client, String text) {
        take(room.addText(seatOf(client), text, System.currentTimeMillis()));
        client.sitter.ifPresent(haveWritten::add);
    }

    void comeBack(Connection client) {
        if (room.away().contains(seatOf(client))) {
            take(room.comeBack(seatOf(client), System.currentTimeMillis()));
        }
    }

    /** The stand-in plays the round out. In the lobby the purse then goes back to the wallet. */
    void leave(Connection client) {
        book(client);
        if (seatOf(client) != Round.NO_SEAT) {
            take(room.leave(seatOf(client), System.currentTimeMillis()));
        }
        turnAway(client, "left the table");
    }

    /** Somebody who is still waiting for a seat leaves at once. Nobody could take the seat at a private table. */
    void book(Connection client) {
        client.sitter.filter(sitter -> isOfTheLobby).ifPresent(sitter -> {
            if (sitter.isSeated()) {
                take(room.bookLeaving(seatOf(client), System.currentTimeMillis()));
            } else {
                unseat(sitter, sitter.buyIn, "you have left the table");
            }
        });
    }

    void stay(Connection client) {
        take(room.cancelLeaving(seatOf(client), System.currentTimeMillis()));
    }

    void restartClock() {
        if (room.deadline().isPresent()) {
            take(room.restartClock(System.currentTimeMillis()));
        }
    }

    private void take(Room next) {
        if (next.inputNumber() == room.inputNumber()) {
            return;
        }
        host.batch().addInput(rows.id(), room, next);
        boolean hasEnded = next.record().isPresent() && !next.record().equals(room.record());
        if (hasEnded) {
            host.batch().write(rows.endOfRound(next, sitters));
        }
        if (hasEnded || next.roundNumber() > room.roundNumber()) {
            waitingSince = System.currentTimeMillis();
            haveWritten.clear();
        }
        room = next;
        tellAfterCommit();
    }

    private void turnAway(Connection client, String reason) {
        host.batch().afterCommit(() -> client.turnAway(reason));
    }

    private void tellAfterCommit() {
        if (!hasNews) {
            hasNews = true;
            host.batch().afterCommit(this::tell);
        }
    }

    private void tell() {
        hasNews = false;
        clients.removeIf(client -> !client.isOpen());
        clients.forEach(client -> client.tell(room, seatOf(client)));
        noteWhoIsThere(System.currentTimeMillis());
        setTimer();
    }

    private void setTimer() {
        long now = System.currentTimeMillis();
        long wait = (isOfTheLobby || !clients.isEmpty()) ? LOOK : 60 * LOOK;
        long due = room.deadline().orElse(Math.min(now + wait, nextStep(now).orElse(Long.MAX_VALUE)));
        timer.cancel(false);
        timer = host.timers.schedule(() -> host.later(this::onTimerOrStop), due - now, TimeUnit.MILLISECONDS);
    }

    /**
     * The time at which the table should next act by itself, when the room has no deadline of its own. It deals only
     * while all its people are there.
     */
    private OptionalLong nextStep(long now) {
        List<Sitter> people = sitters.stream()
                .filter(sitter -> sitter.isSeated() && !room.bots().contains(sitter.seatIn(room)))
                .toList();
        boolean allAreThere = people.stream()
                .allMatch(sitter -> sitter.isConnected() || room.away().contains(sitter.seatIn(room)));
        if (room.isClockHeld()) {
            return OptionalLong.of(allAreThere ? now : takenOver + host.limits.absence);
        }
        if (room.isWaitingForTexts()) {
            long forTexts = waitingSince + (haveWritten.containsAll(people) ? 0 : host.limits.timeForTexts);
            return OptionalLong.of(allAreThere ? forTexts : Math.max(forTexts, takenOver + host.limits.absence));
        }
        boolean hasEmptySeat = isOfTheLobby && !room.bots().isEmpty();
        return (room.canDeal() && allAreThere && !hasEmptySeat)
                ? OptionalLong.of(waitingSince + host.limits.betweenRounds)
                : OptionalLong.empty();
    }

    /** One table that can't go on must not take the others with it. */
    private void onTimerOrStop() {
        try {
            onTimer();
        } catch (IllegalArgumentException | IllegalStateException failure) {
            LoggerFactory.getLogger(HostedTable.class).error("The table {} has stopped", rows.id(), failure);
        }
    }

    /** A timer may come early or after it was cancelled, so this asks again what is due. */
    private void onTimer() {
        if (isGone || hasNews) {
            return;
        }
        long now = System.currentTimeMillis();
        if (room.deadline().isPresent()) {
            take(room.tick(now));
        } else if (room.isClockHeld() || room.isWaitingForTexts()) {
            goOnIfDue(now);
        } else if (isDisused(now)) {
            close();
            return;
        } else if (!isOfTheLobby || !reseat(now)) {
            goOnIfDue(now);
        }
        tellAfterCommit();
    }

    /** An absence counts from when it is first noticed, so nobody is unseated early. */
    private void noteWhoIsThere(long now) {
        for (Sitter sitter : sitters) {
            if (sitter.isConnected() && !room.away().contains(sitter.seatIn(room))) {
                sitter.absentSince = OptionalLong.empty();
                lastUsed = now;
            } else if (sitter.absentSince.isEmpty()) {
                sitter.absentSince = OptionalLong.of(now);
            }
        }
    }

    private boolean isDisused(long now) {
        if (isOfTheLobby) {
            return sitters.isEmpty() && now - lastUsed >= host.limits.absence;
        }
        return now - lastUsed >= host.limits.disuse;
    }

    private void goOnIfDue(long now) {
        if (nextStep(now).orElse(Long.MAX_VALUE) > now) {
            return;
        }
        if (room.isClockHeld()) {
            take(room.releaseClock(now));
            restartClock();
        } else if (!room.isWaitingForTexts()) {
            take(room.commit(Secrets.RANDOM, now));
        } else {
            take(room.leaving().isEmpty() ? room.deal(now) : room.voidRound(now));
        }
    }

    /** Returns whether the seats have changed. */
    private boolean reseat(long now) {
        Map<Sitter, String> going = new LinkedHashMap<>();
        sitters.forEach(sitter ->
                Seating.whyOut(sitter, room, host.limits.absence, now).ifPresent(why -> going.put(sitter, why)));
        List<Sitter> rest =
                sitters.stream().filter(sitter -> !going.containsKey(sitter)).toList();
        List<Sitter> arriving = rest.stream()
                .filter(sitter -> !sitter.isSeated() && sitter.isConnected())
                .toList();
        List<Sitter> staying = rest.stream().filter(Sitter::isSeated).toList();
        if (going.isEmpty() && arriving.isEmpty() && !room.isOver()) {
            return false;
        }
        take(room.changeTable(Seating.change(room, staying, arriving), now));
        Map<Long, Long> purses = room.leavers().stream().collect(Collectors.toMap(Occupant::id, Occupant::purse));
        going.forEach((sitter, why) ->
                unseat(sitter, sitter.isSeated() ? requireNonNull(purses.get(sitter.occupant)) : sitter.buyIn, why));
        for (int i = 0; i < arriving.size(); i++) {
            arriving.get(i).occupant = room.occupants().get(staying.size() + i).id();
            arriving.get(i).client.ifPresent(Connection::startAfresh);
            host.batch().write(rows.seated(arriving.get(i)));
        }
        return true;
    }

    private void unseat(Sitter sitter, long purse, String why) {
        sitters.remove(sitter);
        clients.removeIf(client -> client.sitter.equals(Optional.of(sitter)));
        host.batch().write(rows.cashOut(sitter, purse));
        sitter.client.ifPresent(client -> turnAway(client, why + "; " + purse + " coins are back in your wallet"));
    }

    /** It is stored at once, or a client could have the table claimed and loaded again. */
    private void close() {
        isGone = true;
        host.now(rows::close);
        host.forget(rows.id());
        clients.forEach(client -> turnAway(client, "the table has closed"));
    }

    /** What it has done since the last commit may be lost, and its clients find out by joining again. */
    void abandon() {
        isGone = true;
        timer.cancel(false);
        for (Connection client : clients) {
            if (hasNews) {
                client.refuse(
                        "not-stored", "The server could not store that; join again.", "서버가 저장하지 못했습니다. 다시 접속해 보세요.");
            }
            client.cutOff("the table is changing hands");
        }
    }
}
