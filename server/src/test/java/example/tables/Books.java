package example.tables;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import java.nio.file.Path;
import java.util.List;
import org.jdbi.v3.core.Jdbi;

/** What a server's database says, read apart from the server. */
record Books(Jdbi database) {
    static Books in(Path folder) {
        return new Books(Jdbi.create("jdbc:sqlite:" + folder.resolve(Database.FILE) + "?busy_timeout=10000"));
    }

    long number(String query) {
        return database.withHandle(sql -> sql.select(query).mapTo(long.class).one());
    }

    List<String> texts(String query) {
        return database.withHandle(sql -> sql.select(query).mapTo(String.class).list());
    }

    void change(String statement) {
        database.useHandle(sql -> sql.execute(statement));
    }

    void cutTheLastInputOf(String table) {
        change("UPDATE inputs SET lines = substr(lines, 1, length(lines) - 5) WHERE table_id = '" + table
                + "' AND number = (SELECT max(number) FROM inputs WHERE table_id = '" + table + "')");
    }

    String journal(String table) {
        return String.join("", texts("SELECT lines FROM inputs WHERE table_id = '" + table + "' ORDER BY number"));
    }

    List<RoundRecord> archive(String table) {
        return texts("SELECT record FROM rounds WHERE table_id = '" + table + "' ORDER BY round").stream()
                .map(Records::read)
                .toList();
    }

    /** One statement sees one moment, so this holds in mid-play too. */
    void assertAddsUp() {
        assertThat(number("""
                SELECT count(*) FROM players p
                WHERE wallet + (SELECT coalesce(sum(purse), 0) FROM seats WHERE player = p.id)
                    <> 10000 + (SELECT coalesce(sum(coins), 0) FROM ledger WHERE player = p.id)"""))
                .as("players whose coins the ledger doesn't explain")
                .isZero();
        assertThat(number("""
                SELECT (SELECT sum(wallet - 10000) FROM players) + (SELECT coalesce(sum(purse), 0) FROM seats)
                    + (SELECT coalesce(sum(commission), 0) FROM ledger)""")).as("coins made or lost").isZero();
    }
}
