package example.tables;

import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.room.Room;
import io.github.hwatu.room.RoomSettings;
import io.github.hwatu.text.Games;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Optional;

/** The room that a request for a table asks for. */
final class TableRequest {
    private static final long USUAL_STAKE = 10;

    private TableRequest() {}

    /** The house sets all but the game and the stake. */
    static Room ofTheLobby(Query query, Limits house, long now) {
        RoomSettings settings = RoomSettings.standard()
                .withOpening(Duration.ofMillis(house.opening))
                .withTimeToAnswer(Duration.ofMillis(house.answer))
                .withTimeToClaim(Duration.ofMillis(house.claim));
        Rules rules = house.houseRules(query.text("game").orElse("gostop"));
        boolean hasCoins =
                Room.of(rules).presentFor(Round.NO_SEAT, now).stakes().isPresent();
        Optional<Long> stake = query.number("stake").or(() -> hasCoins ? Optional.of(USUAL_STAKE) : Optional.empty());
        return Seating.emptyTable(
                rules,
                stake.map(coins -> settings.withStakes(Stakes.of(coins)).withCommission(house.commission))
                        .orElse(settings),
                stake.orElse(0L) > 0,
                now);
    }

    /** Bots get the last seats. */
    static Room ofAPrivateTable(Context request, long now) {
        Query query = new Query(
                request,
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
        Rules rules = rules(query);
        Room room = Room.of(rules, settings(query));
        long people = rules.players() - query.number("bots").orElse(0L);
        if (people < 1) {
            throw new IllegalArgumentException(
                    "a table needs a person, so bots may be " + (rules.players() - 1) + " at most");
        }
        Optional<Long> purse = query.number("purse");
        if (purse.equals(Optional.of(0L))) {
            throw new IllegalArgumentException("nobody is dealt in with an empty purse; give more, or leave purse out");
        }
        for (int seat = 0; seat < rules.players(); seat++) {
            room = seat < people ? room : room.seatBot(seat, now);
            room = purse.isEmpty() ? room : room.setPurse(seat, purse.get(), now);
        }
        return room;
    }

    private static Rules rules(Query query) {
        String game = query.text("game").orElse("matgo");
        Rules standard = query.number("players")
                .map(players -> Games.rules(game, players.intValue()))
                .orElseGet(() -> Games.rules(game));
        return Games.withSettings(standard, query.all("rule"));
    }

    private static RoomSettings settings(Query query) {
        RoomSettings standard = RoomSettings.standard();
        String claims = query.text("claims").orElse("first");
        if (!claims.matches("first|collected")) {
            throw new IllegalArgumentException("claims must be first or collected");
        }
        return standard.withOpening(query.millis("opening").orElse(standard.opening()))
                .withTimeToAnswer(query.millis("answer").orElse(standard.timeToAnswer()))
                .withTimeToClaim(query.millis("claim").orElse(standard.timeToClaim()))
                .withStandInDelay(query.millis("stand-in").orElse(standard.standInDelay()))
                .withCollectedClaims(claims.equals("collected"))
                .withStakes(query.number("stake").map(Stakes::of).orElse(standard.stakes()))
                .withStart(query.number("rounds")
                        .map(rounds -> standard.start().withLength(rounds.intValue()))
                        .orElse(standard.start()));
    }
}
