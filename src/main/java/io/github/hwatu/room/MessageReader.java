package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.catalog.Game;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.InternalPlayReaders;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.InternalTableReaders;
import io.github.hwatu.table.Settlement;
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
import org.jspecify.annotations.Nullable;

/**
 * Makes a message again from what was sent. Whatever follows from other keys is worked out anew, and must then agree.
 */
final class MessageReader {
    private final Node sent;
    private final MessageKind kind;
    private final @Nullable View<?> view;
    private final Rules rules;
    private final Game<?, ?, ?> game;
    private final int players;
    private final int viewer;

    private MessageReader(Node sent) {
        this.sent = sent;
        this.kind = sent.get("kind").kind(MessageKind.values());
        this.view = sent.get("view").<View<?>>optional(JsonValues::view).orElse(null);
        this.rules = view != null ? view.rules() : JsonRules.read(sent.get("table"));
        this.game = Catalog.of(rules);
        this.players = rules.players();
        this.viewer = sent.get("viewer").seatOrNone(players);
    }

    static Message read(Node sent) {
        return new MessageReader(sent).message();
    }

    private Message message() {
        boolean mayBeFirst = kind == MessageKind.AFRESH || kind == MessageKind.PRESENT;
        long number = sent.get("number").amount(mayBeFirst ? 0 : 1, Long.MAX_VALUE);
        long time = sent.get("time").whole();
        sent.get("view").requireFit(viewFitsTheKind());
        MessageNews news = news();
        List<Long> totals = Lists.map(sent.get("totals").items(players, players), Node::whole);
        MessageSeats seats = seats();
        HouseTerms terms = game.hasStakes() ? InternalTableReaders.terms(sent) : null;
        MessagePlay play = view == null ? MessagePlay.withoutARound(flag("clockHeld")) : play(view);
        RoundRecord record = record(terms);
        return new Message(number, viewer, time, rules, news, play, seats, deal(record), money(terms, totals, record));
    }

    private boolean viewFitsTheKind() {
        return switch (kind) {
            case MOVED, STOOD_IN, ANSWER_NOTED, DEALT, PAUSE_ENDED, ROUND_ENDED -> view != null;
            case TEXT_ADDED, COMMITTED, AFRESH, SEATS_CHANGED, VOIDED -> view == null;
            case TABLE_CHANGED, PRESENT -> true;
        };
    }

    private MessageNews news() {
        int seat = switch (kind) {
            case MOVED, STOOD_IN, ANSWER_NOTED, TEXT_ADDED -> sent.get("seat").seat(players);
            case TABLE_CHANGED, PRESENT -> sent.get("seat").seatOrNone(players);
            case DEALT, PAUSE_ENDED, ROUND_ENDED, COMMITTED, AFRESH, SEATS_CHANGED, VOIDED -> Round.NO_SEAT;
        };
        boolean hasAMove =
                kind == MessageKind.MOVED || kind == MessageKind.STOOD_IN || kind == MessageKind.ANSWER_NOTED;
        sent.get("seat").requireFit(kind != MessageKind.ANSWER_NOTED || seat == viewer);
        return new MessageNews(
                kind,
                seat,
                hasAMove ? move(sent.get("move")) : null,
                kind == MessageKind.TEXT_ADDED ? sent.get("text").text() : null,
                view == null ? List.of() : JsonValues.events(rules, sent.get("events")),
                view == null ? List.of() : sent.get("cues").optional(this::cues).orElse(List.of()));
    }

    private List<Cue> cues(Node cues) {
        return Lists.map(cues.items(0, Integer.MAX_VALUE), cue -> {
            cue.get("seat").seat(players);
            return InternalPlayReaders.cue(cue);
        });
    }

    /** Release 1.1.0 sent no ids, names or bookings. */
    private MessageSeats seats() {
        List<Long> ids = sent.get("ids")
                .optional(list -> Lists.map(list.items(players, players), id -> id.amount(1, Long.MAX_VALUE)))
                .orElse(Lists.tabulate(players, seat -> seat + 1L));
        sent.get("ids").requireFit(Set.copyOf(ids).size() == players);
        List<String> names = sent.get("names")
                .optional(list -> Lists.map(
                        list.items(players, players), name -> name.checked(() -> Seat.checkedName(name.text()))))
                .orElse(Collections.nCopies(players, ""));
        return new MessageSeats(
                ids,
                names,
                someSeats(sent.get("away")),
                someSeats(sent.get("bots")),
                sent.get("leaving").optional(this::someSeats).orElse(List.of()));
    }

    private List<Integer> someSeats(Node seats) {
        return seats.seats(players, 0, players);
    }

    private MessagePlay play(View<?> seen) {
        sent.get("viewer").requireFit(seen.viewer().orElse(Round.NO_SEAT) == viewer);
        List<Move> allowed =
                Lists.map(sent.get("allowedMoves").items(0, seen.legalMoves().size()), this::move);
        sent.get("allowedMoves").requireFit(seen.legalMoves().containsAll(allowed));
        if (seen.isOver()) {
            return new MessagePlay(seen, allowed, null, OptionalLong.empty(), flag("clockHeld"));
        }
        Pause pause = sent.get("pause").optionalKind(Pause.values()).orElse(null);
        sent.get("pause").requireFit((pause == Pause.OPENING) == (seen.seatToMove() == Round.NO_SEAT));
        long timeLeft = sent.get("timeLeft").amount(0, Long.MAX_VALUE);
        return new MessagePlay(seen, allowed, pause, OptionalLong.of(timeLeft), flag("clockHeld"));
    }

    private MessageDeal deal(@Nullable RoundRecord record) {
        return new MessageDeal(
                sent.get("roundNumber").count(),
                game.hasStakes()
                        ? OptionalInt.empty()
                        : OptionalInt.of(sent.get("roundsLeft").count()),
                sent.get("commitment")
                        .optional(hex -> hex.checked(() -> Commitment.parse(hex.text())))
                        .orElse(null),
                flag("arranged"),
                flag("waitingForTexts"),
                record);
    }

    /** At the end of a round for coins, the purses follow from its record. */
    private MessageMoney money(@Nullable HouseTerms terms, List<Long> totals, @Nullable RoundRecord record) {
        List<Long> purses = purses(sent.get("purses"));
        if (kind != MessageKind.ROUND_ENDED || terms == null) {
            return new MessageMoney(terms, purses, totals, null);
        }
        Settlement settlement = requireNonNull(record).settlement().get();
        return new MessageMoney(terms, Money.pursesAfter(record.purses(), settlement), totals, settlement);
    }

    private List<Long> purses(Node purses) {
        return purses.items(0, players).isEmpty()
                ? List.of()
                : Lists.map(purses.items(players, players), purse -> purse.amount(0, Long.MAX_VALUE));
    }

    private @Nullable RoundRecord record(@Nullable HouseTerms terms) {
        Node text = sent.get("record");
        if (kind != MessageKind.ROUND_ENDED && kind != MessageKind.VOIDED) {
            text.requireFit(text.isAbsent());
            return null;
        }
        RoundRecord record = text.checked(() -> Records.read(text.text()));
        text.requireFit(
                record.round().rules().equals(rules) && !record.wrongResult().isPresent());
        if (kind == MessageKind.VOIDED) {
            return record;
        }
        text.requireFit(
                record.round().isOver() && Table.viewOf(record.round(), viewer).equals(view));
        return terms == null ? record : priced(record, terms);
    }

    /**
     * A record of release 1.1.0 had only the stakes, so it gets the purses here, or it would not come to what was paid.
     */
    private RoundRecord priced(RoundRecord record, HouseTerms terms) {
        RoundRecord priced =
                record.withTerms(terms, purses(sent.get("settlement").get("purses")));
        sent.get("record")
                .requireFit(
                        sent.get("terms").isMissing()
                                ? record.stakes().equals(priced.stakes())
                                : record.equals(priced));
        return priced;
    }

    /** A flag that is missing is false, since release 1.1.0 sent none of them. */
    private boolean flag(String key) {
        return sent.get(key).optional(Node::flag).orElse(false);
    }

    private Move move(Node text) {
        return text.checked(() -> game.parseMove(text.text()));
    }
}
