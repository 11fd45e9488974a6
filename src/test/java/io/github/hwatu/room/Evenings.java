package io.github.hwatu.room;

import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.testing.SeededRandom;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Rooms that have been played in, for the tests of other packages. */
public final class Evenings {
    private Evenings() {}

    /** A room of each game after each of three rounds. Their messages are of every kind. */
    public static List<Room> rooms() {
        List<Room> rooms = new ArrayList<>();
        for (Rules rules : List.of(GoStopRules.matgoRoom(), GO_STOP, GwangpalgiRules.forPlayers(4), FOUR)) {
            RoomSettings settings = RoomSettings.standard().withCollectedClaims(true);
            Room room = Room.of(
                            rules,
                            rules instanceof PpongRules
                                    ? settings.withStart(MatchStart.standard().withLength(3))
                                    : settings.withStakes(Stakes.of(10).withLimit(900)))
                    .withGoStopStandIn(GoStopBots.greedy())
                    .seatBot(1, 0);
            for (int seat = 0; seat < rules.players() && !(rules instanceof PpongRules); seat++) {
                room = room.setPurse(seat, 9_000, 0);
            }
            for (int round = 0; round < 3; round++) {
                SecureRandom random = new SeededRandom(round);
                room = playOut(
                        round == 1
                                ? room.deal(random, 0)
                                : room.commit(random, 0)
                                        .addText(0, "복 " + round, 0)
                                        .deal(0));
                rooms.add(room);
            }
        }
        rooms.addAll(changing());
        return rooms;
    }

    /** A table that has a round voided, takes a third player, and goes on to ppong. */
    private static List<Room> changing() {
        Room voided = Room.of(
                        GoStopRules.matgo().with("sets", "팔싸리 x2 4Y 7Y"),
                        RoomSettings.standard()
                                .withStakes(Stakes.of(100))
                                .withCommission(500)
                                .withTimeToAnswer(GoStopQuestion.TAKE, Duration.ofSeconds(3)))
                .setPurse(0, 500, 0)
                .setPurse(1, 9_000, 0)
                .setName(0, "엄마", 0)
                .deal(new SeededRandom(1), GoStopRules.matgo().deck().shuffled(5L), Mission.parse("each 1G 3G 8G"), 0)
                .holdClock(1)
                .bookLeaving(1, 2)
                .cancelLeaving(1, 3)
                .voidRound(4)
                .releaseClock(5);
        Room three = playOut(voided.changeTable(
                        TableChange.to(
                                GO_STOP,
                                List.of(
                                        NewSeat.from(1),
                                        NewSeat.bot().withName("봇 1").withPurse(700),
                                        NewSeat.from(0))),
                        6)
                .deal(new SeededRandom(2), 7));
        Room two = three.changeTable(
                TableChange.to(PpongRules.forPlayers(2), List.of(NewSeat.newcomer(), NewSeat.from(0)))
                        .withSettings(three.settings().withWinnerCap(false))
                        .withoutCarry(),
                8);
        return List.of(voided, three, playOut(two.deal(new SeededRandom(3), 9)));
    }

    /** Seat 0 makes the last move that it is allowed, and the others keep silent. */
    private static Room playOut(Room dealt) {
        Room room = dealt;
        while (room.deadline().isPresent()) {
            List<Move> allowed = Rooms.last(room, 0).allowedMoves();
            room = allowed.isEmpty()
                    ? Rooms.tickOnTime(room)
                    : Rooms.send(room, 0, allowed.get(allowed.size() - 1).toString(), 0);
        }
        return Rooms.allBack(room);
    }

    public static List<Message> messages() {
        List<Message> messages = rooms().stream()
                .flatMap(room -> Stream.of(0, Round.NO_SEAT).flatMap(viewer -> room.messagesFor(viewer, 0, 0).stream()))
                .distinct()
                .toList();
        assertThat(messages).map(Message::kind).contains(MessageKind.values());
        return messages;
    }
}
