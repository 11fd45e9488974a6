package example.tables;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Moves coins between wallets and seats. It never waits for a wallet that another transaction holds, since all of the
 * process's tables would wait too.
 */
final class Wallets {
    private Wallets() {}

    /**
     * Why the player can't sit at this table with their buy-in; empty if they can, or sit there already. It only reads.
     */
    static Optional<String> whyNoBuyIn(Handle sql, String table, Sitter sitter) {
        record Coins(long own, @Nullable String atTable) {}
        Coins coins = sql.select("""
                SELECT p.wallet + coalesce(s.purse, 0), CASE WHEN NOT s.has_left THEN s.table_id END
                FROM players p LEFT JOIN seats s ON s.player = p.id WHERE p.id = ?""", playerOf(sitter))
                .map((row, context) -> new Coins(row.getLong(1), row.getString(2)))
                .one();
        if (coins.atTable != null) {
            return coins.atTable.equals(table) ? Optional.empty() : Optional.of("you sit at another table");
        }
        return coins.own < sitter.buyIn ? Optional.of("your wallet has less than that") : Optional.empty();
    }

    /**
     * Moves the coins from the wallet to a new seat. It returns false if the wallet is in use, or if
     * {@link #whyNoBuyIn} no longer gives the answer that it gave.
     */
    static boolean buyIn(Handle sql, String table, Sitter sitter) {
        String player = playerOf(sitter);
        if (sql.select("SELECT id FROM players WHERE id = ? <unlessLocked>", player)
                .mapTo(String.class)
                .findOne()
                .isEmpty()) {
            return false;
        }
        tableOf(sql, player).ifPresent(earlier -> payLeavers(sql, earlier));
        boolean isTaken = tableOf(sql, player).isEmpty()
                && sql.execute(
                                "UPDATE players SET wallet = wallet - ? WHERE id = ? AND wallet >= ?",
                                sitter.buyIn,
                                player,
                                sitter.buyIn)
                        == 1;
        if (isTaken) {
            sql.execute(
                    "INSERT INTO seats VALUES (?, ?, ?, 0, ?, FALSE)", table, sitter.tokenHash, player, sitter.buyIn);
        }
        return isTaken;
    }

    private static String playerOf(Sitter sitter) {
        return sitter.player.orElseThrow().id();
    }

    private static Optional<String> tableOf(Handle sql, String player) {
        return sql.select("SELECT table_id FROM seats WHERE player = ?", player)
                .mapTo(String.class)
                .findOne();
    }

    /**
     * Pays the purses of those who have left a table, and frees their seats. A wallet that is in use is left for later.
     * It returns the players who were paid.
     */
    static List<String> payLeavers(Handle sql, String table) {
        record Leaver(String player, long purse) {}
        List<Leaver> leavers = sql.select(
                        "SELECT p.id, s.purse FROM seats s JOIN players p ON p.id = s.player WHERE s.table_id = ? AND s.has_left <unlessLocked>",
                        table)
                .map((row, context) -> new Leaver(row.getString(1), row.getLong(2)))
                .list();
        for (Leaver leaver : leavers) {
            sql.execute("DELETE FROM seats WHERE player = ?", leaver.player);
            sql.execute("UPDATE players SET wallet = wallet + ? WHERE id = ?", leaver.purse, leaver.player);
        }
        return leavers.stream().map(Leaver::player).toList();
    }

    static List<String> tablesWithUnpaidLeavers(Handle sql) {
        return sql.select("SELECT DISTINCT table_id FROM seats WHERE has_left")
                .mapTo(String.class)
                .list();
    }
}
