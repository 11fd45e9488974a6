package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.MessageKind;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import io.github.hwatu.text.Wording;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A client of the table server for the terminal. It knows the table only from the room's messages, and reconnects by
 * itself. It is one file, so that Java can run it as it is.
 */
public final class TableClient {
    private static final int TURNED_AWAY = 1008;
    private static final int SENT_ON = 4307;
    private static final Duration RETRY = Duration.ofSeconds(1);

    /** The server pings every few seconds, so a longer silence means that the line is dead. */
    private static final Duration SILENCE = Duration.ofSeconds(20);

    private static final Pattern REFUSAL = Pattern.compile("\\{\"refused\":.*?,\"message\":\"(.*)\",\"messageKo\".*");

    private final URI table;
    private final String token;
    private final HttpClient http = HttpClient.newHttpClient();

    /** The coins to sit down with, until the table has answered. */
    private OptionalLong buyIn;

    /** What the keyboard and the socket bring. One thread does it all, so nothing else needs a lock. */
    private final BlockingQueue<Runnable> work = new LinkedBlockingQueue<>();

    /** The messages of the latest round. */
    private final List<Message> round = new ArrayList<>();

    private Optional<WebSocket> socket = Optional.empty();

    private Optional<Message> drawn = Optional.empty();
    private String ownText = "";
    private boolean isDone;

    private TableClient(URI table, String token, OptionalLong buyIn) {
        this.table = table;
        this.token = token;
        this.buyIn = buyIn;
    }

    public static void main(String[] args) throws InterruptedException {
        if (args.length < 1 || args.length > 2 || !args[0].matches("wss?://[\\w.:\\[\\]-]+(/tables/\\w+|/)?")) {
            System.err.println("Usage: TableClient ws://localhost:8080[/tables/ID] [TOKEN]");
            System.exit(2);
        }
        String token = args.length == 2 ? args[1] : "";
        boolean isATable = args[0].contains("/tables/");
        Lobby lobby = new Lobby(URI.create(args[0]), token);
        Thread keyboard = new Thread(() -> {
            new BufferedReader(new InputStreamReader(System.in, UTF_8))
                    .lines()
                    .forEach(line -> lobby.hear(line.strip()));
            lobby.hear("quit");
            lobby.lines.add("quit");
        });
        keyboard.setDaemon(true);
        if (isATable) {
            lobby.atTable = Optional.of(new TableClient(URI.create(args[0]), token, OptionalLong.empty()));
        }
        keyboard.start();
        if (isATable) {
            lobby.atTable.orElseThrow().run();
        } else {
            lobby.run();
        }
    }

    /** The commands between tables. The server words its answers, so they are printed as they come. */
    private static final class Lobby {
        private static final String HELP =
                "Type new NAME, tables, open gostop STAKE, open ppong, sit TABLE COINS, watch TABLE, wallet, rounds or quit.";
        private static final Pattern SIT = Pattern.compile("(sit|watch) +(\\w+)(?: +([0-9]{1,15}))?");

        final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        volatile Optional<TableClient> atTable = Optional.empty();
        private final URI server;
        private String token;

        Lobby(URI server, String token) {
            this.server = server;
            this.token = token;
        }

        void hear(String line) {
            atTable.ifPresentOrElse(client -> client.work.add(() -> client.typed(line)), () -> lines.add(line));
        }

        void run() throws InterruptedException {
            System.out.println(HELP);
            for (String line = lines.take(); !line.equals("quit"); line = lines.take()) {
                Matcher sit = SIT.matcher(line);
                if (sit.matches()) {
                    visit(
                            sit.group(2),
                            sit.group(1).equals("sit"),
                            Long.parseLong(Objects.requireNonNullElse(sit.group(3), "0")));
                } else {
                    System.out.println(answer(line.split(" +", 2)[0], line.replaceFirst("^\\S* *", ""))
                            .stripTrailing());
                }
            }
        }

        private void visit(String id, boolean sits, long coins) throws InterruptedException {
            if (sits && token.isEmpty()) {
                System.out.println("First type new NAME, or start again with your token.");
                return;
            }
            atTable = Optional.of(new TableClient(
                    server.resolve("/tables/" + id),
                    sits ? token : "",
                    sits ? OptionalLong.of(coins) : OptionalLong.empty()));
            atTable.orElseThrow().run();
            atTable = Optional.empty();
            System.out.println(HELP);
        }

        private String answer(String command, String rest) throws InterruptedException {
            String[] words = URLEncoder.encode(rest, UTF_8).split("\\++", 2);
            return switch (command) {
                case "new" -> {
                    String answer = ask("POST", "/players?name=" + URLEncoder.encode(rest, UTF_8));
                    token = answer.matches("(?s).*: [0-9a-f]{32}\\s*")
                            ? answer.substring(answer.lastIndexOf(' ')).strip()
                            : token;
                    yield answer;
                }
                case "tables" -> ask("GET", "/lobby" + (rest.isEmpty() ? "" : "?after=" + words[0]));
                case "open" -> ask("POST", "/lobby?game=" + words[0] + (words.length > 1 ? "&stake=" + words[1] : ""));
                case "wallet" -> ask("GET", "/players/me");
                case "rounds" -> ask("GET", "/players/me/rounds" + (rest.isEmpty() ? "" : "?before=" + words[0]));
                default -> HELP;
            };
        }

        private String ask(String method, String path) throws InterruptedException {
            try {
                HttpRequest request = HttpRequest.newBuilder(
                                URI.create(server.resolve(path).toString().replaceFirst("ws", "http")))
                        .method(method, HttpRequest.BodyPublishers.noBody())
                        .version(HttpClient.Version.HTTP_1_1)
                        .header("Accept", "text/plain")
                        .header("Authorization", "Bearer " + token)
                        .timeout(SILENCE)
                        .build();
                String answer = HttpClient.newHttpClient()
                        .send(request, HttpResponse.BodyHandlers.ofString(UTF_8))
                        .body();
                return answer.isEmpty() ? "There are none." : answer;
            } catch (IOException unreachable) {
                return "The server can't be reached.";
            }
        }
    }

    private void run() throws InterruptedException {
        System.out.println("Type a number or a move; or hint, book (to leave after this round), stay, back, quit.");
        connect(table);
        while (!isDone) {
            Runnable next = work.poll(SILENCE.toMillis(), TimeUnit.MILLISECONDS);
            (next != null ? next : (Runnable) () -> socket.ifPresent(this::reconnect)).run();
            if (work.isEmpty() && !round.isEmpty() && !drawn.equals(Optional.of(latest()))) {
                drawn = Optional.of(latest());
                draw();
            }
        }
    }

    private Message latest() {
        return round.get(round.size() - 1);
    }

    private void connect(URI address) {
        try {
            socket = Optional.of(http.newWebSocketBuilder()
                    .connectTimeout(SILENCE)
                    .buildAsync(address, new Ear())
                    .join());
            System.out.println("Connected.");
            // Until a player has a seat, the numbers that they see are the spectators'.
            boolean goesOn = !round.isEmpty() && latest().viewer().isPresent() != token.isEmpty();
            send(
                    buyIn.isPresent()
                            ? "sit " + buyIn.getAsLong() + " " + token
                            : "join " + (goesOn ? latest().number() : 0) + " " + token);
        } catch (CompletionException unreachable) {
            System.out.println("The server can't be reached; trying again.");
            connectLater();
        }
    }

    private void connectLater() {
        CompletableFuture.delayedExecutor(RETRY.toMillis(), TimeUnit.MILLISECONDS)
                .execute(() -> work.add(() -> connect(table)));
    }

    private void reconnect(WebSocket lost) {
        if (socket.equals(Optional.of(lost))) {
            lost.abort();
            socket = Optional.empty();
            connectLater();
        }
    }

    private void send(String frame) {
        try {
            if (socket.isPresent()) {
                socket.get().sendText(frame, true).join();
                return;
            }
        } catch (CompletionException lost) {
            socket.ifPresent(this::reconnect);
        }
        System.out.println("That was not sent, since the server can't be reached.");
    }

    private final class Ear implements WebSocket.Listener {
        private final StringBuilder frame = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
            frame.append(part);
            if (isLast) {
                String whole = frame.toString();
                frame.setLength(0);
                work.add(() -> received(from, whole));
            }
            return WebSocket.Listener.super.onText(from, part, isLast);
        }

        @Override
        public CompletionStage<?> onPing(WebSocket from, ByteBuffer data) {
            work.add(() -> {});
            return WebSocket.Listener.super.onPing(from, data);
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            work.add(
                    switch (status) {
                        case TURNED_AWAY -> () -> end("The server says: " + reason);
                        case SENT_ON -> () -> connect(URI.create(reason));
                        default -> () -> reconnect(from);
                    });
            return CompletableFuture.completedFuture(null);
        }

        @Override
        public void onError(WebSocket from, Throwable failure) {
            work.add(() -> reconnect(from));
        }
    }

    private void end(String why) {
        System.out.println(why);
        isDone = true;
    }

    private void received(WebSocket from, String frame) {
        Matcher refusal = REFUSAL.matcher(frame);
        if (refusal.matches()) {
            System.out.println("Refused: " + refusal.group(1).replace("\\\"", "\""));
        } else if (socket.equals(Optional.of(from))) {
            Message message = Message.fromJson(frame);
            buyIn = OptionalLong.empty();
            if (round.isEmpty()
                    || message.kind() == MessageKind.AFRESH
                    || (message.kind() == MessageKind.PRESENT && message.number() != latest().number())
                    || message.roundNumber() != latest().roundNumber()) {
                round.clear();
            }
            round.add(message);
            report(message);
        }
    }

    private Wording wording() {
        Wording named = Wording.english().withNames(latest().names());
        return latest().viewer().isPresent()
                ? named.addressing(latest().viewer().getAsInt())
                : named;
    }

    private void report(Message message) {
        switch (message.kind()) {
            case DEALT -> System.out.println("\nRound " + message.roundNumber());
            case STOOD_IN ->
                System.out.print(message.seat().equals(message.viewer()) ? "The stand-in plays for you.\n" : "");
            case ANSWER_NOTED -> System.out.println("Your answer is noted, and counts when the pause ends.");
            case AFRESH, SEATS_CHANGED, PRESENT ->
                System.out.println("The game is " + message.rules().game() + ", with "
                        + message.names().stream()
                                .filter(name -> !name.isEmpty())
                                .toList()
                        + ((message.viewer().isEmpty() && !token.isEmpty())
                                ? ". You sit down before the next round."
                                : "."));
            case ROUND_ENDED -> reportTheEnd(message);
            case VOIDED -> System.out.print(wording().receipt(message.record().orElseThrow()));
            default -> {}
        }
        message.events().stream()
                .filter(event -> !Json.of(event).contains("\"asked\""))
                .forEach(event -> System.out.println("  " + wording().describe(event)));
    }

    private void reportTheEnd(Message message) {
        RoundRecord record = message.record().orElseThrow();
        System.out.print(wording().receipt(record));
        System.out.println(
                "Totals " + message.totals() + (message.purses().isEmpty() ? "" : ", purses " + message.purses()));
        boolean cameInTheMiddle = round.get(0).kind() == MessageKind.PRESENT;
        if (!cameInTheMiddle) {
            System.out.println(
                    message.recordMatches(round)
                            ? "The record is the round that you saw."
                            : "WARNING: the record is not the round that you saw.");
        }
        if (message.viewer().isPresent()) {
            System.out.println(
                    message.commitment().orElseThrow().matches(record, ownText)
                            ? "The deal was made from your own text."
                            : "Your text was not part of this deal.");
        }
        // At a table of the lobby, whose people have names, play goes on.
        boolean isPrivate = message.names().stream().allMatch(String::isEmpty);
        if (message.roundsLeft().orElse(1) == 0) {
            System.out.println("The match is over. Places " + message.places());
            isDone = isPrivate;
        } else if (isPrivate && message.purses().contains(0L)) {
            end("The match is over, since a purse is empty.");
        }
    }

    /** Only the latest message is acted on, so a client that catches up answers no old question. */
    private void draw() {
        boolean mayWrite = latest().isWaitingForTexts() && latest().viewer().isPresent();
        if (mayWrite
                && round.stream()
                        .noneMatch(message ->
                                message.text().isPresent() && message.seat().equals(message.viewer()))
                && !ownText.startsWith(latest().roundNumber() + "-")) {
            // It is made up only now, so the host could not know it when it committed.
            ownText = latest().roundNumber() + "-"
                    + Salt.random(new SecureRandom()).toHex();
            send("text " + ownText);
        }
        if (!latest().allowedMoves().isEmpty()
                || (latest().kind() == MessageKind.DEALT && latest().viewer().isPresent())) {
            drawCards(latest().view().orElseThrow());
        }
        if (latest().kind() == MessageKind.ROUND_ENDED && !latest().away().isEmpty()) {
            boolean isYou = latest().away().contains(latest().viewer().orElse(Round.NO_SEAT));
            System.out.println(
                    isYou ? "You are away. Type back to be dealt in." : "Waiting for seats " + latest().away() + ".");
        }
        List<Move> moves = latest().allowedMoves();
        for (int i = 0; i < moves.size(); i++) {
            System.out.printf("%3d) %s%n", i + 1, moves.get(i));
        }
        if (!moves.isEmpty()) {
            System.out.println(
                    "Your move, within " + latest().timeLeft().orElseThrow().toSeconds() + " seconds.");
        }
    }

    private void drawCards(View<?> view) {
        if (view instanceof PpongView ppong) {
            System.out.println("Discards " + ppong.discards() + "\nHand     " + ppong.hand());
        } else if (view instanceof GwangpalgiView seating && seating.play().isEmpty()) {
            System.out.println("Hand     " + seating.hand());
        } else {
            GoStopView play = play(view);
            for (int seat = 0; seat < play.rules().players(); seat++) {
                String name = seat == play.viewer().orElse(Round.NO_SEAT)
                        ? "You   "
                        : "Seat "
                                + (view instanceof GwangpalgiView table
                                        ? table.playing().get(seat)
                                        : seat);
                System.out.println(name + "   " + play.points(seat) + " points  " + play.pile(seat));
            }
            System.out.println("Floor    " + play.floor() + "\nHand     " + play.hand());
        }
    }

    private static GoStopView play(View<?> view) {
        return view instanceof GwangpalgiView table ? table.play().orElseThrow() : (GoStopView) view;
    }

    private void typed(String line) {
        List<Move> moves = round.isEmpty() ? List.of() : latest().allowedMoves();
        if (line.equals("quit")) {
            send("leave");
            end("You have left.");
        } else if (line.matches("back|book|stay")) {
            send(line);
        } else if (round.isEmpty() || latest().view().isEmpty() || line.isEmpty()) {
            System.out.print(line.isEmpty() ? "" : "No round has been dealt yet.\n");
        } else if (line.equals("hint")) {
            System.out.println(
                    moves.isEmpty()
                            ? "You have no move now."
                            : "Hint: " + hint(latest().view().get()));
        } else if (!line.matches("[0-9]{1,2}")) {
            send("move " + latest().view().get().step() + " " + line);
        } else if (Integer.parseInt(line) >= 1 && Integer.parseInt(line) <= moves.size()) {
            typed(moves.get(Integer.parseInt(line) - 1).toString());
        } else {
            System.out.println(moves.isEmpty() ? "You have no move now." : "Choose from 1 to " + moves.size() + ".");
        }
    }

    /** The view that was sent serves the library's hints and bots as the server's own would. */
    private String hint(View<?> view) {
        if (view instanceof PpongView ppong) {
            PpongBot expert = PpongBots.expert(0);
            return latest().pause().isEmpty() && ppong.viewer().getAsInt() == ppong.seatToMove()
                    ? expert.choose(ppong).toString()
                    : latest().allowedMoves().contains(PpongMove.ppong()) && expert.claims(ppong) ? "ppong" : "wait";
        }
        if (view instanceof GwangpalgiView seating && seating.play().isEmpty()) {
            return GoStopBots.quick().choose(seating).toString();
        }
        Caps caps = latest().terms()
                .filter(terms -> view instanceof GoStopView)
                .map(terms -> Caps.of(terms, latest().purses()))
                .orElse(Caps.none());
        return GoStopHints.of(play(view)).withCaps(caps).ranking().stream()
                .limit(3)
                .map(ranked -> String.format(
                        Locale.ROOT, "%s (%+.1f)", ranked.move(), ranked.net().mean()))
                .collect(Collectors.joining(", "));
    }
}
