package example.tables;

import io.github.hwatu.game.Rules;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Wording;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The routes that make players and tables, and list them. They use only the database, so any process can answer.
 *
 * <pre>
 * POST /players?name=Mina             makes a player, and gives their token and their wallet
 * GET  /players/me                    their wallet, and where they sit
 * GET  /players/me/rounds             their rounds and receipts, the latest first; ?before=ENDED gives earlier ones
 * GET  /lobby                         the lobby's tables; ?after=ID gives more
 * POST /lobby?game=gostop&amp;stake=10    opens a table there
 * POST /tables?game=matgo&amp;bots=1      makes a private table, and gives its id and a token for each person's seat
 * </pre>
 *
 * <p>A player sends {@code Authorization: Bearer TOKEN}. An answer is JSON, or lines for people under {@code Accept:
 * text/plain}.
 */
final class Lobby {
    private static final int LONGEST_NAME = 20;
    private static final int TABLES_OF_A_PAGE = 100;
    private static final int ROUNDS_OF_A_PAGE = 10;
    private static final int POINTS_OF_A_BUY_IN = 10;

    /** Letters, digits, marks, signs and single spaces: nothing that is unseen, or that a terminal would obey. */
    private static final Pattern NAME = Pattern.compile(
            "(?!\\p{M})[\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}]+( (?!\\p{M})[\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}]+)*");

    /** The letters, marks and signs that are drawn as nothing or as a blank, by which two names could look alike. */
    private static final Pattern UNSEEN = Pattern.compile(
            "[\\x{34F}\\x{115F}\\x{1160}\\x{17B4}\\x{17B5}\\x{2800}\\x{3164}\\x{FFA0}\\x{FFFC}\\x{16FE4}\\x{1D159}]");

    /**
     * These only choose how the character before them is drawn. A phone adds one to many an emoji, so they are dropped.
     */
    private static final Pattern VARIATION_SELECTOR =
            Pattern.compile("[\\x{180B}-\\x{180F}\\x{FE00}-\\x{FE0F}\\x{E0100}-\\x{E01EF}]");

    private final Database database;
    private final Limits limits;

    record NewPlayer(String name, String token, long wallet) {
        @Override
        public String toString() {
            return name + " has " + wallet + " coins. Keep this token, which is not shown again: " + token;
        }
    }

    record Account(String name, long wallet, @Nullable String table, long purse) {
        @Override
        public String toString() {
            return name + " has " + wallet + " coins"
                    + (table == null ? "." : ", and " + purse + " more at table " + table + ".");
        }
    }

    record PastRound(String table, int round, long ended, long coins, String receipt, String receiptKo, String record) {
        @Override
        public String toString() {
            return "Table " + table + ", round " + round + ", ended " + ended + "\n" + receipt;
        }
    }

    record Listing(String table, String game, long stake, long leastBuyIn, List<String> players) {
        @Override
        public String toString() {
            return table + "  " + game + (stake == 0 ? "" : ", " + stake + " a point, buy-in from " + leastBuyIn) + "  "
                    + players;
        }
    }

    record Invitation(String table, List<String> tokens) {}

    Lobby(Database database, Limits limits) {
        this.database = database;
        this.limits = limits;
    }

    static long leastBuyIn(long stake) {
        return POINTS_OF_A_BUY_IN * stake;
    }

    void addRoutes(RoutesConfig routes) {
        routes.post("/players", request -> reply(request.status(HttpStatus.CREATED), newPlayer(request)));
        routes.get("/players/me", request -> reply(request, account(request)));
        routes.get("/players/me/rounds", request -> reply(request, rounds(request)));
        routes.get("/lobby", request -> reply(request, tables(request)));
        routes.post("/lobby", request -> reply(request.status(HttpStatus.CREATED), openTable(request)));
        routes.post("/tables", request -> request.status(HttpStatus.CREATED).json(privateTable(request)));
    }

    static boolean wantsText(Context request) {
        return "text/plain".equals(request.header("Accept"));
    }

    private static void reply(Context request, Record answer) {
        if (wantsText(request)) {
            request.contentType("text/plain; charset=utf-8").result(answer + "\n");
        } else {
            request.json(answer);
        }
    }

    private static void reply(Context request, List<? extends Record> answers) {
        if (wantsText(request)) {
            request.contentType("text/plain; charset=utf-8")
                    .result(answers.stream().map(answer -> answer + "\n").collect(Collectors.joining()));
        } else {
            request.json(answers);
        }
    }

    Optional<Sitter.Player> playerWith(String token) {
        return database.jdbi.withHandle(
                sql -> sql.select("SELECT id, name FROM players WHERE token_hash = ?", Secrets.hash(token))
                        .map((row, context) -> new Sitter.Player(row.getString(1), row.getString(2)))
                        .findOne());
    }

    Optional<String> whyNoBuyIn(String table, Sitter newcomer) {
        return newcomer.player.isEmpty()
                ? Optional.of("no player has that token")
                : database.jdbi.withHandle(sql -> Wallets.whyNoBuyIn(sql, table, newcomer));
    }

    private String playerOf(Context request) {
        return playerWith(String.valueOf(request.header("Authorization")).replaceFirst("(?i)^Bearer +", ""))
                .orElseThrow(() -> refusal(HttpStatus.UNAUTHORIZED, "no player has that token"))
                .id();
    }

    private NewPlayer newPlayer(Context request) {
        String typed = new Query(request, "name").text("name").orElse("");
        String name = Normalizer.normalize(
                VARIATION_SELECTOR.matcher(typed).replaceAll("").strip(), Normalizer.Form.NFC);
        if (name.codePointCount(0, name.length()) > LONGEST_NAME
                || !NAME.matcher(name).matches()
                || UNSEEN.matcher(name).find()) {
            throw new IllegalArgumentException(
                    "a name is 1 to " + LONGEST_NAME + " visible letters, digits, signs or single spaces");
        }
        String token = Secrets.token();
        database.oneAtATime(sql -> {
            requireFewer(
                    sql.select("SELECT count(*) FROM players").mapTo(int.class).one(),
                    limits.players,
                    "this server has all the players that it takes");
            if (sql.execute(
                            "INSERT INTO players VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                            Secrets.id(),
                            name,
                            Secrets.hash(token),
                            limits.grant)
                    == 0) {
                throw refusal(HttpStatus.CONFLICT, "another player has that name");
            }
        });
        return new NewPlayer(name, token, limits.grant);
    }

    private Account account(Context request) {
        String player = playerOf(request);
        return database.jdbi.withHandle(sql -> sql.select(
                        "SELECT p.name, p.wallet, s.table_id, s.purse FROM players p LEFT JOIN seats s ON s.player = p.id WHERE p.id = ?",
                        player)
                .map((row, context) -> new Account(row.getString(1), row.getLong(2), row.getString(3), row.getLong(4)))
                .one());
    }

    private List<PastRound> rounds(Context request) {
        String player = playerOf(request);
        long before = new Query(request, "before").number("before", 18).orElse(Long.MAX_VALUE);
        return database.jdbi.withHandle(sql -> sql.select("""
                SELECT l.table_id, l.round, l.ended, l.coins, r.record FROM ledger l JOIN rounds r USING (table_id, round)
                WHERE l.player = ? AND l.ended < ? ORDER BY l.ended DESC LIMIT ?""", player, before, ROUNDS_OF_A_PAGE)
                .map((row, context) -> {
                    RoundRecord record = Records.read(row.getString(5));
                    return new PastRound(
                            row.getString(1),
                            row.getInt(2),
                            row.getLong(3),
                            row.getLong(4),
                            receipt(record, Wording.english()),
                            receipt(record, Wording.korean()),
                            row.getString(5));
                })
                .list());
    }

    /** A round that was called off before its end has none. */
    private static String receipt(RoundRecord record, Wording wording) {
        return record.round().isOver() ? wording.receipt(record) : "";
    }

    private List<Listing> tables(Context request) {
        String after = new Query(request, "after").text("after").orElse("");
        record Row(String table, String game, long stake, Optional<String> player) {}
        List<Row> rows = database.jdbi.withHandle(sql -> sql.select("""
                SELECT t.id, t.game, t.stake, p.name
                FROM (SELECT id, game, stake FROM game_tables WHERE is_open AND opened_by IS NOT NULL AND id > ? ORDER BY id LIMIT ?) t
                LEFT JOIN seats s ON s.table_id = t.id AND NOT s.has_left LEFT JOIN players p ON p.id = s.player ORDER BY t.id, p.name""", after, TABLES_OF_A_PAGE)
                .map((row, context) -> new Row(
                        row.getString(1), row.getString(2), row.getLong(3), Optional.ofNullable(row.getString(4))))
                .list());
        return rows.stream()
                .collect(Collectors.groupingBy(Row::table, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(seats -> listing(
                        seats.get(0).table,
                        seats.get(0).game,
                        seats.get(0).stake,
                        seats.stream().flatMap(seat -> seat.player.stream()).toList()))
                .toList();
    }

    /** The game is the one that those who sit there play. */
    private Listing listing(String table, String game, long stake, List<String> players) {
        return new Listing(
                table,
                Games.rulesFor(limits.houseRules(game), players.size())
                        .map(Rules::game)
                        .orElse(game),
                stake,
                leastBuyIn(stake),
                players);
    }

    private Listing openTable(Context request) {
        String player = playerOf(request);
        Room room = TableRequest.ofTheLobby(new Query(request, "game", "stake"), limits, System.currentTimeMillis());
        return listing(
                store(room, Optional.of(player), List.of()), room.rules().game(), Seating.stake(room), List.of());
    }

    private Invitation privateTable(Context request) {
        Room room = TableRequest.ofAPrivateTable(request, System.currentTimeMillis());
        List<String> tokens = Stream.generate(Secrets::token)
                .limit(room.rules().players() - (long) room.bots().size())
                .toList();
        return new Invitation(store(room, Optional.empty(), tokens), tokens);
    }

    /** The table has no owner yet. The first process that is asked for it, or that sees it, takes it. */
    private String store(Room room, Optional<String> openedBy, List<String> tokens) {
        TableRows rows = new TableRows(Secrets.id());
        database.oneAtATime(sql -> {
            openedBy.ifPresent(player -> requireFewTablesOf(player, sql));
            requireFewer(openTables(sql), limits.tables, "this server has all the tables that it takes");
            rows.create(sql, room, room.journal(), openedBy, tokens);
        });
        return rows.id();
    }

    private void requireFewTablesOf(String player, Handle sql) {
        int own = sql.select("SELECT count(*) FROM game_tables WHERE is_open AND opened_by = ?", player)
                .mapTo(int.class)
                .one();
        if (own >= limits.tablesOfAPlayer) {
            throw refusal(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "a player may have made " + limits.tablesOfAPlayer + " of the open tables at most");
        }
    }

    static int openTables(Handle sql) {
        return sql.select("SELECT count(*) FROM game_tables WHERE is_open")
                .mapTo(int.class)
                .one();
    }

    private static void requireFewer(int count, int most, String otherwise) {
        if (count >= most) {
            throw refusal(HttpStatus.SERVICE_UNAVAILABLE, otherwise);
        }
    }

    static HttpResponseException refusal(HttpStatus status, String why) {
        return new HttpResponseException(status.getCode(), why);
    }
}
