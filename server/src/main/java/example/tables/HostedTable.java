package example.tables;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.room.Movement;
import io.github.hwatu.room.Occupant;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A room with its people, their sockets and its timer. Only the {@link Host}'s thread uses it, and it adds everything
 * that it stores or sends to the host's batch.
 */
final class HostedTable {
    private static final Logger LOG = LoggerFactory.getLogger(HostedTable.class);

    /** A table is loaded from its short journal and the rows after it, so those must be few even if it never deals. */
    private static final int MOST_INPUTS_TO_LOAD = 1_000;

    private final Host host;
    private final TableRows rows;
    private final boolean isOfTheLobby;
    private final List<Sitter> sitters;
    private final List<Connection> clients = new ArrayList<>();
    private final Timetable timetable;

    /** Until when those who have had a deal called off may not sit down again, by the hash of their token. */
    private final Map<String, Long> barred = new HashMap<>();

    private Room room;
    private Future<?> timer = CompletableFuture.completedFuture(null);
    private boolean hasNews;
    private boolean isGone;

    /** The people of a round in play have yet to find this process, so its clock is held until they have. */
    HostedTable(Host host, TableRows rows, StoredTable stored) {
        this.host = host;
        this.rows = rows;
        this.room = stored.room();
        this.isOfTheLobby = stored.isOfTheLobby();
        this.sitters = new ArrayList<>(stored.sitters());
        this.timetable = new Timetable(host.limits, isOfTheLobby, sitters);
        if (room.deadline().isPresent()) {
            take(room.holdClock(System.currentTimeMillis()));
        }
        tellAfterCommit();
    }

    private Batch.Part batch() {
        return host.batch().of(rows.id());
    }

    /** The seat comes from the token, and never from what a client says. Without a token, a client is a spectator. */
    void join(Connection client, long lastNumber, Optional<String> tokenHash) {
        Optional<Sitter> sitter = tokenHash.flatMap(this::sitterWith);
        if (tokenHash.isPresent() && sitter.isEmpty()) {
            client.turnAway("no seat has that token");
        } else if (sitter.isEmpty() && spectators() >= host.limits.spectators) {
            client.turnAway("the table has too many spectators");
        } else {
            sitter.ifPresent(person -> connect(person, client));
            client.joined(this, sitter, lastNumber);
            clients.add(client);
            comeBack(client);
            tellAfterCommit();
        }
    }

    private long spectators() {
        return clients.stream()
                .filter(client -> client.isOpen() && client.sitter.isEmpty())
                .count();
    }

    private void connect(Sitter person, Connection client) {
        // Only a person's first socket at this process can make the table wait longer.
        if (person.client.isEmpty() && person.isSeated()) {
            timetable.waitForTextsAgain(room);
        }
        person.client.ifPresent(earlier -> turnAway(earlier, "the seat has joined from elsewhere"));
        person.client = Optional.of(client);
    }

    /** A player who sits here already pays nothing more, so it is safe to ask again. */
    void sit(Connection client, Sitter newcomer) {
        if (sitterWith(newcomer.tokenHash).isEmpty()) {
            whyNoSeatFor(newcomer).ifPresentOrElse(client::turnAway, () -> buyIn(client, newcomer));
        }
        if (sitterWith(newcomer.tokenHash).isPresent()) {
            join(client, 0, Optional.of(newcomer.tokenHash));
        }
    }

    private Optional<String> whyNoSeatFor(Sitter newcomer) {
        long stake = Seating.stake(room);
        if (!isOfTheLobby || !Seating.hasRoomFor(sitters.size() + 1, houseRules())) {
            return Optional.of("the table has no free seat");
        }
        if (stake == 0 ? newcomer.buyIn > 0 : newcomer.buyIn < Lobby.leastBuyIn(stake)) {
            return Optional.of("the buy-in must be " + Lobby.leastBuyIn(stake) + (stake == 0 ? "" : " or more"));
        }
        barred.values().removeIf(until -> until < System.currentTimeMillis());
        return barred.containsKey(newcomer.tokenHash)
                ? Optional.of("you have just had a deal called off here; sit down again later")
                : Optional.empty();
    }

    private Rules houseRules() {
        return host.limits.houseRules(room.rules().game());
    }

    private void buyIn(Connection client, Sitter newcomer) {
        if (host.now(sql -> Wallets.buyIn(sql, rows.id(), newcomer))) {
            sitters.add(newcomer);
        } else {
            client.cutOff("your wallet is in use; try again");
        }
    }

    private Optional<Sitter> sitterWith(String tokenHash) {
        return sitters.stream()
                .filter(sitter -> sitter.tokenHash.equals(tokenHash))
                .findFirst();
    }

    /** A client whose person has been unseated stays among the clients until that is stored. */
    private boolean isStillHere(Connection client) {
        return client.sitter.map(sitters::contains).orElse(true);
    }

    private int seatOf(Connection client) {
        return client.sitter.map(sitter -> sitter.seatIn(room)).orElse(Round.NO_SEAT);
    }

    /** Does what a frame asks, unless the table or the client has gone since it came. */
    void act(Connection client, Consumer<HostedTable> action) {
        if (!isGone && isStillHere(client)) {
            host.runFor(rows.id(), () -> actOrRefuse(client, action));
        }
    }

    private void actOrRefuse(Connection client, Consumer<HostedTable> action) {
        try {
            action.accept(this);
        } catch (HwatuException refusal) {
            batch().afterCommit(() ->
                    client.refuse(refusal.code(), Wording.english().describe(refusal), refusal.koreanMessage()));
        } catch (IllegalStateException refusal) {
            batch().afterCommit(() -> client.refuse("not-now", "That can't be done now.", "지금은 할 수 없습니다."));
        }
    }

    /** Its message is the acknowledgement. */
    void move(Connection client, int step, String move) {
        take(room.receive(seatOf(client), move, step, System.currentTimeMillis()));
        client.refund();
    }

    void addText(Connection client, String text) {
        take(room.addText(seatOf(client), text, System.currentTimeMillis()));
        client.sitter.ifPresent(timetable::noteText);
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
        if (client.sitter.filter(sitter -> barred.containsKey(sitter.tokenHash)).isPresent()) {
            throw new IllegalStateException("a deal has been called off for this booking");
        }
        take(room.cancelLeaving(seatOf(client), System.currentTimeMillis()));
    }

    void restartClock() {
        timetable.waitForTextsAgain(room);
        if (room.deadline().isPresent()) {
            take(room.restartClock(System.currentTimeMillis()));
        }
    }

    private void take(Room next) {
        if (next.inputNumber() == room.inputNumber()) {
            return;
        }
        next.warnings().forEach(warning -> LOG.warn("The table {}: {}", rows.id(), warning));
        batch().addInput(room, next);
        List<Movement> movements = next.movementsSince(room.inputNumber());
        if (isOfTheLobby) {
            movements.forEach(movement -> batch().write(rows.book(movement)));
        }
        boolean hasEnded = next.record().isPresent() && !next.record().equals(room.record());
        if (hasEnded) {
            batch().write(rows.endOfRound(next, movements, sitters));
        }
        if (hasEnded || next.inputNumber() % MOST_INPUTS_TO_LOAD == 0) {
            batch().write(rows.shorten(next));
        }
        if (hasEnded || next.roundNumber() > room.roundNumber()) {
            timetable.startWaiting();
        }
        room = next;
        tellAfterCommit();
    }

    private void turnAway(Connection client, String reason) {
        batch().afterCommit(() -> client.turnAway(reason));
    }

    private void tellAfterCommit() {
        if (!hasNews) {
            hasNews = true;
            batch().afterCommit(this::tell);
        }
    }

    private void tell() {
        hasNews = false;
        clients.removeIf(client -> !client.isOpen() || !isStillHere(client));
        clients.forEach(client -> client.tell(room, seatOf(client), host.catchingUp));
        long now = System.currentTimeMillis();
        timetable.noteWhoIsThere(room, now);
        timer.cancel(false);
        timer = host.timers.schedule(
                () -> host.later(() -> host.runFor(rows.id(), this::onTimer)),
                timetable.nextTimer(room, !clients.isEmpty(), now) - now,
                TimeUnit.MILLISECONDS);
    }

    /**
     * A timer may come early or after it was cancelled, so this asks again what is due. Nothing is due before the
     * people have been told of the last input, and that sets the timer again.
     */
    private void onTimer() {
        if (isGone || host.batch().hasUnstored(rows.id())) {
            return;
        }
        long now = System.currentTimeMillis();
        timetable.look(room, now);
        if (room.deadline().isPresent()) {
            take(room.tick(now));
        } else if (room.isClockHeld() || room.isWaitingForTexts()) {
            goOnIfDue(now);
        } else if (timetable.isDisused(now)) {
            host.close(rows.id(), "the table has closed");
            return;
        } else if (!isOfTheLobby || !reseat(now)) {
            goOnIfDue(now);
        }
        tellAfterCommit();
    }

    private void goOnIfDue(long now) {
        if (!timetable.isStepDue(room, now)) {
            return;
        }
        if (room.isClockHeld()) {
            take(room.releaseClock(now));
            restartClock();
        } else if (!room.isWaitingForTexts()) {
            take(room.commit(Secrets.RANDOM, now));
        } else if (room.leaving().isEmpty()) {
            take(room.deal(now));
        } else {
            callOffTheDeal(now);
        }
    }

    /**
     * Whoever has booked their leaving since the commitment can't take that back, and for a while can't sit down again.
     * Otherwise one player could have every deal called off. They are told of the deal like the others, and go next.
     */
    private void callOffTheDeal(long now) {
        for (Sitter sitter : sitters) {
            if (room.leaving().contains(sitter.seatIn(room))) {
                barred.put(sitter.tokenHash, now + host.limits.absence);
            }
        }
        take(room.voidRound(now));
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
        Room next = room.changeTable(Seating.change(room, houseRules(), staying, arriving), now);
        for (int i = 0; i < arriving.size(); i++) {
            seat(arriving.get(i), next.occupants().get(staying.size() + i));
        }
        List<Movement> movements = next.movementsSince(room.inputNumber());
        take(next);
        going.forEach(
                (sitter, why) -> unseat(sitter, sitter.isSeated() ? takenAway(sitter, movements) : sitter.buyIn, why));
        return true;
    }

    private static long takenAway(Sitter leaver, List<Movement> movements) {
        return -movements.stream()
                .filter(movement -> movement.occupant() == leaver.occupant)
                .mapToLong(Movement::coins)
                .sum();
    }

    private void seat(Sitter sitter, Occupant occupant) {
        sitter.occupant = occupant.id();
        sitter.client.ifPresent(Connection::startAfresh);
        batch().write(rows.seated(sitter, occupant.id()));
    }

    private void unseat(Sitter sitter, long purse, String why) {
        sitters.remove(sitter);
        AtomicBoolean isPaid = new AtomicBoolean();
        batch().write(sql -> isPaid.set(rows.cashOut(sql, sitter)));
        sitter.client.ifPresent(client -> batch().afterCommit(() -> client.turnAway(why + "; " + purse
                + (isPaid.get()
                        ? " coins are back in your wallet"
                        : " coins will go back to your wallet, which is in use"))));
        tellAfterCommit();
    }

    void turnAllAway(String reason) {
        stop();
        clients.forEach(client -> client.turnAway(reason));
    }

    /** What it has done since the last commit may be lost, and its clients find out by joining again. */
    void abandon() {
        stop();
        for (Connection client : clients) {
            if (host.batch().hasUnstored(rows.id())) {
                client.refuse(
                        "not-stored", "The server could not store that; join again.", "서버가 저장하지 못했습니다. 다시 접속해 보세요.");
            }
            client.cutOff("the table is changing hands");
        }
    }

    private void stop() {
        isGone = true;
        timer.cancel(false);
    }
}
