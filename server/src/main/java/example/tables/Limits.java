package example.tables;

import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.text.Games;
import java.util.Properties;

/**
 * The limits on what one client may make the server do, and the house's own amounts and rules. A system property of the
 * same name changes each.
 */
final class Limits {
    private static final String RULE = "rule.";

    /** The size of one frame from a client. */
    final int frameBytes;

    /** A client's frames in a second, apart from moves that the room takes. */
    final int framesASecond;

    /** The characters that may wait for a client to read them. */
    final int backlog;

    /**
     * A player may take one part in so many of the host's time to catch up on missed messages. So may all the
     * spectators together.
     */
    final int catchUpOneIn;

    /** The same for all the players together. */
    final int catchUpOfAllOneIn;

    /** The requests and new sockets of one address in a second. */
    final int requestsASecond;

    /** The sockets of one process, and the spectators of one table. */
    final int sockets;

    final int spectators;

    /** The players and the open tables of the whole database, and the open tables that one player has made. */
    final int players;

    final int tables;
    final int tablesOfAPlayer;

    // All times are in milliseconds.

    /** How much of each share for catching up may be used at once. */
    final int catchUpInAdvance;

    /** How long a client may take to join, and to answer a ping. */
    final int silence;

    /**
     * How long a table waits for a person who is not connected before it unseats them. After an outage, it waits as
     * long for its people before it goes on without them. A player who has had a deal called off waits as long to sit
     * down there again.
     */
    final int absence;

    /** How long a private table stays open with none of its people there. */
    final int disuse;

    final int betweenRounds;
    final int timeForTexts;

    /** The times of the lobby's tables. Nobody else sets them, or a slow table could hold other people's purses. */
    final int opening;

    final int answer;
    final int claim;

    /** A new player's coins, and the house's share of each win in hundredths of a percent. */
    final int grant;

    final int commission;

    /** The house's own rules of matgo. A property such as {@code rule.godori-points} changes a setting. */
    private final Rules matgo;

    Limits(Properties given) {
        frameBytes = number(given, "frameBytes", 2_048);
        framesASecond = number(given, "framesASecond", 20);
        backlog = number(given, "backlog", 2_000_000);
        catchUpOneIn = number(given, "catchUpOneIn", 50);
        catchUpOfAllOneIn = number(given, "catchUpOfAllOneIn", 5);
        catchUpInAdvance = number(given, "catchUpInAdvance", 500);
        requestsASecond = number(given, "requestsASecond", 1_000);
        sockets = number(given, "sockets", 40_000);
        spectators = number(given, "spectators", 100);
        players = number(given, "players", 100_000);
        tables = number(given, "tables", 10_000);
        tablesOfAPlayer = number(given, "tablesOfAPlayer", 3);
        silence = number(given, "silence", 15_000);
        absence = number(given, "absence", 60_000);
        disuse = number(given, "disuse", 7 * 86_400_000);
        betweenRounds = number(given, "betweenRounds", 4_000);
        timeForTexts = number(given, "timeForTexts", 2_000);
        opening = number(given, "opening", 5_000);
        answer = number(given, "answer", 30_000);
        claim = number(given, "claim", 2_000);
        grant = number(given, "grant", 10_000);
        commission = number(given, "commission", 500);
        matgo = Games.withSettings(
                GoStopRules.matgo(),
                given.stringPropertyNames().stream()
                        .filter(name -> name.startsWith(RULE))
                        .map(name -> name.substring(RULE.length()) + "=" + given.getProperty(name))
                        .toList());
    }

    /**
     * The house's original rules for a game of the lobby, which are those for two. Each change of a table starts from
     * these, and not from the rules that the table has by then.
     */
    Rules houseRules(String game) {
        Rules standard = Games.rulesFor(game, matgo.players()).orElseThrow();
        return standard.game().equals(matgo.game()) ? matgo : standard;
    }

    private static int number(Properties given, String name, int standard) {
        String text = given.getProperty(name, String.valueOf(standard));
        if (!text.matches("[0-9]{1,9}")) {
            throw new IllegalArgumentException("-D" + name + " must be a whole number of nine digits at most");
        }
        return Integer.parseInt(text);
    }
}
