package example.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.game.Round;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.Wording;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** The one owner of a room. Under its lock it gives the room each input, stores the journal, sends the messages, and sets the timer. */
final class HostedTable {
    private static final SecureRandom RANDOM = new SecureRandom();

    // In milliseconds.
    private static final long BETWEEN_ROUNDS = Long.getLong("betweenRounds", 4_000);
    private static final long TIME_FOR_TEXTS = Long.getLong("timeForTexts", 2_000);
    private static final long RETRY = 1_000;

    private final TableFiles files;
    private final List<String> tokens;
    private final ScheduledExecutorService timers;
    private final List<Connection> connections = new ArrayList<>();
    private final Set<Integer> haveWritten = new HashSet<>();
    private Room room;
    private Future<?> timer = CompletableFuture.completedFuture(null);

    /** When the last round ended, or the wait for texts began. */
    private long waitingSince;

    /** Whether the server has been out since the last input, by a restart or a write that failed. */
    private boolean wasOut;

    HostedTable(Room room, TableFiles files, List<String> tokens, ScheduledExecutorService timers) {
        this.room = room;
        this.files = files;
        this.tokens = tokens;
        this.timers = timers;
        this.waitingSince = System.currentTimeMillis();
        archive();
    }

    /** Starts the clock again after a restart. A client may come first, and loses no time by that. */
    synchronized void resume() {
        waitingSince = System.currentTimeMillis();
        wasOut = true;
        setTimer(0);
    }

    /** The seat comes from the token, and never from what a client says. Without a token, a client is a spectator. */
    synchronized void join(Connection client, long lastNumber, String token, int mostSpectators) {
        int seat = seatOf(token);
        connections.removeIf(other -> !other.isOpen());
        List<Connection> alike =
                connections.stream().filter(other -> other.viewer == seat).toList();
        if (seat == Round.NO_SEAT && (!token.isEmpty() || alike.size() >= mostSpectators)) {
            client.turnAway(token.isEmpty() ? "the table has too many spectators" : "no seat has that token");
            return;
        }
        if (seat != Round.NO_SEAT) {
            alike.forEach(earlier -> earlier.turnAway("the seat has joined from elsewhere"));
        }
        client.viewer = seat;
        client.lastNumber = lastNumber;
        client.joined();
        connections.add(client);
        long now = System.currentTimeMillis();
        boolean wantsHistory = seat != Round.NO_SEAT || lastNumber > 0;
        send(client, wantsHistory ? room.messagesFor(seat, lastNumber, now) : List.of(room.presentFor(seat, now)));
        comeBack(client);
        setTimer();
    }

    synchronized void comeBack(Connection client) {
        if (room.away().contains(client.viewer)) {
            take(client, now -> room.comeBack(client.viewer, now));
        }
    }

    private int seatOf(String token) {
        return IntStream.range(0, tokens.size())
                .filter(seat -> MessageDigest.isEqual(tokens.get(seat).getBytes(UTF_8), token.getBytes(UTF_8)))
                .findFirst()
                .orElse(Round.NO_SEAT);
    }

    /** Returns whether the move was taken. Its message is the acknowledgement. */
    synchronized boolean move(Connection client, int step, String move) {
        return take(client, now -> room.receive(client.viewer, move, step, now));
    }

    synchronized void addText(Connection client, String text) {
        if (take(client, now -> room.addText(client.viewer, text, now))) {
            haveWritten.add(client.viewer);
            setTimer();
        }
    }

    synchronized void leave(Connection client) {
        if (client.viewer != Round.NO_SEAT) {
            take(client, now -> room.leave(client.viewer, now));
        }
        client.turnAway("left the table");
    }

    private boolean take(Connection client, LongFunction<Room> input) {
        try {
            if (recover() && storeAndSend(input.apply(System.currentTimeMillis()))) {
                setTimer();
                return true;
            }
            setTimer(RETRY);
            client.refuse("not-stored", "The server could not store that; try again.", "서버가 저장하지 못했습니다. 다시 해 보세요.");
        } catch (HwatuException refusal) {
            client.refuse(refusal.code(), Wording.english().describe(refusal), refusal.koreanMessage());
        }
        return false;
    }

    /** Gives the seat to move its full time again, if the server has been out. Returns whether the table can go on. */
    private boolean recover() {
        wasOut = wasOut && !storeAndSend(room.restartClock(System.currentTimeMillis()));
        return !wasOut;
    }

    /** Nobody hears of an input before it is on the disk. If it can't be stored, the room stays as it was. */
    private boolean storeAndSend(Room next) {
        if (next.inputNumber() == room.inputNumber()) {
            return true;
        }
        try {
            files.store(room, next);
        } catch (IOException failure) {
            System.err.println("An input could not be stored: " + failure);
            wasOut = true;
            return false;
        }
        if (room.deadline().isPresent() || next.roundNumber() > room.roundNumber()) {
            waitingSince = System.currentTimeMillis();
            haveWritten.clear();
        }
        room = next;
        connections.removeIf(client -> !client.isOpen());
        connections.forEach(this::sendNews);
        archive();
        return true;
    }

    private void archive() {
        try {
            files.archive(room);
        } catch (IOException failure) {
            System.err.println("A record could not be stored yet: " + failure);
        }
    }

    private void sendNews(Connection client) {
        send(client, room.messagesFor(client.viewer, client.lastNumber));
    }

    private static void send(Connection client, List<Message> messages) {
        for (Message message : messages) {
            client.send(message.toJson());
            client.lastNumber = message.number();
        }
    }

    /** When the table next does something by itself. It deals only while all its people are there. */
    private OptionalLong due() {
        int people = tokens.size() - room.bots().size();
        if (room.isWaitingForTexts()) {
            return OptionalLong.of(waitingSince + (haveWritten.size() == people ? 0 : TIME_FOR_TEXTS));
        }
        if (!room.canDeal()) {
            return room.deadline();
        }
        long there = connections.stream()
                .filter(client -> client.isOpen() && client.viewer != Round.NO_SEAT)
                .count();
        return there >= people ? OptionalLong.of(waitingSince + BETWEEN_ROUNDS) : OptionalLong.empty();
    }

    private void setTimer() {
        due().ifPresent(time -> setTimer(time - System.currentTimeMillis()));
    }

    private void setTimer(long delay) {
        timer.cancel(false);
        timer = timers.schedule(this::onTimer, delay, TimeUnit.MILLISECONDS);
    }

    /** A timer may come early or after it was cancelled, so this asks again what is due. */
    private synchronized void onTimer() {
        try {
            if (recover() && storeAndSend(next(System.currentTimeMillis()))) {
                setTimer();
            } else {
                setTimer(RETRY);
            }
        } catch (RuntimeException failure) {
            // An executor would keep it to itself.
            System.err.println("A table has stopped: " + failure);
        }
    }

    private Room next(long now) {
        if (room.deadline().isPresent() || due().orElse(Long.MAX_VALUE) > now) {
            return room.tick(now);
        }
        return room.isWaitingForTexts() ? room.deal(now) : room.commit(RANDOM, now);
    }
}
