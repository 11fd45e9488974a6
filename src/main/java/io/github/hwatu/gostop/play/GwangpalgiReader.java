package io.github.hwatu.gostop.play;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.EventCore;
import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.internal.Lists;
import java.util.List;

/** Makes the values of 광팔기 again from their parts. Who is in is checked by giving the seats' answers again. */
final class GwangpalgiReader implements GameReader<GwangpalgiRules> {
    private final GoStopReader ordinary = new GoStopReader();

    @Override
    public GwangpalgiView view(GwangpalgiRules rules, Node view) {
        int players = rules.players();
        int viewer = view.get("viewer").seatOrNone(players);
        GoStopStart now = GoStopReader.start(view, rules.goStop(), players);
        int moveCount = view.get("moveCount").number(0, now.step());
        GoStopStart start = withFoldedBefore(now.at(now.step() - moveCount), rules, view.get("foldedBefore"));
        Seating seating = seating(
                rules,
                start,
                view.get("playing"),
                view.get("folded").seats(players, 0, players).size());
        if (!seating.isDone()) {
            int size = viewer == Round.NO_SEAT ? 0 : rules.goStop().handSize();
            view.get("hand").items(size, size);
            return new GwangpalgiView(seating, viewer, new CardReader(rules.deck()).set(view.get("hand")));
        }
        Node sent = view.get("play");
        GoStopView play = ordinary.view(rules.goStop(), sent);
        sent.get("viewer").requireFit(play.viewer().orElse(Round.NO_SEAT) == seating.playing.indexOf(viewer));
        sent.requireFit(play.state.start().equals(seating.playStart().at(now.step())));
        return new GwangpalgiView(seating, viewer, sold(seating, view.get("sold")), play);
    }

    private static GoStopStart withFoldedBefore(GoStopStart start, GwangpalgiRules rules, Node folded) {
        return folded.checked(() -> {
            GoStopStart whole = start.withFolded(folded.seats(rules.players(), 0, rules.players()));
            whole.requireFits(rules.goStop(), rules.players(), rules.yeonsa());
            return whole;
        });
    }

    @Override
    public GwangpalgiResult result(GwangpalgiRules rules, Node result) {
        Seating seating = seating(rules, result.get("playing"));
        result.get("playing").requireFit(seating.isDone());
        return new GwangpalgiResult(
                rules,
                seating.playing,
                sold(seating, result.get("sold")),
                ordinary.result(rules.goStop(), result.get("play")));
    }

    @Override
    public GwangpalgiEvent event(GwangpalgiRules rules, Node event) {
        GwangpalgiEventKind kind = event.get("kind").kind(GwangpalgiEventKind.values());
        Seating seating = seating(rules, event.get("playing"));
        CardSet cards = new CardReader(rules.deck()).set(event.get("cards"));
        int dealt = rules.goStop().handSize();
        int count = switch (kind) {
            case DEALT -> EventCore.count(event, cards.size(), true, dealt, dealt);
            case SOLD -> EventCore.count(event, cards.size(), true, 0, dealt);
            case ASKED, JOINED, FOLDED, PLAY -> EventCore.count(event, cards.size(), false, 0, 0);
        };
        event.get("cards")
                .requireFit(kind != GwangpalgiEventKind.SOLD
                        || seating.rules.sellable().containsAll(cards));
        event.get("playing").requireFit(kind != GwangpalgiEventKind.PLAY || seating.isDone());
        GoStopEvent play = kind == GwangpalgiEventKind.PLAY ? ordinary.event(rules.goStop(), event.get("play")) : null;
        int seat = play != null
                ? seating.tableSeat(play.seat())
                : event.get("seat").seat(rules.players());
        event.get("seat")
                .requireFit(
                        switch (kind) {
                            case DEALT, PLAY -> true;
                            case ASKED, FOLDED -> !seating.playing.contains(seat);
                            case JOINED -> seating.playing.indexOf(seat) > 0;
                            case SOLD -> seating.sellers().contains(seat);
                        });
        return new GwangpalgiEvent(
                new EventCore<>(kind, event.get("moveCount").count(), seat, cards, count).cut(), seating.playing, play);
    }

    @Override
    public boolean isForTheHost(Event event) {
        return ((GwangpalgiEvent) event).isForTheHost();
    }

    private static Seating seating(GwangpalgiRules rules, Node playing) {
        int leader = playing.seats(rules.players(), 1, Seating.PLACES).get(0);
        return seating(rules, GoStopStart.standard().withLeader(leader), playing, 0);
    }

    /** The table once these seats are in, and at least so many have folded. Its cards are not the real ones. */
    private static Seating seating(GwangpalgiRules rules, GoStopStart start, Node playing, int folds) {
        List<Integer> seats = playing.seats(rules.players(), 1, Seating.PLACES);
        Seating seating = new Seating(rules, start, rules.deck(), rules.deck());
        while (!seating.isDone()
                && (seating.playing.size() < seats.size() || seating.answers() < seats.size() - 1 + folds)) {
            boolean joins = seats.contains(seating.seatAsked());
            playing.requireFit(joins || seating.mayFold());
            seating = seating.answer(joins);
        }
        playing.requireFit(seating.playing.equals(seats));
        return seating;
    }

    private static List<Integer> sold(Seating seating, Node sold) {
        GwangpalgiRules rules = seating.rules;
        List<? extends Node> counts = sold.items(rules.players(), rules.players());
        List<Integer> sellers = seating.sellers();
        List<Integer> read = Lists.tabulate(
                counts.size(),
                seat -> counts.get(seat)
                        .number(0, sellers.contains(seat) ? rules.goStop().handSize() : 0));

        sold.requireFit(
                read.stream().mapToInt(count -> count).sum() <= rules.sellable().size());
        return read;
    }
}
