package io.github.hwatu.room;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A client that knows only the messages that it is sent. */
final class Follower {
    final int viewer;
    boolean isConnected = true;

    private final boolean readsJson;
    private final Happenings happenings;
    private final List<Message> received = new ArrayList<>();

    Follower(int viewer, boolean readsJson, Happenings happenings) {
        this.readsJson = readsJson;
        this.viewer = viewer;
        this.happenings = happenings;
    }

    Optional<Message> latest() {
        return received.isEmpty() ? Optional.empty() : Optional.of(received.get(received.size() - 1));
    }

    long lastNumber() {
        return latest().map(Message::number).orElse(0L);
    }

    void catchUp(Room room) {
        take(room.messagesFor(viewer, lastNumber()));
    }

    void take(List<Message> news) {
        for (Message sent : news) {
            Message message = readsJson ? Message.fromJson(sent.toJson()) : sent;
            assertThat(message).as("a message comes back from JSON").isEqualTo(sent);
            if (message.kind() == MessageKind.AFRESH) {
                received.clear();
            } else {
                assertThat(message.number()).as("a stream has no gap").isEqualTo(lastNumber() + 1);
            }
            received.add(message);
            happenings.count("message " + message.kind().id());
            if (message.record().isPresent()) {
                assertThat(message.recordMatches(received))
                        .as("the record is the round that was shown")
                        .isTrue();
            }
        }
    }

    /** Between rounds, when nothing is masked. */
    void requireSameAs(Room room) {
        catchUp(room);
        Message last = latest().orElseThrow();
        Round<?> round = Rooms.round(room);
        assertThat(List.of(last.view().orElseThrow(), last.purses(), last.totals(), last.away()))
                .as("a client ends with the room's own view, purses and totals")
                .isEqualTo(List.of(
                        viewer == Round.NO_SEAT ? round.spectatorView() : round.viewFor(viewer),
                        room.purses(),
                        room.totals(),
                        room.away()));
    }
}
