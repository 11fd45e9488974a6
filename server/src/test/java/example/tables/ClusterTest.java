package example.tables;

import static example.tables.Guest.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Move;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.MessageKind;
import io.github.hwatu.room.Room;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two processes on one PostgreSQL, with people who play through real sockets and stay whatever happens. */
class ClusterTest {
    private static final int TURN_MILLIS = 7_000;
    private static Postgres postgres;

    @TempDir
    Path folder;

    private final List<Program> servers = new ArrayList<>();
    private final Map<String, List<Guest>> tables = new LinkedHashMap<>();
    private Books books;
    private Regulars regulars;

    @BeforeAll
    static void startTheDatabase() throws IOException {
        postgres = new Postgres();
    }

    @AfterAll
    static void stopTheDatabase() throws IOException {
        postgres.close();
    }

    @BeforeEach
    void seatEverybody() throws IOException {
        String url = postgres.newDatabase();
        books = new Books(Jdbi.create(url));
        for (int i = 0; i < 2; i++) {
            servers.add(Program.server(
                    folder,
                    0,
                    "--database=" + url,
                    "-Danswer=" + TURN_MILLIS,
                    "-Dopening=20",
                    "-Dclaim=20",
                    "-Dsilence=6000",
                    "-DtimeForTexts=500",
                    "-XX:TieredStopAtLevel=1"));
        }
        regulars = new Regulars(servers.stream().map(Program::port).toList());
        for (int people = 2; people <= 5; people++) {
            int port = servers.get(people % 2).port();
            List<String> tokens = IntStream.range(0, people)
                    .mapToObj(seat -> Guest.newPlayer(port, "손님 " + tables.size() + "-" + seat))
                    .toList();
            boolean isPpong = people == 5;
            String table = Guest.json(port, "POST /lobby?" + (isPpong ? "game=ppong" : "stake=5"), tokens.get(0))
                    .get("table")
                    .asText();
            tables.put(
                    table,
                    tokens.stream()
                            .map(token -> regulars.sit(table, token, isPpong ? 0 : 9_000))
                            .toList());
        }
        awaitAnotherRoundEverywhere();
    }

    @AfterEach
    void stop() {
        servers.forEach(Program::close);
        regulars.close();
    }

    private void awaitAnotherRoundEverywhere() {
        Map<Guest, Integer> seen = tables.values().stream()
                .flatMap(List::stream)
                .collect(Collectors.toMap(guest -> guest, guest -> guest.ends().size()));
        await(
                "every guest has seen another round end",
                () -> seen.keySet().stream()
                        .allMatch(guest ->
                                guest.ends().size() > seen.get(guest) || guest.closedBy.contains("purse is empty")));
    }

    private Program ownerOfATable() {
        String address = books.texts("SELECT address FROM leases l JOIN game_tables t ON t.lease = l.id")
                .get(0);
        return servers.stream()
                .filter(server -> address.endsWith(":" + server.port()))
                .findFirst()
                .orElseThrow();
    }

    private void awaitTheTakeOverFrom(Program owner) {
        await(
                "its lease has ended",
                () -> books.texts("SELECT address FROM leases").stream()
                        .noneMatch(address -> address.endsWith(":" + owner.port())));
        awaitAnotherRoundEverywhere();
    }

    @Test
    void anOwnerIsKilled() {
        Program owner = ownerOfATable();
        owner.close();
        awaitTheTakeOverFrom(owner);

        assertNobodyHasLostAnything();
    }

    @Test
    void anOwnerFreezesPastItsLeaseAndWakes() throws IOException {
        Program owner = ownerOfATable();
        owner.signal("STOP");
        awaitTheTakeOverFrom(owner);
        owner.signal("CONT");
        owner.awaitLine("Starting again from the database", 1);
        await("it has a new lease", () -> books.number("SELECT count(*) FROM leases") == 2);
        String table = tables.keySet().iterator().next();

        assertThat(new Guest(table, "", Guest::watch).join(owner.port()).closed())
                .startsWith("4307 ws://127.0.0.1:")
                .endsWith("/tables/" + table);
        assertNobodyHasLostAnything();
    }

    @Test
    void theDatabaseStopsForLongerThanATurn() throws IOException, InterruptedException {
        postgres.stop();
        try {
            assertThat(Guest.request(servers.get(0).port(), "GET /lobby", "").statusCode())
                    .isEqualTo(503);
            TimeUnit.MILLISECONDS.sleep(TURN_MILLIS + 1_000);
        } finally {
            postgres.start();
        }
        awaitAnotherRoundEverywhere();

        assertNobodyHasLostAnything();
    }

    private void assertNobodyHasLostAnything() {
        books.assertAddsUp();
        await("everybody has left", () -> {
            tables.values()
                    .forEach(guests -> guests.stream()
                            .filter(guest -> guest.latest()
                                    .filter(last -> !last.leaving()
                                            .contains(last.viewer().orElse(-1)))
                                    .isPresent())
                            .forEach(guest -> guest.send("book")));
            LockSupport.parkNanos(300_000_000);
            return books.number("SELECT count(*) FROM seats") == 0;
        });
        books.assertAddsUp();

        tables.forEach((table, guests) -> {
            List<Message> story = new ArrayList<>();
            Room.replay(books.journal(table), story::add);
            // The opening is too short here for anybody to answer about a 총통.
            assertThat(story)
                    .filteredOn(message -> message.kind() == MessageKind.STOOD_IN)
                    .as("nobody is moved for")
                    .allMatch(message -> message.move().equals(Optional.of(GoStopMove.parse("chongtong"))));
            assertThat(books.archive(table))
                    .as("each round is archived once")
                    .isEqualTo(story.stream()
                            .flatMap(message -> message.record().stream())
                            .toList());
            guests.forEach(guest -> assertHasAll(guest, story));
        });
    }

    private void assertHasAll(Guest guest, List<Message> story) {
        List<Message> own = guest.messages.stream()
                .filter(message -> message.viewer().isPresent())
                .toList();
        Set<String> stored = story.stream().map(ClusterTest::moveIn).collect(Collectors.toSet());
        assertThat(own)
                .filteredOn(message -> message.kind() == MessageKind.MOVED)
                .map(ClusterTest::moveIn)
                .as("every acknowledged move is stored")
                .isNotEmpty()
                .isSubsetOf(stored);
        assertThat(guest.ends()).allMatch(end -> end.recordMatches(own));
        long won = story.stream()
                .filter(end -> end.kind() == MessageKind.ROUND_ENDED
                        && end.settlement().isPresent())
                .mapToLong(end -> netOf(end, own.get(0)))
                .sum();
        assertThat(books.number("SELECT wallet FROM players WHERE token_hash = '" + Secrets.hash(guest.token) + "'"))
                .as("each round is paid once")
                .isEqualTo(10_000 + won);
    }

    private static long netOf(Message end, Message toAGuest) {
        int seat = end.ids().indexOf(toAGuest.ids().get(toAGuest.viewer().orElseThrow()));
        return seat < 0 ? 0 : end.settlement().orElseThrow().nets().get(seat);
    }

    private static String moveIn(Message message) {
        return message.roundNumber() + " " + message.time() + " " + message.seat() + " "
                + message.move().map(Move::kind);
    }
}
