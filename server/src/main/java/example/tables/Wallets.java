package example.tables;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/**
 * Moves coins between wallets and seats. It never waits for a wallet that another transaction holds, since all of the
 * process's tables would wait too.
 */
final class Wallets {
    enum BuyIn {
        TAKEN,
        WALLET_IN_USE,
        SEATED_ELSEWHERE,
        TOO_FEW_COINS
    }

    private Wallets() {}

    /** Moves the coins from the wallet to a new seat, or says why not. */
    static BuyIn buyIn(Handle sql, String table, Sitter sitter) {
        String player = sitter.player.orElseThrow().id();
        if (sql.select("SELECT id FROM players WHERE id = ? <unlessLocked>", player)
                .mapTo(String.class)
                .findOne()
                .isEmpty()) {
            return BuyIn.WALLET_IN_USE;
        }
        tableOf(sql, player).ifPresent(earlier -> payLeavers(sql, earlier));
        if (tableOf(sql, player).isPresent()) {
            return BuyIn.SEATED_ELSEWHERE;
        }
        if (sql.execute(
                        "UPDATE players SET wallet = wallet - ? WHERE id = ? AND wallet >= ?",
                        sitter.buyIn,
                        player,
                        sitter.buyIn)
                == 0) {
            return BuyIn.TOO_FEW_COINS;
        }
        sql.execute("INSERT INTO seats VALUES (?, ?, ?, 0, ?, FALSE)", table, sitter.tokenHash, player, sitter.buyIn);
        return BuyIn.TAKEN;
    }

    private static Optional<String> tableOf(Handle sql, String player) {
        return sql.select("SELECT table_id FROM seats WHERE player = ?", player)
                .mapTo(String.class)
                .findOne();
    }

    /**
     * Pays the purses of those who have left a table, and frees their seats. A wallet that is in use is left for later.
     */
    static void payLeavers(Handle sql, String table) {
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
    }

    static List<String> tablesWithUnpaidLeavers(Handle sql) {
        return sql.select("SELECT DISTINCT table_id FROM seats WHERE has_left")
                .mapTo(String.class)
                .list();
    }
}
