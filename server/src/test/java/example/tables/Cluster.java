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
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;

/** Two processes on one PostgreSQL, with people who play through real sockets and stay whatever happens. */
final class Cluster implements AutoCloseable {
    static final int TURN_MILLIS = 7_000;

    final List<Program> servers = new ArrayList<>();
    final Map<String, List<Guest>> tables = new LinkedHashMap<>();
    final Books books;
    final Regulars regulars;

    private final List<Cable> cables = new ArrayList<>();

    /** It has tables of two, three and four people who play for coins, and one of five who play ppong. */
    Cluster(Path folder, String url) throws IOException {
        books = new Books(Jdbi.create(url));
        for (int i = 0; i < 2; i++) {
            cables.add(new Cable(url));
            servers.add(Program.server(
                    folder,
                    0,
                    "--database=" + cables.get(i).url(),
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

    @Override
    public void close() throws IOException {
        servers.forEach(Program::close);
        regulars.close();
        for (Cable cable : cables) {
            cable.close();
        }
    }

    String firstTable() {
        return tables.keySet().iterator().next();
    }

    Cable cableOf(Program server) {
        return cables.get(servers.indexOf(server));
    }

    void awaitAnotherRoundEverywhere() {
        Map<Guest, Integer> seen = tables.values().stream()
                .flatMap(List::stream)
                .collect(Collectors.toMap(guest -> guest, guest -> guest.ends().size()));
        await(
                "every guest has seen another round end",
                () -> seen.keySet().stream()
                        .allMatch(guest -> guest.ends().size() > seen.get(guest)
                                || guest.closedBy.startsWith("1008 you have left")
                                || guest.closedBy.contains("purse is empty")));
    }

    Program ownerOf(String table) {
        String address = books.texts("SELECT address FROM leases l JOIN game_tables t ON t.lease = l.id WHERE t.id = '"
                        + table + "'")
                .get(0);
        return servers.stream()
                .filter(server -> address.endsWith(":" + server.port()))
                .findFirst()
                .orElseThrow();
    }

    void awaitTheTakeOverFrom(Program owner) {
        await(
                "its lease has ended",
                () -> books.texts("SELECT address FROM leases").stream()
                        .noneMatch(address -> address.endsWith(":" + owner.port())));
        awaitAnotherRoundEverywhere();
    }

    void assertNobodyHasLostAnything() {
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
        Set<String> stored = story.stream().map(Cluster::moveIn).collect(Collectors.toSet());
        assertThat(own)
                .filteredOn(message -> message.kind() == MessageKind.MOVED)
                .map(Cluster::moveIn)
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
