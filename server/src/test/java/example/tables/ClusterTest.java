package example.tables;

import static example.tables.Guest.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What befalls one process, one table or one wallet of a {@link Cluster} must cost the others nothing. */
class ClusterTest {
    private static final String STARTING_AGAIN = "Starting again from the database";
    private static Postgres postgres;

    @TempDir
    Path folder;

    private Cluster cluster;
    private Books books;

    /** The table of two, and the process that has it at first. */
    private String table;

    private Program owner;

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
        cluster = new Cluster(folder, postgres.newDatabase());
        books = cluster.books;
        table = cluster.firstTable();
        owner = cluster.ownerOf(table);
    }

    @AfterEach
    void stop() throws IOException {
        cluster.close();
    }

    private void assertNoProcessHasStartedAgain() {
        assertThat(cluster.servers)
                .allSatisfy(
                        server -> assertThat(server.linesWith(STARTING_AGAIN)).isEmpty());
    }

    private Program theOther() {
        return cluster.servers.get(1 - cluster.servers.indexOf(owner));
    }

    @Test
    void anOwnerIsKilled() {
        owner.close();
        cluster.awaitTheTakeOverFrom(owner);

        cluster.assertNobodyHasLostAnything();
    }

    @Test
    void anOwnerFreezesPastItsLeaseAndWakes() throws IOException {
        owner.signal("STOP");
        cluster.awaitTheTakeOverFrom(owner);
        owner.signal("CONT");
        owner.awaitLine(STARTING_AGAIN, 1);
        await("it has a new lease", () -> books.number("SELECT count(*) FROM leases") == 2);

        assertThat(new Guest(table, "", Guest::watch).join(owner.port()).closed())
                .startsWith("4307 ws://127.0.0.1:")
                .endsWith("/tables/" + table);
        cluster.assertNobodyHasLostAnything();
    }

    @Test
    void anOwnersNetworkGoesSilentInTheMiddleOfAStatement() {
        cluster.cableOf(owner).cut();
        await(
                "its statement holds the lease",
                () -> books.number(
                                "SELECT count(*) FROM pg_stat_activity WHERE state = 'active' AND wait_event = 'ClientRead' AND backend_xid IS NOT NULL")
                        == 1);
        cluster.awaitTheTakeOverFrom(owner);
        cluster.cableOf(owner).mend();
        await("it has a new lease", () -> books.number("SELECT count(*) FROM leases") == 2);

        assertThat(theOther().linesWith(STARTING_AGAIN)).isEmpty();
        cluster.assertNobodyHasLostAnything();
    }

    @Test
    void theDatabaseStopsForLongerThanATurn() throws IOException, InterruptedException {
        postgres.stop();
        try {
            assertThat(Guest.request(owner.port(), "GET /lobby", "").statusCode())
                    .isEqualTo(503);
            TimeUnit.MILLISECONDS.sleep(Cluster.TURN_MILLIS + 1_000);
        } finally {
            postgres.start();
        }
        cluster.awaitAnotherRoundEverywhere();

        cluster.assertNobodyHasLostAnything();
    }

    @Test
    void anOperatorHoldsTheWalletsOfOneWhoPlaysOneWhoLeavesAndOneWhoWouldSit() {
        String ofThree = List.copyOf(cluster.tables.keySet()).get(1);
        Guest leaver = cluster.tables.get(ofThree).get(1);
        String late = Guest.newPlayer(owner.port(), "Late");
        try (Handle operator = books.database().open().begin()) {
            for (String token : List.of(cluster.tables.get(table).get(0).token, leaver.token, late)) {
                operator.execute("SELECT 1 FROM players WHERE token_hash = ? FOR UPDATE", Secrets.hash(token));
            }
            leaver.send("book");
            await("the leaver is seen off", () -> leaver.closedBy.startsWith("1008"));
            assertThat(leaver.closedBy).endsWith("coins will go back to your wallet, which is in use");
            assertThat(new Guest(table, late, Guest::watch)
                            .sit(owner.port(), 500)
                            .closed())
                    .isEqualTo("1013 your wallet is in use; try again");
            cluster.awaitAnotherRoundEverywhere();
            cluster.awaitAnotherRoundEverywhere();
            assertThat(books.number("SELECT count(*) FROM seats WHERE has_left"))
                    .isOne();
            books.assertAddsUp();
            operator.commit();
        }
        await("the purse is paid", () -> books.number("SELECT count(*) FROM seats WHERE has_left") == 0);

        assertThat(cluster.servers)
                .allSatisfy(server -> assertThat(server.linesWith("set aside")).isEmpty());
        assertNoProcessHasStartedAgain();
        cluster.assertNobodyHasLostAnything();
    }

    @Test
    void anOperatorWhoHoldsATablesOwnRowHoldsUpOnlyThatTable() {
        List<Guest> held = cluster.tables.remove(table);
        try (Handle operator = books.database().open().begin()) {
            operator.execute("SELECT 1 FROM game_tables WHERE id = ? FOR UPDATE", table);
            owner.awaitLine("The table " + table + " is set aside", 2);
            cluster.awaitAnotherRoundEverywhere();
            operator.commit();
        }
        cluster.tables.put(table, held);
        cluster.awaitAnotherRoundEverywhere();

        assertNoProcessHasStartedAgain();
        cluster.assertNobodyHasLostAnything();
    }

    @Test
    void norDoesThatRowKeepTheOtherTablesOfADeadOwnerFromBeingTakenOver() {
        Program busiest =
                cluster.ownerOf(books.texts("SELECT min(id) FROM game_tables GROUP BY lease ORDER BY count(*) DESC")
                        .get(0));
        String locked = cluster.tables.keySet().stream()
                .filter(each -> cluster.ownerOf(each).equals(busiest))
                .findFirst()
                .orElseThrow();
        List<Guest> held = cluster.tables.remove(locked);
        try (Handle operator = books.database().open().begin()) {
            operator.execute("SELECT 1 FROM game_tables WHERE id = ? FOR UPDATE", locked);
            busiest.close();
            cluster.awaitTheTakeOverFrom(busiest);
            operator.commit();
        }
        cluster.tables.put(locked, held);
        cluster.awaitAnotherRoundEverywhere();

        assertThat(books.number("SELECT count(*) FROM leases")).isOne();
        cluster.assertNobodyHasLostAnything();
    }

    @Test
    void aTableWhoseLastInputIsCutIsClosedByTheProcessThatAdoptsIt() {
        owner.close();
        books.cutTheLastInputOf(table);

        assertIsClosedAloneBy(theOther(), "is cut or damaged");
    }

    @Test
    void aTableWhoseRowsAreRefusedInMidPlayIsClosedAlone() {
        books.change("INSERT INTO inputs SELECT table_id, max(number) + 20, '' FROM inputs WHERE table_id = '" + table
                + "' GROUP BY table_id");

        assertIsClosedAloneBy(owner, "inputs_pkey");
    }

    private void assertIsClosedAloneBy(Program server, String cause) {
        List<Guest> guests = cluster.tables.remove(table);

        assertThat(server.awaitLine("Closing the table " + table, 1)).isNotEmpty();
        server.awaitLine(cause, 1);
        assertThat(server.awaitLine("these purses go back", 1)).contains("손님 0-0 ", "손님 0-1 ");
        await("its people are seen off", () -> guests.stream().allMatch(guest -> guest.closedBy.startsWith("1008")));
        assertThat(books.number("SELECT count(*) FROM seats WHERE table_id = '" + table + "'"))
                .isZero();
        cluster.awaitAnotherRoundEverywhere();
        assertNoProcessHasStartedAgain();
        cluster.assertNobodyHasLostAnything();
    }

    @Test
    void manyRequestsAtOnceToBothProcessesPassNoLimit() {
        String token = Guest.newPlayer(owner.port(), "Hasty");

        assertThat(Guest.statusesOfRequestsAtOnce(
                        20, each -> Guest.request(cluster.servers.get(each % 2).port(), "POST /lobby", token)))
                .isEqualTo(Map.of(201, 3L, 429, 17L));
    }
}
