package example.tables;

import static example.tables.Guest.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.MessageKind;
import io.github.hwatu.room.Room;
import io.github.hwatu.room.RoomSettings;
import io.github.hwatu.text.Games;
import java.io.IOException;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One table goes wrong in its second round, beside a healthy one that must notice nothing. */
class TableFaultsTest {
    private static final String OF_ANN = "player = (SELECT id FROM players WHERE name = 'Ann')";

    @TempDir
    Path folder;

    private final AtomicBoolean playsOn = new AtomicBoolean();
    private TableServer server;
    private Books books;
    private String table;
    private List<Guest> players;
    private Guest healthy;

    private void start() throws IOException {
        server = GuardsTest.server(folder, "opening=0", "betweenRounds=0", "framesASecond=1000", "answer=600000");
    }

    @BeforeEach
    void playUntilTheSecondRoundIsUnderWay() throws IOException {
        start();
        books = Books.in(folder);
        int port = server.port();
        List<String> tokens = Stream.of("Ann", "Bob", "Cy")
                .map(name -> Guest.newPlayer(port, name))
                .toList();
        table = Guest.json(port, "POST /lobby?stake=1", tokens.get(0))
                .get("table")
                .asText();
        players = tokens.subList(0, 2).stream()
                .map(token -> new Guest(table, token, this::playUnlessHeldBack).sit(port, 9_000))
                .toList();
        await("play stands still", () -> players.stream().anyMatch(guest -> guest.has(TableFaultsTest::isHeldBack)));
        Guest waiting = new Guest(table, tokens.get(2), Guest::play).sit(port, 700);
        await("a third waits for a seat", () -> !waiting.presents.isEmpty());

        Guest.Invitation other = Guest.openTable(port, "game=matgo&bots=1&opening=0&stand-in=0&answer=600000");
        healthy = new Guest(other.table(), other.tokens().get(0), Guest::play).join(port);
    }

    private static boolean isHeldBack(Message message) {
        return !message.allowedMoves().isEmpty()
                && !message.totals().contains(0L)
                && message.view().orElseThrow().moveCount() >= 3;
    }

    private void playUnlessHeldBack(Guest guest, Message message) {
        if (playsOn.get() || !isHeldBack(message)) {
            Guest.play(guest, message);
        }
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private long count(String rows) {
        return books.number("SELECT count(*) FROM " + rows + " WHERE table_id = '" + table + "'");
    }

    private void assertIsClosedAloneAndPaidBack(long leastInputs) {
        await("it is closed", () -> count("seats") == 0);
        int rounds = healthy.ends().size();
        await("the healthy table plays on", () -> healthy.ends().size() > rounds);

        assertThat(healthy.closedBy).isEmpty();
        assertThat(Guest.json(server.port(), "GET /lobby", "")).isEmpty();
        assertThat(count("inputs")).isGreaterThanOrEqualTo(leastInputs);
        assertThat(List.of(count("ledger"), count("rounds"))).allMatch(rows -> rows > 0);
        books.assertAddsUp();
    }

    private void assertIsClosedAsItIsAdoptedAfter(Runnable damage) throws IOException {
        server.close();
        long inputs = count("inputs");
        damage.run();
        start();
        healthy.closed();
        healthy.join(server.port());
        await("the healthy guest is back", () -> healthy.presents.size() == 2);
        Guest.play(healthy, healthy.presents.get(1));

        assertIsClosedAloneAndPaidBack(inputs);
        assertThat(count("inputs")).isEqualTo(inputs);
        assertThat(books.number("SELECT wallet FROM players WHERE name = 'Cy'")).isEqualTo(10_000);
        assertThat(players.get(0).join(server.port()).closed()).isEqualTo("1008 there is no such table");
    }

    @Test
    void itsLastInputIsCut() throws IOException {
        assertIsClosedAsItIsAdoptedAfter(() -> books.cutTheLastInputOf(table));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE seats SET occupant = 999 WHERE " + OF_ANN,
                "UPDATE seats SET occupant = 0 WHERE " + OF_ANN,
                "UPDATE seats SET occupant = 999 WHERE occupant = 0",
                "UPDATE seats SET occupant = (SELECT max(occupant) FROM seats) WHERE occupant = 0",
                "UPDATE players SET name = CASE name WHEN 'Ann' THEN 'Anne' ELSE name END",
                "UPDATE game_tables SET journal = replace(journal, 'stake 1', 'stake 2') WHERE opened_by IS NOT NULL"
            })
    void itsRowsDoNotFit(String damage) throws IOException {
        assertIsClosedAsItIsAdoptedAfter(() -> books.change(damage));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INSERT INTO inputs SELECT id, (SELECT max(number) + 1 FROM inputs WHERE table_id = id), '' FROM game_tables WHERE opened_by IS NOT NULL",
                "UPDATE seats SET occupant = 999 WHERE " + OF_ANN
            })
    void itsRowsAreRefusedWhileItRuns(String damage) {
        long inputs = count("inputs");
        books.change(damage);
        playsOn.set(true);
        players.forEach(guest -> Guest.play(guest, guest.latest().orElseThrow()));

        assertIsClosedAloneAndPaidBack(inputs);
        assertThat(players).map(Guest::closed).allMatch(reason -> reason.startsWith("1008 the table has failed"));
    }

    @Test
    void aRoundThatIsTooLargeToCountIsVoidAndItsTableGoesOn() {
        Room asked = askedToStopAtAnUncountableWin();
        Round<?> round = asked.round().orElseThrow();
        List<String> tokens = List.of(Secrets.token(), Secrets.token());
        TableRows rows = new TableRows(Secrets.id());
        books.database().useHandle(sql -> rows.create(sql, asked, asked.journal(), Optional.empty(), tokens));
        List<Guest> rich = tokens.stream()
                .map(token -> new Guest(rows.id(), token, Guest::watch).join(server.port()))
                .toList();
        Guest winner = rich.get(round.seatToMove());
        await("the winner has joined", () -> !winner.presents.isEmpty());

        winner.send("move " + round.step() + " stop");

        await("the next round begins", () -> winner.has(message -> message.roundNumber() > asked.roundNumber()));
        assertThat(winner.messages)
                .filteredOn(message -> message.roundNumber() == asked.roundNumber())
                .map(Message::kind)
                .contains(MessageKind.VOIDED);
        assertThat(List.of(winner.closedBy, healthy.closedBy)).containsOnly("");
    }

    /** Players who never stop make one nagari after another, until a stop is worth too much. */
    private static Room askedToStopAtAnUncountableWin() {
        Room room = Room.of(
                Games.withSettings(
                        GoStopRules.matgo(),
                        List.of(
                                "go-doubling=first",
                                "nagari-cap=1024",
                                "missions=on",
                                "sets=a x16 1P 1Q / b x16 2P 2Q / c 100 3P 3Q / d 100 4P 4Q / e 100 5P 5Q / f 100 6P 6Q")),
                RoomSettings.standard().withStakes(Stakes.of(999_999_999)).withOpening(Duration.ZERO));
        SecureRandom random = seeded();
        while (true) {
            room = room.canDeal() ? room.deal(random, 0) : room;
            Round<?> round = room.round().orElseThrow();
            if (!round.isOver()) {
                Message asked = room.presentFor(round.seatToMove(), 0);
                boolean mayStop = asked.allowedMoves().contains(GoStopMove.stop());
                if (mayStop && asked.ifStopped().isEmpty()) {
                    return room;
                }
                String move = mayStop ? "go" : asked.allowedMoves().get(0).toString();
                room = room.receive(round.seatToMove(), move, round.step(), 0);
            }
        }
    }

    private static SecureRandom seeded() {
        try {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(1);
            return random;
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
