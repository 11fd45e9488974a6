package client;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.room.RoomSettings;
import io.github.hwatu.text.Json;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Plays rooms, and prints for each input the messages that one seat gets and the screen that it should then show. The
 * screen is worked out from the round and the room, and never from a message. {@code client.spec.ts} reads this.
 */
public final class Screens {
    private Screens() {}

    public static void main(String[] arguments) throws NoSuchAlgorithmException {
        for (Rules rules : List.of(GoStopRules.matgoRoom(), GoStopRules.goStop(), GwangpalgiRules.forPlayers(5))) {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(1);
            Room room = Room.of(
                            rules,
                            RoomSettings.standard().withStakes(Stakes.of(100)).withCommission(500))
                    .withGoStopStandIn(GoStopBots.random(1));
            for (int round = 0; round < 25; round++) {
                for (int seat = 0; seat < rules.players(); seat++) {
                    room = room.comeBack(seat, 0).setPurse(seat, 900L * (1 + (seat + round) % 4), 0);
                }
                room = play(room.deal(random, 0));
            }
        }
    }

    private static Room play(Room dealt) {
        Room room = dealt;
        while (room.deadline().isPresent()) {
            long now = room.deadline().getAsLong();
            Room next = room.tick(now);
            int seat = Math.max(0, next.round().orElseThrow().seatToMove());
            List<String> messages = next
                    .messagesFor(seat, room.presentFor(seat, now).number())
                    .stream()
                    .map(Message::toJson)
                    .toList();
            System.out.println("{\"messages\":" + messages + ",\"now\":" + (now + 250) + ",\"screen\":"
                    + screen(room, next, seat, now + 250).stream()
                            .map(Json::quote)
                            .toList() + "}");
            room = next;
        }
        return room;
    }

    private static List<String> screen(Room before, Room room, int viewer, long now) {
        Round<?> round = room.round().orElseThrow();
        List<Integer> playing = round instanceof GwangpalgiRound table
                ? table.spectatorView().playing()
                : List.of(0, 1, 2).subList(0, round.rules().players());
        List<String> lines = new ArrayList<>();
        play(round).ifPresent(play -> {
            playing.stream()
                    .sorted()
                    .forEach(seat -> play.score(playing.indexOf(seat))
                            .lines()
                            .forEach(line -> lines.add("seat " + seat + ": " + line.id() + " " + line.points())));
            play(before.round().orElseThrow())
                    .ifPresent(earlier -> Cue.between(earlier, play)
                            .forEach(cue ->
                                    lines.add("announce " + cue.kind().id() + " for seat " + playing.get(cue.seat()))));
        });
        GoStopStart start = round instanceof GwangpalgiRound table ? table.start() : ((GoStopRound) round).start();
        GoStopRules rules =
                round.rules() instanceof GwangpalgiRules table ? table.goStop() : (GoStopRules) round.rules();
        Bill tenPoints = ScoreCalculator.of(rules)
                .bill(Win.ofPoints(10).withNagari(start.nagari()).withPushes(start.pushes()));
        lines.add(tenPoints.payments().get(0).points()
                        / 10
                        * room.settings().stakes().coinsPerPoint() + " coins a point");
        room.deadline().ifPresent(deadline -> lines.add((deadline - now) + " ms left"));
        if (round.check(viewer, "stop").isEmpty()) {
            lines.add("stop now for "
                    + room.receive(viewer, "stop", round.step(), now)
                            .settlement()
                            .orElseThrow()
                            .nets()
                            .get(viewer));
        }
        return lines;
    }

    private static Optional<GoStopRound> play(Round<?> round) {
        return round instanceof GwangpalgiRound table ? table.play() : Optional.of((GoStopRound) round);
    }
}
