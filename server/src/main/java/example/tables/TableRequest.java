package example.tables;

import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.room.Room;
import io.github.hwatu.room.RoomSettings;
import io.github.hwatu.text.Games;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The room that the query of a {@code POST /tables} asks for. */
final class TableRequest {
    private static final List<String> NAMES = List.of(
            "game",
            "players",
            "rule",
            "bots",
            "stake",
            "purse",
            "rounds",
            "claims",
            "opening",
            "answer",
            "claim",
            "stand-in");

    private final Map<String, List<String>> query;

    TableRequest(Map<String, List<String>> query) {
        this.query = query;
        query.forEach((name, values) -> {
            if (!NAMES.contains(name) || (values.size() != 1 && !name.equals("rule"))) {
                throw new IllegalArgumentException("give each of these once at most, and nothing else: " + NAMES);
            }
        });
    }

    /** Bots get the last seats. */
    Room toRoom(long now) {
        Rules rules = rules();
        Room room = Room.of(rules, settings());
        long people = rules.players() - number("bots").orElse(0L);
        if (people < 1) {
            throw new IllegalArgumentException(
                    "a table needs a person, so it has " + (rules.players() - 1) + " bots at most");
        }
        Optional<Long> purse = number("purse");
        for (int seat = 0; seat < rules.players(); seat++) {
            room = seat < people ? room : room.seatBot(seat, now);
            room = purse.isEmpty() ? room : room.setPurse(seat, purse.get(), now);
        }
        return room;
    }

    private Rules rules() {
        String game = text("game").orElse("matgo");
        Rules standard = number("players")
                .map(players -> Games.rules(game, players.intValue()))
                .orElseGet(() -> Games.rules(game));
        return Games.withSettings(standard, query.getOrDefault("rule", List.of()));
    }

    private RoomSettings settings() {
        RoomSettings standard = RoomSettings.standard();
        String claims = text("claims").orElse("first");
        if (!claims.matches("first|collected")) {
            throw new IllegalArgumentException("claims must be first or collected");
        }
        return standard.withOpening(millis("opening").orElse(standard.opening()))
                .withTimeToAnswer(millis("answer").orElse(standard.timeToAnswer()))
                .withTimeToClaim(millis("claim").orElse(standard.timeToClaim()))
                .withStandInDelay(millis("stand-in").orElse(standard.standInDelay()))
                .withCollectedClaims(claims.equals("collected"))
                .withStakes(number("stake").map(Stakes::of).orElse(standard.stakes()))
                .withStart(number("rounds")
                        .map(rounds -> standard.start().withLength(rounds.intValue()))
                        .orElse(standard.start()));
    }

    private Optional<String> text(String name) {
        return query.getOrDefault(name, List.of()).stream().findFirst();
    }

    private Optional<Long> number(String name) {
        if (!text(name).orElse("0").matches("[0-9]{1,9}")) {
            throw new IllegalArgumentException(name + " must be a whole number of nine digits at most");
        }
        return text(name).map(Long::valueOf);
    }

    private Optional<Duration> millis(String name) {
        return number(name).map(Duration::ofMillis);
    }
}
