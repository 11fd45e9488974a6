package page;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Zone;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiEvent;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongReason;
import io.github.hwatu.ppong.PpongRound;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The events and cues of a round's last move, as one seat sees them: what moves, what is said, and what is called out. */
final class Beats {
    private Beats() {}

    static List<Fields> of(Round<?> round, int viewer, Speech voice) {
        List<Fields> beats = new ArrayList<>();
        for (Event event : events(round, viewer)) {
            beats.add(beat(event, voice)
                    .put("kind", shown(event).kind().id())
                    .put("text", voice.wording.describe(event)));
        }
        cues(round, viewer).forEach(cue -> beats.add(cue(cue, voice)));
        return beats;
    }

    /** The text of every beat since the deal, for a page that has not watched them. */
    static List<String> toldSoFar(Round<?> round, int viewer, Speech voice) {
        List<String> told = new ArrayList<>();
        for (int count = 0; count <= round.moveCount(); count++) {
            Round<?> then = round.at(count);
            events(then, viewer).forEach(event -> told.add(voice.wording.describe(event)));
            cues(then, viewer).forEach(cue -> told.add(voice.wording.describe(cue)));
        }
        return told;
    }

    /** The page shows a question and an ending in its own way. */
    private static List<Event> events(Round<?> round, int viewer) {
        List<Event> events = new ArrayList<>(round.eventsFor(viewer));
        events.removeIf(
                event -> List.of("asked", "ended").contains(shown(event).kind().id()));
        return events;
    }

    private static Event shown(Event event) {
        return event instanceof GwangpalgiEvent table && table.play().isPresent()
                ? table.play().get()
                : event;
    }

    private static Fields beat(Event event, Speech voice) {
        if (event instanceof PpongEvent ppong) {
            return moving(ppong.from(), ppong.seat(), ppong.to(), ppong.seat(), ppong.count())
                    .cards("cards", ppong.cards())
                    .put("call", call(ppong, voice));
        }
        if (!(shown(event) instanceof GoStopEvent play)) {
            return new Fields()
                    .cards("cards", ((GwangpalgiEvent) event).cards())
                    .put("call", "");
        }
        return moving(play.from(), atTable(event, play.seat()), play.to(), atTable(event, play.toSeat()), play.count())
                .cards("cards", play.cards())
                .put("call", call(play, voice));
    }

    /** In 광팔기 the three who play have seat numbers of their own. */
    private static int atTable(Event event, int seat) {
        return event instanceof GwangpalgiEvent table && seat != Round.NO_SEAT
                ? table.playing().get(seat)
                : seat;
    }

    private static Fields moving(Optional<Zone> from, int fromSeat, Optional<Zone> to, int toSeat, int count) {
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

    private static String call(GoStopEvent event, Speech voice) {
        return switch (event.kind()) {
            case MOMENT -> voice.name(event.moment().get());
            case SHOWN -> voice.name(FactorKind.SHAKE);
            case GO -> voice.name(GoStopMoveKind.GO);
            case STOP -> voice.name(GoStopMoveKind.STOP);
            case PUSHED -> voice.name(GoStopMoveKind.PUSH);
            case SHODANG -> voice.name(GoStopMoveKind.SHODANG);
            default -> "";
        };
    }

    private static String call(PpongEvent event, Speech voice) {
        return switch (event.kind()) {
            case CLAIMED -> voice.name(PpongMoveKind.PPONG);
            case BAGAJI_DECLARED -> voice.name(PpongReason.BAGAJI);
            case STOP -> voice.name(PpongMoveKind.STOP);
            default -> "";
        };
    }

    private static List<Cue> cues(Round<?> round, int viewer) {
        if (round.moveCount() == 0 || round instanceof PpongRound) {
            return List.of();
        }
        View<?> before = round.at(round.moveCount() - 1).viewFor(viewer);
        return before instanceof GoStopView goStop
                ? Cue.between(goStop, (GoStopView) round.viewFor(viewer))
                : Cue.between((GwangpalgiView) before, (GwangpalgiView) round.viewFor(viewer));
    }

    private static Fields cue(Cue cue, Speech voice) {
        String set = cue.set().map(voice::name).orElse("");
        String call = switch (cue.kind()) {
            case SET_COMPLETED -> set;
            case SET_THREATENED -> voice.say(set + " 비상", "one from " + set);
            case MISSION_CARD -> voice.name(FactorKind.MISSION);
            default -> "";
        };
        return new Fields()
                .put("kind", cue.kind().id())
                .put("text", voice.wording.describe(cue))
                .cards("cards", cue.cards())
                .put("call", call);
    }
}
