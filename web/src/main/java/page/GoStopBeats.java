package page;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiEvent;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.FactorKind;
import java.util.List;

/** The events and cues of 맞고, 고스톱 and 광팔기. */
final class GoStopBeats {
    private GoStopBeats() {}

    static Fields beat(Event event, Round<?> after, Speech voice) {
        if (!(shown(event) instanceof GoStopEvent play)) {
            return new Fields()
                    .cards("cards", ((GwangpalgiEvent) event).cards())
                    .put("call", "");
        }
        return Beats.moving(
                        play.from(),
                        atTable(event, play.seat()),
                        play.to(),
                        atTable(event, play.toSeat()),
                        play.count())
                .cards("cards", play.cards())
                .put("call", call(play, after, voice))
                .put("by", play.seat() == Round.NO_SEAT ? "" : voice.who(atTable(event, play.seat())))
                .put("look", play.moment().map(Kind::id).orElse(play.kind().id()));
    }

    static Event shown(Event event) {
        return event instanceof GwangpalgiEvent table && table.play().isPresent()
                ? table.play().get()
                : event;
    }

    /** In 광팔기 the three who play have seat numbers of their own. */
    private static int atTable(Event event, int seat) {
        return event instanceof GwangpalgiEvent table && seat != Round.NO_SEAT
                ? table.playing().get(seat)
                : seat;
    }

    private static String call(GoStopEvent event, Round<?> after, Speech voice) {
        return switch (event.kind()) {
            case MOMENT -> voice.name(event.moment().get());
            case SHOWN -> voice.name(FactorKind.SHAKE);
            case GO -> GoStopPagePart.play(after.spectatorView()).get().goes(event.seat()) + voice.say("고", " go");
            case STOP -> voice.name(GoStopMoveKind.STOP);
            case PUSHED -> voice.name(GoStopMoveKind.PUSH);
            case SHODANG -> voice.name(GoStopMoveKind.SHODANG);
            default -> "";
        };
    }

    static List<Cue> cues(Round<?> round, int viewer) {
        if (round.moveCount() == 0) {
            return List.of();
        }
        View<?> before = round.at(round.moveCount() - 1).viewFor(viewer);
        return before instanceof GoStopView goStop
                ? Cue.between(goStop, (GoStopView) round.viewFor(viewer))
                : Cue.between((GwangpalgiView) before, (GwangpalgiView) round.viewFor(viewer));
    }

    static Fields cue(Cue cue, Speech voice) {
        String set =
                cue.ownSet().map(OwnSet::name).orElse(cue.set().map(voice::name).orElse(""));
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
                .put("call", call)
                .put("by", voice.who(cue.seat()))
                .put("look", cue.kind().id());
    }
}
