package example.tables;

import java.sql.SQLException;
import java.util.Set;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Whose fault it is that some work for one table has thrown. */
enum Failure {
    /** No table can be stored now, and it can't be known whether the last write was made. */
    OF_THE_STORAGE,
    /** Nothing was written, since somebody else holds one of the table's rows. That will pass. */
    OF_A_LOCK,
    /** The table's own code or data is at fault, and would be so again in any process. */
    OF_THE_TABLE;

    private static final String LOCK_NOT_AVAILABLE = "55P03";

    /** The SQL states of a value that is out of range, and of a constraint that is broken. */
    private static final String STATES_OF_A_BAD_ROW = "2[23]...";

    /** SQLite gives no SQL state. */
    private static final Set<SQLiteErrorCode> CODES_OF_A_BAD_ROW = Set.of(
            SQLiteErrorCode.SQLITE_CONSTRAINT_CHECK,
            SQLiteErrorCode.SQLITE_CONSTRAINT_FOREIGNKEY,
            SQLiteErrorCode.SQLITE_CONSTRAINT_NOTNULL,
            SQLiteErrorCode.SQLITE_CONSTRAINT_PRIMARYKEY,
            SQLiteErrorCode.SQLITE_CONSTRAINT_UNIQUE);

    static Failure of(RuntimeException thrown) {
        if (!(thrown instanceof JdbiException || thrown instanceof Lease.Lost)) {
            return OF_THE_TABLE;
        }
        if (thrown.getCause() instanceof SQLiteException refusal) {
            return CODES_OF_A_BAD_ROW.contains(refusal.getResultCode()) ? OF_THE_TABLE : OF_THE_STORAGE;
        }
        String state = thrown.getCause() instanceof SQLException refusal ? String.valueOf(refusal.getSQLState()) : "";
        if (state.matches(STATES_OF_A_BAD_ROW)) {
            return OF_THE_TABLE;
        }
        return state.equals(LOCK_NOT_AVAILABLE) ? OF_A_LOCK : OF_THE_STORAGE;
    }

    /** Throws what is the storage's fault, and returns the kind of any other failure. */
    static Failure unlessOfTheStorage(RuntimeException thrown) {
        Failure failure = of(thrown);
        if (failure == OF_THE_STORAGE) {
            throw thrown;
        }
        return failure;
    }
}
