package io.github.hwatu.testing;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.Zone;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopEventKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiEvent;
import io.github.hwatu.gostop.play.GwangpalgiEventKind;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongStart;
import io.github.hwatu.text.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** All that one seat, or a spectator, can learn of a round. */
public record Viewpoint<M extends Move>(Round<M> round, int viewer) {
    /** Two of the cards that the viewer has not seen, each by any number. */
    public record Swap(int one, int other) {}

    /** Its view, its events, what each move would be refused for, and what the host might log. */
    public String known() {
        View<M> view = viewer < 0 ? round.spectatorView() : round.viewFor(viewer);
        List<? extends Event> events = viewer < 0
                ? round.spectatorEventsSince(Round.BEFORE_DEAL)
                : round.eventsForSince(viewer, Round.BEFORE_DEAL);
        return String.join(
                "\n",
                Innards.of(view),
                Json.of(view),
                view.toString(),
                "" + view.hashCode(),
                Innards.of(events),
                Json.ofEvents(events),
                Tables.everyMove(round).stream()
                        .map(move -> round.check(viewer, move).map(Violation::code))
                        .toList()
                        .toString(),
                round.toString(),
                round.eventsSince(Round.BEFORE_DEAL).toString());
    }

    /**
     * The same moves on the deal with two unseen cards swapped. There is none if a move then can't be made, or if the
     * rules themselves tell the difference.
     */
    public Optional<Viewpoint<?>> twin(Swap swap) {
        List<Card> cards = new ArrayList<>(dealtDeck().toList());
        Set<Card> seen = seen();
        List<Integer> hidden = IntStream.range(0, cards.size())
                .filter(i -> !seen.contains(cards.get(i)))
                .boxed()
                .toList();
        if (hidden.isEmpty()) {
            return Optional.empty();
        }
        // The first hidden cards are in hands, which matter most.
        Collections.swap(cards, hidden.get(swap.one % (hidden.size() / 3 + 1)), hidden.get(swap.other % hidden.size()));
        Round<?> twin = dealtFrom(Deck.of(cards));
        for (SeatMove<M> made : round.history()) {
            if (twin.check(made.seat(), made.move().toString()).isPresent()) {
                return Optional.empty();
            }
            twin = twin.apply(made.seat(), made.move().toString());
        }
        return madePublic(twin).equals(madePublic(round))
                ? Optional.of(new Viewpoint<>(twin, viewer))
                : Optional.empty();
    }

    private Deck dealtDeck() {
        if (round instanceof GwangpalgiRound table) {
            return table.dealtDeck();
        }
        return (round instanceof GoStopRound goStop ? goStop.dealtDeck() : ((PpongRound) round).dealtDeck())
                .orElseThrow();
    }

    private Round<?> dealtFrom(Deck deck) {
        if (round instanceof GwangpalgiRound table) {
            return GwangpalgiRound.deal(table.rules(), deck, swappedAlike(table, deck), table.start());
        }
        return round instanceof GoStopRound goStop
                ? GoStopRound.deal(goStop.rules(), deck, goStop.start())
                : PpongRound.deal(
                        (PpongRules) round.rules(), deck, PpongStart.standard().withLeader(round.leader()));
    }

    /** The second shuffle with the swap that the deck has, so that the two cards trade places in the stock too. */
    private static Deck swappedAlike(GwangpalgiRound start, Deck swapped) {
        List<Card> dealt = start.dealtDeck().toList();
        return Deck.of(start.reshuffle().toList().stream()
                .map(card -> swapped.get(dealt.indexOf(card)))
                .toList());
    }

    /** Worked out from the host's events, and not from the cuts that are under test. */
    private Set<Card> seen() {
        Set<Card> seen = new HashSet<>();
        for (Event each : round.eventsSince(Round.BEFORE_DEAL)) {
            if (each instanceof PpongEvent event
                    && (event.seat() == viewer || !event.to().equals(Optional.of(Zone.HAND)))) {
                seen.addAll(event.cards());
            } else if (each instanceof GoStopEvent event) {
                see(event, event.seat() == viewer, seen);
            } else if (each instanceof GwangpalgiEvent event) {
                seen.addAll(event.seat() == viewer ? event.cards().toList() : List.of());
                event.play().ifPresent(play -> see(play, event.seat() == viewer, seen));
            }
        }
        return seen;
    }

    private static void see(GoStopEvent event, boolean own, Set<Card> seen) {
        if (own || !event.to().equals(Optional.of(Zone.HAND))) {
            event.cards().forEach(seen::add);
        }
    }

    /**
     * What the rules themselves make known of hidden cards: who is asked about a 총통, which cards are shown, laid down
     * or sold, a 바가지 that lapses, and the scores.
     */
    private static List<String> madePublic(Round<?> round) {
        return round.eventsSince(Round.BEFORE_DEAL).stream()
                .map(Viewpoint::told)
                .filter(text -> text.matches(".*(chongtong|shown|laid|shodang|sold|lapsed|ended).*"))
                .toList();
    }

    private static String told(Event event) {
        if (event instanceof GwangpalgiEvent table) {
            return table.kind() == GwangpalgiEventKind.SOLD
                    ? "sold " + table.count()
                    : table.play().map(Viewpoint::told).orElse(event.toString());
        }
        return event instanceof GoStopEvent play && play.kind() == GoStopEventKind.SHODANG
                ? "shodang " + play.cards()
                : event.toString();
    }
}
