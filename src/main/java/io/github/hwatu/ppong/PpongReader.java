package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.EventCore;
import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.internal.Lists;
import java.util.List;

/** Makes the values of 뽕 again from their parts. */
final class PpongReader implements GameReader<PpongRules> {
    @Override
    public PpongView view(PpongRules rules, Node view) {
        return new PpongViewReader(rules, view).read();
    }

    @Override
    public PpongResult result(PpongRules rules, Node result) {
        return new PpongResultReader(rules, result).read();
    }

    @Override
    public PpongEvent event(PpongRules rules, Node event) {
        PpongEventKind kind = event.get("kind").kind(PpongEventKind.values());

        List<Card> cards = Lists.sorted(new CardReader(rules.deck()).list(event.get("cards")));
        int count = switch (kind) {
            case DEALT -> EventCore.count(event, cards.size(), true, rules.handSize(), rules.handSize());
            case DREW -> EventCore.count(event, cards.size(), true, 1, 1);
            case UPTURNED, DISCARDED, CLAIMED -> EventCore.count(event, cards.size(), false, 1, 1);
            case LAID -> EventCore.count(event, cards.size(), false, 2, 2);
            case SHOWN -> EventCore.count(event, cards.size(), false, 3, rules.handSize() + 1);
            case BAGAJI_DECLARED, BAGAJI_WITHDRAWN, BAGAJI_LAPSED, STOP, ASKED, ENDED ->
                EventCore.count(event, cards.size(), false, 0, 0);
        };
        event.get("cards")
                .requireFit(kind != PpongEventKind.LAID
                        || cards.get(0).month() == cards.get(1).month());
        event.get("cards")
                .requireFit(kind != PpongEventKind.SHOWN
                        || PpongCalculator.of(rules)
                                .combination(PpongHand.of(cards))
                                .isPresent());
        PpongQuestion question =
                kind == PpongEventKind.ASKED ? event.get("question").kind(PpongQuestion.values()) : null;
        PpongResult result = kind == PpongEventKind.ENDED ? result(rules, event.get("result")) : null;
        int seat = result != null
                ? result.endedBy().orElse(Round.NO_SEAT)
                : kind == PpongEventKind.UPTURNED
                        ? Round.NO_SEAT
                        : event.get("seat").seat(rules.players());
        return new PpongEvent(
                new EventCore<>(kind, event.get("moveCount").count(), seat, cards, count).cut(), question, result);
    }

    @Override
    public boolean isForTheHost(Event event) {
        return ((PpongEvent) event).isForTheHost();
    }
}
