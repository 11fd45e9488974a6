package page;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The events and cues of a round's last move, as one seat sees them: what moves, what is said, and what is called out.
 */
final class Beats {
    private Beats() {}

    static List<Fields> of(Round<?> round, int viewer, Speech voice) {
        PagePart game = PagePart.of(round.rules());
        List<Fields> beats = new ArrayList<>();
        for (Event event : events(round, viewer)) {
            beats.add(game.beat(event, round, voice)
                    .put("kind", game.kindOf(event).id())
                    .put("text", voice.wording.describe(event)));
        }
        beats.addAll(game.cueBeats(round, viewer, voice));
        return beats;
    }

    /** The text of every beat since the deal, for a page that has not watched them. */
    static List<String> toldSoFar(Round<?> round, int viewer, Speech voice) {
        List<String> told = new ArrayList<>();
        for (int count = 0; count <= round.moveCount(); count++) {
            Round<?> then = round.at(count);
            events(then, viewer).forEach(event -> told.add(voice.wording.describe(event)));
            told.addAll(PagePart.of(round.rules()).cueTexts(then, viewer, voice));
        }
        return told;
    }

    /** The page shows a question and an ending in its own way. */
    private static List<Event> events(Round<?> round, int viewer) {
        List<Event> events = new ArrayList<>(round.eventsFor(viewer));
        events.removeIf(event -> List.of("asked", "ended")
                .contains(PagePart.of(round.rules()).kindOf(event).id()));
        return events;
    }

    static Fields moving(Optional<Zone> from, int fromSeat, Optional<Zone> to, int toSeat, int count) {
        return from.isPresent() && to.isPresent()
                ? new Fields()
                        .put(
                                "flight",
                                new Fields()
                                        .put("from", place(from.get(), fromSeat))
                                        .put("to", place(to.get(), toSeat))
                                        .put("count", count))
                : new Fields();
    }

    private static Fields place(Zone zone, int seat) {
        return new Fields().put("zone", zone.id()).put("seat", seat);
    }
}
