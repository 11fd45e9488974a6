package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.PI;
import static io.github.hwatu.card.mask.Masks.hasAll;
import static io.github.hwatu.card.mask.Masks.matching;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.sameMonth;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Zone;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.EventCore;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.GukjinPlacement;

/** Makes an event again from its parts. */
final class EventReader {
    private final GoStopRules rules;
    private final Node event;
    private final GoStopEventKind kind;
    private final CardReader reader;
    private final CardSet cards;

    EventReader(GoStopRules rules, Node event) {
        this.rules = rules;
        this.event = event;
        this.kind = event.get("kind").kind(GoStopEventKind.values());
        this.reader = new CardReader(rules.deck());
        this.cards = reader.set(event.get("cards"));
    }

    GoStopEvent read() {
        EventDetails details = details();
        int moveCount = event.get("moveCount").count();
        event.get("cards").requireFit(hasAll(possibleCards(), Masks.of(cards)));
        return new GoStopEvent(new EventCore<>(kind, moveCount, seat(details), cards, count(details)).cut(), details);
    }

    private int seat(EventDetails details) {
        if (details.result != null) {
            return details.result.winner().orElse(Round.NO_SEAT);
        }
        return kind == GoStopEventKind.FLOOR_DEALT
                ? Round.NO_SEAT
                : event.get("seat").seat(rules.players());
    }

    private int count(EventDetails details) {
        return switch (kind) {
            case DEALT -> count(rules.handSize(), rules.handSize());
            case FLOOR_DEALT -> count(1, rules.floorSize());
            case SHOWN, SHODANG -> count(2, rules.handSize());
            case JOKER_PLAYED, DREW, FLIPPED, GUKJIN_PLACED -> count(1, 1);
            case PLAYED, BURIED -> count(1, 3);
            case CAPTURED -> count(1, 4);
            case PI_PAID -> count(0, Masks.count(PI));
            case ASKED -> details.question == GoStopQuestion.TAKE ? count(2, 2) : count(0, 0);
            case FLIP_ONLY, MOMENT, OPENING_BONUS, GO, STOP, ENDED, PUSHED, ACCEPTED, REFUSED, FORFEITED -> count(0, 0);
        };
    }

    private int count(int fewest, int most) {
        return EventCore.count(event, cards.size(), kind.to == Zone.HAND, fewest, most);
    }

    private long possibleCards() {
        return switch (kind) {
            case JOKER_PLAYED, BURIED -> JOKERS;
            case PLAYED, ASKED -> minus(sameMonth(Masks.of(cards)), JOKERS);
            case CAPTURED -> sameMonth(Masks.of(cards));
            case PI_PAID -> union(PI, GUKJIN);
            case GUKJIN_PLACED -> GUKJIN;
            default -> Masks.of(cards);
        };
    }

    private EventDetails details() {
        return switch (kind) {
            case PLAYED, FLIPPED -> EventDetails.onto(onto());
            case PI_PAID -> EventDetails.toSeat(payee());
            case MOMENT -> EventDetails.moment(event.get("moment").kind(Moment.values()));
            case OPENING_BONUS -> EventDetails.points(event.get("points").number(1, ResultReader.mostBonus(rules)));
            case GO, STOP, PUSHED -> EventDetails.points(pointsToStop());
            case ASKED -> {
                GoStopQuestion question = event.get("question").kind(GoStopQuestion.values());
                yield EventDetails.question(question, question == GoStopQuestion.GO_OR_STOP ? pointsToStop() : 0);
            }
            case ENDED -> EventDetails.result(new ResultReader(rules, event.get("result")).read());
            case GUKJIN_PLACED -> EventDetails.gukjin(event.get("placement").kind(GukjinPlacement.values()));
            case DEALT,
                    FLOOR_DEALT,
                    SHOWN,
                    JOKER_PLAYED,
                    DREW,
                    FLIP_ONLY,
                    CAPTURED,
                    BURIED,
                    SHODANG,
                    ACCEPTED,
                    REFUSED,
                    FORFEITED -> EventDetails.NONE;
        };
    }

    private CardSet onto() {
        long onto = reader.mask(event.get("onto"));
        // Where the played card is missing, the fault is in the cards, and their count tells it.
        event.get("onto").requireFit(cards.isEmpty() || matching(onto, Masks.of(cards)) == onto);
        return toSet(onto);
    }

    private int payee() {
        int payee = event.get("toSeat").seat(rules.players());
        event.get("toSeat").requireFit(payee != event.get("seat").whole());
        return payee;
    }

    private int pointsToStop() {
        return event.get("points").number(rules.line(), PositionCheck.mostPoints(rules));
    }
}
