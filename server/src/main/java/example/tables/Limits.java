package example.tables;

import java.time.Duration;

/**
 * What one client may cost the server. A client that passes a limit is cut off, and can join again.
 *
 * @param frameBytes the size of one frame from a client
 * @param framesASecond its frames in a second, apart from moves that the room takes
 * @param backlog the characters that may wait for a client to read them
 * @param silence how long a client may take to join, and to answer a ping
 * @param spectators the spectators of one table
 * @param tables the tables of this server
 */
record Limits(int frameBytes, int framesASecond, int backlog, Duration silence, int spectators, int tables) {
    static final Limits STANDARD = new Limits(2_048, 20, 2_000_000, Duration.ofSeconds(15), 100, 10_000);
}
