package io.github.hwatu.room;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hwatu.card.Deck;
import io.github.hwatu.catalog.Arrangement;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Salt;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/** Rooms with the cards that a test needs. */
final class Rooms {
    private Rooms() {}

    /** Each shuffle gives the next of these decks. */
    static Chance giving(List<Deck> shuffles) {
        Deque<Deck> left = new ArrayDeque<>(shuffles);
        return new Chance() {
            @Override
            public Deck shuffle(Deck deck) {
                return left.remove();
            }

            @Override
            public Salt salt() {
                return Salt.parse("5a".repeat(32));
            }
        };
    }

    /** Deals at time 0, from the parts that {@link Tables#deck} takes. */
    static Room deal(Room room, String parts) {
        Deck deck = room.rules() instanceof PpongRules ppong
                ? Tables.deal(ppong, parts).dealtDeck().orElseThrow()
                : Tables.deck((GoStopRules) room.rules(), parts);
        return room.take(Input.deal(giving(List.of(deck)), Arrangement.NONE), 0);
    }

    static Round<?> round(Room room) {
        return room.round().orElseThrow();
    }

    static Room send(Room room, int seat, String move, long now) {
        return room.receive(seat, move, round(room).step(), now);
    }

    static String refusal(Room room, int seat, String move, long now) {
        return catchThrowableOfType(IllegalMoveException.class, () -> send(room, seat, move, now))
                .code();
    }

    static Room tickOnTime(Room room) {
        return room.tick(room.deadline().orElseThrow());
    }

    /** Every tick is on time, and then the people come back. */
    static Room playOut(Room dealt) {
        Room room = dealt;
        while (room.deadline().isPresent()) {
            room = tickOnTime(room);
        }
        return allBack(room);
    }

    static Room allBack(Room over) {
        Room room = over;
        for (int seat : over.away()) {
            room = room.comeBack(seat, 0);
        }
        return room;
    }

    /** The last message that ended a round. */
    static Message end(Room room, int viewer) {
        List<Message> ends = Lists.filter(
                room.messagesFor(viewer, 0), message -> message.record().isPresent());
        return ends.get(ends.size() - 1);
    }

    static Message last(Room room, int viewer) {
        List<Message> all = room.messagesFor(viewer, 0);
        return all.get(all.size() - 1);
    }

    static String history(Room room) {
        return round(room).history().toString();
    }

    static String kinds(List<Message> messages) {
        return messages.stream().map(message -> message.kind().id()).collect(Collectors.joining(" "));
    }
}
