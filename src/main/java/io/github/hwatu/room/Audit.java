package io.github.hwatu.room;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.View;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.FairDeal;
import io.github.hwatu.text.RoundRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Checks a round's record against all that one viewer was told of that round. */
final class Audit {
    private final Message end;
    private final RoundRecord record;
    private final Round<?> round;
    private final int viewer;

    /** The round's messages before its end. */
    private final List<Message> shown;

    Audit(Message end, RoundRecord record, List<Message> received) {
        this.end = end;
        this.record = record;
        this.round = record.round();
        this.viewer = end.viewer().orElse(Round.NO_SEAT);
        this.shown = Lists.filter(
                received,
                message -> message.roundNumber() == end.roundNumber()
                        && message.number() < end.number()
                        && message.kind() != MessageKind.PRESENT);
    }

    boolean passes() {
        return noneIsLacking()
                && dealIsAsPromised()
                && playIsAsShown()
                && (isVoided() ? noCoinHasMoved() : moneyFollows());
    }

    private boolean isVoided() {
        return end.kind() == MessageKind.VOIDED;
    }

    private boolean noneIsLacking() {
        MessageKind first = record.fairDeal().isPresent() ? MessageKind.COMMITTED : MessageKind.DEALT;
        long firstNumber = end.number() - shown.size();
        return !shown.isEmpty()
                && shown.get(0).kind() == first
                && Lists.map(shown, Message::number).equals(Lists.tabulate(shown.size(), i -> firstNumber + i));
    }

    private boolean dealIsAsPromised() {
        Map<Integer, String> texts = new TreeMap<>();
        shown.forEach(message -> message.text()
                .ifPresent(text -> texts.putIfAbsent(message.seat().getAsInt(), text)));
        Optional<Commitment> promised = shown.get(0).commitment();
        return promised.filter(commitment -> commitment.matches(record)).isPresent()
                && shown.stream().allMatch(message -> message.commitment().equals(promised))
                && texts.equals(record.fairDeal().map(FairDeal::texts).orElse(Map.of()));
    }

    private boolean playIsAsShown() {
        List<Event> events = new ArrayList<>();
        List<SeatMove<Move>> moves = new ArrayList<>();
        for (Message message : shown) {
            events.addAll(message.events());
            if (message.kind() == MessageKind.MOVED || message.kind() == MessageKind.STOOD_IN) {
                moves.add(SeatMove.of(message.seat().getAsInt(), message.move().get()));
                if (moves.size() > round.moveCount() || !hasTheCuesAt(message, moves.size())) {
                    return false;
                }
            }
            if (!message.rules().equals(round.rules())
                    || (message.view().isPresent() && !hasTheViewAt(message, moves.size()))) {
                return false;
            }
        }
        List<? extends Event> all = viewer == Round.NO_SEAT
                ? round.spectatorEventsSince(Round.BEFORE_DEAL)
                : round.eventsForSince(viewer, Round.BEFORE_DEAL);
        // A round may be voided before its deal is shown, or during the opening, which holds back an event.
        return moves.equals(round.history())
                && events.equals(isVoided() ? all.subList(0, Math.min(events.size(), all.size())) : all);
    }

    /** Release 1.1.0 sent no cues. */
    private boolean hasTheCuesAt(Message message, int moveCount) {
        return message.cues().isEmpty()
                || RoomParts.of(round.rules()).areCuesOfLastMove(message.cues(), round.at(moveCount));
    }

    private boolean hasTheViewAt(Message message, int moveCount) {
        RoomPart game = RoomParts.of(round.rules());
        Round<?> then = round.at(moveCount);
        View<?> view = Table.viewOf(then, viewer);
        boolean isMasked = message.pause().orElse(null) == Pause.OPENING && game.isAtOpening(then);
        return message.view().get().equals(isMasked ? game.duringOpening(view) : view);
    }

    /** No purse, total or stake may change while a round is played. */
    private boolean moneyFollows() {
        List<Message> played = Lists.filter(shown, message -> message.view().isPresent());
        Message dealt = played.get(0);
        Optional<Settlement> settlement = dealt.terms().map(terms -> Settlement.of(round, terms, dealt.purses()));
        List<Long> gains = Money.gains(round, settlement.orElse(null));
        return end.settlement().equals(settlement)
                && end.purses().equals(Money.pursesAfter(dealt.purses(), settlement.orElse(null)))
                && end.totals().equals(Money.plus(dealt.totals(), gains));
    }

    private boolean noCoinHasMoved() {
        Message last = shown.get(shown.size() - 1);
        return end.purses().equals(last.purses()) && end.totals().equals(last.totals());
    }
}
