package page;

import io.github.hwatu.bot.Danger;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.BoardSeat;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.MissionKind;
import java.util.ArrayList;
import java.util.List;

/** A table of 맞고, 고스톱 or 광팔기. */
final class GoStopScenes {
    private GoStopScenes() {}

    static Fields of(Fields scene, View<?> view, Speech voice) {
        if (view instanceof GoStopView play) {
            scene.put("leader", play.leader());
            return floor(scene, play, voice)
                    .objects("seats", Scenes.seats(view), seat -> seat(play, seat, voice.who(seat), voice));
        }
        return gwangpalgi(scene.put("leader", ((GwangpalgiView) view).leader()), (GwangpalgiView) view, voice);
    }

    private static Fields floor(Fields scene, GoStopView view, Speech voice) {
        Board board = Board.of(view);
        view.flipped().ifPresent(card -> scene.put("open", card.toString()));
        view.mission()
                .ifPresent(
                        mission -> scene.put("mission", worth(mission, voice)).cards("missionCards", mission.cards()));
        List<Fields> carried = new ArrayList<>();
        long factor = board.factor();
        if (factor > 1) {
            carried.add(Scenes.badge("×" + factor, true));
        }
        count(carried, FactorKind.NAGARI, view.nagari(), voice);
        count(carried, FactorKind.PUSH, view.pushes(), voice);
        return scene.put("game", "gostop")
                .put("stock", view.stockSize())
                .cards("floor", board.heaps().stream().reduce(CardSet.empty(), CardSet::union))
                .objects("badges", carried)
                .objects(
                        "ppeoks",
                        view.stacks(),
                        stack -> new Fields().put("month", stack.month()).cards("buried", stack.buried()));
    }

    /** The library's sentence names each card, and the page draws them beside this one. */
    private static String worth(Mission mission, Speech voice) {
        int times = mission.times();
        return mission.kind() == MissionKind.EACH
                ? voice.say("미션 ★ 한 장마다 " + times + "배", "Mission ★ A win is ×" + times + " for each")
                : voice.say("미션 ★ 다 모으면 " + times + "배", "Mission ★ A win is ×" + times + " with all");
    }

    private static void count(List<Fields> badges, Kind kind, int count, Speech voice) {
        if (count > 0) {
            badges.add(Scenes.badge(voice.name(kind) + " " + count, false));
        }
    }

    private static Fields seat(GoStopView view, int seat, String name, Speech voice) {
        List<Fields> badges = new ArrayList<>();
        if (view.goes(seat) > 0) {
            badges.add(Scenes.badge(view.goes(seat) + voice.say("고", " go"), true));
        }
        count(badges, FactorKind.SHAKE, view.shakes(seat), voice);
        count(badges, FactorKind.BOMB, view.bombs(seat), voice);
        count(badges, Moment.PPEOK, view.ppeoks(seat), voice);
        GoStopHints hints = GoStopHints.of(view);
        if (!view.isOver() && hints.pibak(seat) == Danger.DUE) {
            badges.add(Scenes.badge(voice.name(FactorKind.PIBAK), true));
        }
        if (!view.isOver() && hints.gwangbak(seat) == Danger.DUE) {
            badges.add(Scenes.badge(voice.name(FactorKind.GWANGBAK), true));
        }
        BoardSeat pile = Board.of(view).seats().get(seat);
        return Scenes.seat(name, view.knownInHand(seat), view.handSize(seat), view.pile(seat), badges)
                .put("score", voice.points(view.points(seat)))
                .put("gukjinIsPi", pile.pi().contains(Card.SEP_GUKJIN))
                .put("pi", pile.piWorth());
    }

    private static Fields gwangpalgi(Fields scene, GwangpalgiView view, Speech voice) {
        if (view.play().isPresent()) {
            floor(scene, view.play().get(), voice);
        } else {
            scene.put("game", "gostop")
                    .cards("floor", List.of())
                    .objects("badges", List.of())
                    .objects("ppeoks", List.of());
        }
        return scene.objects("seats", Scenes.seats(view), seat -> {
            int place = view.playing().indexOf(seat);
            if (place >= 0 && view.play().isPresent()) {
                return seat(view.play().get(), place, voice.who(seat), voice);
            }
            List<Fields> badges = new ArrayList<>();
            if (place >= 0 || view.folded().contains(seat) || view.play().isPresent()) {
                badges.add(Scenes.badge(
                        place >= 0
                                ? voice.say("침", "in")
                                : view.sold().get(seat) > 0
                                        ? voice.say(
                                                "광 " + view.sold().get(seat) + "장 팖",
                                                "sold " + view.sold().get(seat))
                                        : voice.say("쉼", "sits out"),
                        false));
            }
            CardSet hand = seat == view.viewer().getAsInt() ? view.hand() : CardSet.empty();
            return Scenes.seat(voice.who(seat), hand, hand.size(), List.of(), badges);
        });
    }
}
