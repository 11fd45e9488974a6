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

/** Holds a round's record to all that one viewer was told of that round. */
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
                received, message -> message.roundNumber() == end.roundNumber() && message.number() < end.number());
    }

    boolean passes() {
        return noneIsLacking() && dealIsAsPromised() && playIsAsShown() && moneyFollows();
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
            }
            if (!message.rules().equals(round.rules())
                    || (message.view().isPresent() && !hasTheViewAt(message, moves.size()))) {
                return false;
            }
        }
        return moves.equals(round.history())
                && events.equals(
                        viewer == Round.NO_SEAT
                                ? round.spectatorEventsSince(Round.BEFORE_DEAL)
                                : round.eventsForSince(viewer, Round.BEFORE_DEAL));
    }

    private boolean hasTheViewAt(Message message, int moveCount) {
        if (moveCount > round.moveCount()) {
            return false;
        }
        RoomPart game = RoomPart.of(round.rules());
        Round<?> then = round.at(moveCount);
        View<?> view = Table.viewOf(then, viewer);
        boolean isMasked = message.pause().orElse(null) == Pause.OPENING && game.isAtOpening(then);
        return message.view().get().equals(isMasked ? game.duringOpening(view) : view);
    }

    /** No purse, total or stake may change while a round is played. */
    private boolean moneyFollows() {
        List<Message> played = Lists.filter(shown, message -> message.view().isPresent());
        Message dealt = played.get(0);
        Optional<Settlement> settlement = dealt.stakes().map(stakes -> Money.settlement(round, stakes, dealt.purses()));
        List<Long> gains = Money.gains(round, settlement.orElse(null));
        return end.settlement().equals(settlement)
                && end.purses().equals(Money.plus(dealt.purses(), gains))
                && end.totals().equals(Money.plus(dealt.totals(), gains));
    }
}
