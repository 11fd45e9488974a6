package example.tables;

import static example.tables.Guest.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.MessageKind;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.RoundRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays whole matches against the server's own process, and kills that in mid-round. */
class MatchesTest {
    private static final String QUICKLY = "&opening=20&claim=5&stand-in=1&answer=600000";

    @TempDir
    Path folder;

    private Program server;

    @BeforeEach
    void start() throws IOException {
        server = Program.server(folder, 0);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private static boolean isTheEnd(Message message) {
        return message.kind() == MessageKind.ROUND_ENDED
                && (message.roundsLeft().orElse(1) == 0 || message.purses().contains(0L));
    }

    @Test
    void everyTableGoesOnToItsEndAfterTheServerIsKilledTwice() throws IOException {
        AtomicBoolean holdsBack = new AtomicBoolean(true);
        Map<String, List<Guest>> tables = new LinkedHashMap<>();
        for (String query : List.of(
                "game=matgo&rule=missions=on&stake=100&purse=3000",
                "game=gostop&bots=1&stake=100&purse=900",
                "game=gwangpalgi&players=5&bots=3&stake=100&purse=900",
                "game=ppong&players=3&bots=1&rounds=3&claims=collected")) {
            Guest.Invitation table = Guest.openTable(server.port(), query + QUICKLY);
            List<Guest> guests = new ArrayList<>(List.of(new Guest(table.table(), "", Guest::watch)));
            // Until the first kill the players stop answering after a few moves, so that it falls in mid-round.
            table.tokens()
                    .forEach(token -> guests.add(new Guest(table.table(), token, (guest, message) -> {
                        if (!holdsBack.get()
                                || message.view().map(View::moveCount).orElse(0) < 5) {
                            Guest.play(guest, message);
                        }
                    })));
            tables.put(table.table(), guests);
        }
        List<Guest> all = tables.values().stream().flatMap(List::stream).toList();
        for (Guest guest : all) {
            guest.join(server.port());
            await("it has joined", () -> !guest.presents.isEmpty());
        }
        await(
                "each table is in mid-round",
                () -> all.stream()
                        .allMatch(guest -> guest.has(message -> isTheEnd(message)
                                || message.view().map(View::moveCount).orElse(0) >= 5)));

        server.close();
        holdsBack.set(false);
        restart(all);

        int before = all.get(all.size() - 1).messages.size();
        await("play has gone on", () -> all.get(all.size() - 1).messages.size() > before + 10);
        server.close();
        restart(all);
        await("every match is over", () -> all.stream().allMatch(guest -> guest.has(MatchesTest::isTheEnd)));

        for (String table : tables.keySet()) {
            Room room = Room.restore(Books.in(folder).journal(table));
            for (Guest guest : tables.get(table)) {
                assertHasSeenAllOf(room, Books.in(folder).archive(table), guest);
            }
        }
    }

    private void restart(List<Guest> guests) throws IOException {
        guests.forEach(Guest::closed);
        server = Program.server(folder, 0);
        guests.forEach(guest -> guest.join(server.port()));
    }

    /** A record that matches has every move that was ever acknowledged. */
    private static void assertHasSeenAllOf(Room room, List<RoundRecord> archive, Guest guest) {
        Message last = guest.latest().orElseThrow();
        assertThat(room.messagesFor(last.viewer().orElse(Round.NO_SEAT), last.number() - 1))
                .containsExactly(last);
        assertThat(guest.presents).as("each join is told the present").isNotEmpty();
        assertThat(guest.messages)
                .map(Message::number)
                .isEqualTo(LongStream.rangeClosed(guest.messages.get(0).number(), last.number())
                        .boxed()
                        .toList());
        assertThat(guest.messages)
                .filteredOn(message -> message.kind() == MessageKind.ROUND_ENDED)
                .hasSize(room.roundNumber())
                .allSatisfy(end -> {
                    assertThat(end.recordMatches(guest.messages)).isTrue();
                    assertThat(end.record()).contains(archive.get(end.roundNumber() - 1));
                });
    }

    @Test
    void theTerminalClientGivesHintsReconnectsAndChecksTheRecord() throws IOException {
        int port = server.port();
        Guest.Invitation table = Guest.openTable(port, "game=gostop&bots=2" + QUICKLY);
        try (Program client = Program.client(
                "ws://127.0.0.1:" + port + "/tables/" + table.table(),
                table.tokens().get(0))) {
            client.awaitLine("Your move, within 600", 1);
            client.type("hint");
            assertThat(client.awaitLine("Hint: ", 1)).containsPattern("(play|joker|shake|bomb) \\w+.* \\([+-]\\d");
            client.type("99");
            client.awaitLine("Choose from 1 to", 1);
            client.type("dance");
            client.awaitLine("Refused: \"dance\" is no move", 1);

            server.close();
            server = Program.server(folder, port);
            client.awaitLine("Connected.", 2);
            int rounds = client.linesWith("The record is").size();
            int asked = client.linesWith("Your move").size() - 1;
            while (client.linesWith("The record is").size() == rounds) {
                int answered = asked;
                await(
                        "the client asks or the round ends",
                        () -> client.linesWith("Your move").size() > answered
                                || client.linesWith("The record is").size() > rounds);
                asked = client.linesWith("Your move").size();
                client.type("1");
            }
            client.type("quit");
            client.awaitLine("You have left.", 1);

            assertThat(client.printed)
                    .contains("The record is the round that you saw.", "The deal was made from your own text.")
                    .noneMatch(line -> line.contains("WARNING"));
        }
    }

    @Test
    void aSecondServerLeavesTheFolderAlone() throws IOException {
        server.port();
        try (Program second = Program.server(folder, 0)) {
            assertThat(second.awaitLine("could not start", 1)).contains("another server is using");
        }
    }
}
