package io.github.hwatu.gostop.play;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.MissionKind;

/** Makes the values of 맞고 and 고스톱 again from their parts. */
final class GoStopReader implements GameReader<GoStopRules> {
    @Override
    public GoStopView view(GoStopRules rules, Node view) {
        return new ViewReader(rules, view).read();
    }

    @Override
    public GoStopEvent event(GoStopRules rules, Node event) {
        return new EventReader(rules, event).read();
    }

    @Override
    public boolean isForTheHost(Event event) {
        return ((GoStopEvent) event).isForTheHost();
    }

    @Override
    public GoStopResult result(GoStopRules rules, Node result) {
        return new ResultReader(rules, result).read();
    }

    /** The start that a view of 맞고, 고스톱 or 광팔기 tells of, at the view's step. */
    static GoStopStart start(Node view, GoStopRules rules, int seats) {
        GoStopStart start = GoStopStart.standard()
                .withLeader(view.get("leader").seat(seats))
                .withNagari(view.get("nagari").count())
                .withPushes(view.get("pushes").number(0, rules.pushLimit()))
                .at(view.get("step").count());
        return view.get("mission")
                .optional(mission -> start.withMission(mission(mission, rules)))
                .orElse(start);
    }

    static Mission mission(Node mission, GoStopRules rules) {
        CardSet cards = new CardReader(rules.deck()).set(mission.get("cards"));
        return mission.checked(() -> switch (mission.get("kind").kind(MissionKind.values())) {
            case EACH -> Mission.each(cards);
            case ALL -> Mission.all(mission.get("times").count(), cards);
        });
    }
}
