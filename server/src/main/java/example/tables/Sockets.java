package example.tables;

import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jdbi.v3.core.JdbiException;

/**
 * Reads the frames of {@code /tables/ID}, and hands them to the {@link Host}. A client is sent each of its messages as
 * JSON.
 *
 * <pre>
 * join LAST [TOKEN]   first of all, with the number of the last message seen; no token for a spectator
 * sit COINS TOKEN     or this first, to buy in at a table of the lobby
 * move STEP MOVE      a move, with the step of the view that it was chosen from
 * text TEXT           the player's own text for the next deal
 * book, stay          books leaving after this round, and takes that back
 * back                takes the seat back from the stand-in, after timeouts
 * leave               hands the seat to the stand-in, and in the lobby books leaving too
 * </pre>
 */
final class Sockets {
    private static final Pattern JOIN = Pattern.compile("join ([0-9]{1,18})(?: |$)(\\S*)");
    private static final Pattern SIT = Pattern.compile("sit ([0-9]{1,15}) (\\S+)");
    private static final Pattern MOVE = Pattern.compile("move ([0-9]{1,9}) (.+)");
    private static final String TEXT = "text ";

    private final Host host;
    private final Lobby lobby;
    private final Map<String, Connection> connections = new ConcurrentHashMap<>();

    Sockets(Host host, Lobby lobby) {
        this.host = host;
        this.lobby = lobby;
    }

    void watch() {
        connections.values().forEach(Connection::watch);
    }

    void listen(WsConfig socket) {
        socket.onConnect(opened -> {
            Connection client = new Connection(opened.session, host.limits);
            connections.put(opened.sessionId(), client);
            if (connections.size() > host.limits.sockets) {
                client.cutOff("this server has all the sockets that it takes");
            }
        });
        socket.onMessage(frame -> ifOpen(frame, client -> {
            client.charge();
            if (client.isFirstFrame()) {
                enter(client, frame.pathParam("id"), frame.message());
            } else {
                receive(client, frame.message());
            }
        }));
        socket.onBinaryMessage(frame -> ifOpen(frame, client -> client.turnAway("frames are text")));
        socket.onPing(ping -> ifOpen(ping, Connection::charge));
        socket.onPong(pong -> ifOpen(pong, client -> {
            client.charge();
            client.heard();
        }));
        // A socket that fails is closed too, and there is no more to do about it.
        socket.onError(failed -> connections.remove(failed.sessionId()));
        socket.onClose(closed -> connections.remove(closed.sessionId()));
    }

    private void ifOpen(WsContext socket, Consumer<Connection> action) {
        Optional.ofNullable(connections.get(socket.sessionId()))
                .filter(Connection::isOpen)
                .ifPresent(action);
    }

    /**
     * A wrong player or a hopeless buy-in is refused here, so that a stranger's guesses cost the host's thread nothing.
     */
    private void enter(Connection client, String id, String frame) {
        Matcher join = JOIN.matcher(frame);
        Matcher sit = SIT.matcher(frame);
        try {
            if (join.matches()) {
                Optional<String> tokenHash = Optional.of(join.group(2))
                        .filter(token -> !token.isEmpty())
                        .map(Secrets::hash);
                host.reach(id, client, table -> table.join(client, Long.parseLong(join.group(1)), tokenHash));
            } else if (sit.matches()) {
                Sitter newcomer = new Sitter(
                        Secrets.hash(sit.group(2)),
                        lobby.playerWith(sit.group(2)),
                        Sitter.WAITING,
                        Long.parseLong(sit.group(1)));
                lobby.whyNoBuyIn(id, newcomer)
                        .ifPresentOrElse(
                                client::turnAway, () -> host.reach(id, client, table -> table.sit(client, newcomer)));
            } else {
                client.turnAway("the first frame must be: join LAST [TOKEN], or sit COINS TOKEN");
            }
        } catch (JdbiException failure) {
            client.cutOff("the server can't reach its database");
        }
    }

    private void receive(Connection client, String frame) {
        actionOf(client, frame)
                .ifPresentOrElse(
                        action -> host.later(() -> client.act(action)),
                        () -> client.refuse(
                                "frame-unknown",
                                "Send move STEP MOVE, text TEXT, book, stay, back or leave.",
                                "move, text, book, stay, back, leave 중 하나를 보내세요."));
    }

    private static Optional<Consumer<HostedTable>> actionOf(Connection client, String frame) {
        Matcher move = MOVE.matcher(frame);
        if (move.matches()) {
            return Optional.of(table -> table.move(client, Integer.parseInt(move.group(1)), move.group(2)));
        }
        if (frame.startsWith(TEXT)) {
            return Optional.of(table -> table.addText(client, frame.substring(TEXT.length())));
        }
        return switch (frame) {
            case "book" -> Optional.of(table -> table.book(client));
            case "stay" -> Optional.of(table -> table.stay(client));
            case "back" -> Optional.of(table -> table.comeBack(client));
            case "leave" -> Optional.of(table -> table.leave(client));
            default -> Optional.empty();
        };
    }
}
