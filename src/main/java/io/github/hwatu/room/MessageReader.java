package io.github.hwatu.room;

import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.catalog.Game;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.InternalPlayReaders;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.InternalTableReaders;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.games.JsonRules;
import io.github.hwatu.text.games.JsonValues;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;

/** Makes a message again from its parts. A part that follows from other parts is worked out anew, and must then agree with what was sent. */
final class MessageReader {
    private final Node sent;
    private final MessageParts parts;
    private final int players;
    private final Game<?, ?, ?> game;

    private MessageReader(Node sent) {
        this.sent = sent;
        MessageKind kind = sent.get("kind").kind(MessageKind.values());
        View<?> view = sent.get("view").<View<?>>optional(JsonValues::view).orElse(null);
        this.parts = new MessageParts(kind, view != null ? view.rules() : JsonRules.read(sent.get("table")));
        this.parts.view = view;
        this.players = parts.rules.players();
        this.game = Catalog.of(parts.rules);
    }

    static Message read(Node sent) {
        MessageReader reader = new MessageReader(sent);
        reader.readWhatHappened();
        reader.readTheTable();
        reader.readTheOccupants();
        if (reader.parts.view != null) {
            reader.readThePlay(reader.parts.view);
        }
        if (reader.parts.kind == MessageKind.ROUND_ENDED) {
            reader.readTheEnd();
        } else if (reader.parts.kind == MessageKind.VOIDED) {
            reader.parts.record = reader.record();
        } else {
            sent.get("record").requireFit(sent.get("record").isAbsent());
        }
        return new Message(reader.parts);
    }

    private void readWhatHappened() {
        boolean mayBeFirst = parts.kind == MessageKind.AFRESH || parts.kind == MessageKind.PRESENT;
        parts.number = sent.get("number").amount(mayBeFirst ? 0 : 1, Long.MAX_VALUE);
        parts.viewer = sent.get("viewer").seatOrNone(players);
        parts.roundNumber = sent.get("roundNumber").count();
        parts.time = sent.get("time").whole();
        switch (parts.kind) {
            case MOVED, STOOD_IN, ANSWER_NOTED -> {
                requireView(true);
                parts.seat = sent.get("seat").seat(players);
                parts.move = move(sent.get("move"));
                sent.get("seat").requireFit(parts.kind != MessageKind.ANSWER_NOTED || parts.seat == parts.viewer);
            }
            case TEXT_ADDED -> {
                requireView(false);
                parts.seat = sent.get("seat").seat(players);
                parts.text = sent.get("text").text();
            }
            case TABLE_CHANGED, PRESENT -> parts.seat = sent.get("seat").seatOrNone(players);
            case DEALT, PAUSE_ENDED, ROUND_ENDED -> requireView(true);
            case COMMITTED, AFRESH, SEATS_CHANGED, VOIDED -> requireView(false);
        }
    }

    private void requireView(boolean wanted) {
        sent.get("view").requireFit(wanted == (parts.view != null));
    }

    private void readTheTable() {
        parts.away = sent.get("away").seats(players, 0, players);
        parts.bots = sent.get("bots").seats(players, 0, players);
        parts.commitment = sent.get("commitment")
                .optional(hex -> hex.checked(() -> Commitment.parse(hex.text())))
                .orElse(null);
        parts.totals = Lists.map(sent.get("totals").items(players, players), Node::whole);
        parts.purses = purses(sent.get("purses"));
        parts.isHeld = flag("clockHeld");
        parts.isArranged = flag("arranged");
        parts.isWaitingForTexts = flag("waitingForTexts");
        if (game.hasStakes()) {
            parts.terms = InternalTableReaders.terms(sent);
        } else {
            parts.places = RoomPart.of(parts.rules).places(parts.totals);
            parts.roundsLeft = OptionalInt.of(sent.get("roundsLeft").count());
        }
    }

    /** Release 1.1.0 sent none of these keys. */
    private void readTheOccupants() {
        parts.ids = sent.get("ids")
                .optional(ids -> Lists.map(ids.items(players, players), id -> id.amount(1, Long.MAX_VALUE)))
                .orElse(Lists.tabulate(players, seat -> seat + 1L));
        sent.get("ids").requireFit(Set.copyOf(parts.ids).size() == players);
        parts.names = sent.get("names")
                .optional(names -> Lists.map(
                        names.items(players, players), name -> name.checked(() -> Seat.checkedName(name.text()))))
                .orElse(Collections.nCopies(players, ""));
        parts.leaving = sent.get("leaving")
                .optional(seats -> seats.seats(players, 0, players))
                .orElse(List.of());
    }

    private boolean flag(String key) {
        return sent.get(key).optional(Node::flag).orElse(false);
    }

    private List<Long> purses(Node purses) {
        return purses.items(0, players).isEmpty()
                ? List.of()
                : Lists.map(purses.items(players, players), purse -> purse.amount(0, Long.MAX_VALUE));
    }

    private void readThePlay(View<?> view) {
        sent.get("viewer").requireFit(view.viewer().orElse(Round.NO_SEAT) == parts.viewer);
        parts.events = JsonValues.events(parts.rules, sent.get("events"));
        parts.cues = sent.get("cues")
                .optional(cues -> Lists.map(cues.items(0, Integer.MAX_VALUE), this::cue))
                .orElse(List.of());
        parts.allowedMoves =
                Lists.map(sent.get("allowedMoves").items(0, view.legalMoves().size()), this::move);
        sent.get("allowedMoves").requireFit(view.legalMoves().containsAll(parts.allowedMoves));
        if (!view.isOver()) {
            parts.pause = sent.get("pause").optionalKind(Pause.values()).orElse(null);
            sent.get("pause").requireFit((parts.pause == Pause.OPENING) == (view.seatToMove() == Round.NO_SEAT));
            parts.timeLeft = OptionalLong.of(sent.get("timeLeft").amount(0, Long.MAX_VALUE));
        }
    }

    private Cue cue(Node cue) {
        cue.get("seat").seat(players);
        return InternalPlayReaders.cue(cue);
    }

    private RoundRecord record() {
        Node text = sent.get("record");
        RoundRecord record = text.checked(() -> Records.read(text.text()));
        text.requireFit(record.round().rules().equals(parts.rules)
                && !record.wrongResult().isPresent());
        return record;
    }

    private void readTheEnd() {
        Node text = sent.get("record");
        RoundRecord record = record();
        text.requireFit(record.round().isOver()
                && Table.viewOf(record.round(), parts.viewer).equals(parts.view));
        if (parts.terms != null) {
            List<Long> before = purses(sent.get("settlement").get("purses"));
            // A record of release 1.1.0 had only the stakes, and would not come to what was paid.
            RoundRecord priced = record.withTerms(parts.terms, before);
            text.requireFit(
                    sent.get("terms").isMissing() ? record.stakes().equals(priced.stakes()) : record.equals(priced));
            record = priced;
            parts.settlement = record.settlement().get();
            parts.purses = Money.pursesAfter(before, parts.settlement);
        }
        parts.record = record;
    }

    private Move move(Node text) {
        return text.checked(() -> game.parseMove(text.text()));
    }
}
