package io.github.hwatu.gostop.play;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.game.support.EventCore;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.game.support.Series;
import io.github.hwatu.game.support.Timeline;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * 고스톱 at a table of four to six, from the deal to the result. First the seats after the leader {@code join} or
 * {@code fold} until three are in; those who were not asked sell their 광; then the three play an ordinary round.
 * Immutable.
 *
 * <p>Moves, views and results go by the table's seats throughout. The ordinary round inside, which {@code play()} gives
 * here and on views, events and results, numbers its three seats 0 to 2: its seat {@code i} is
 * {@code playing().get(i)}.
 */
@NotInEquals("Rounds are compared by their starts and their moves")
public final class GwangpalgiRound implements Round<GoStopMove> {
    private static final Timeline<GwangpalgiRound, GwangpalgiEvent> TIMELINE = new Timeline<>(
            GwangpalgiRound::before, GwangpalgiRound::events, GwangpalgiEvent::forSeat, GwangpalgiEvent::forSpectator);

    private final Seating seating;
    private final @Nullable GoStopRound play;
    private final @Nullable GwangpalgiRound previous;
    private final @Nullable SeatMove<GoStopMove> lastMove;
    private final int moveCount;

    private GwangpalgiRound(
            Seating seating,
            @Nullable GoStopRound play,
            @Nullable GwangpalgiRound previous,
            @Nullable SeatMove<GoStopMove> lastMove) {
        this.seating = seating;
        this.play = play;
        this.previous = previous;
        this.lastMove = lastMove;
        this.moveCount = previous == null ? 0 : previous.moveCount + 1;
    }

    /** Deals as {@link #deal(GwangpalgiRules, Deck, Deck, GoStopStart)} does, with the standard start. */
    public static GwangpalgiRound deal(GwangpalgiRules rules, Deck deck, Deck reshuffle) {
        return deal(rules, deck, reshuffle, GoStopStart.standard());
    }

    /**
     * Deals seven cards to each seat and six face down to the floor. Under the rule {@code missions}, a start with no
     * mission gets one from a hash of the second shuffle and the step.
     *
     * @param reshuffle a second, independent shuffle of the table's deck. Once three are in, every card outside their
     *     hands and the floor becomes the stock, in this order
     * @throws IllegalArgumentException if a deck is not the table's, or the start does not fit the rules
     */
    public static GwangpalgiRound deal(GwangpalgiRules rules, Deck deck, Deck reshuffle, GoStopStart start) {
        Rounds.requireWholeDeck(deck.toList(), rules.deck());
        Rounds.requireWholeDeck(reshuffle.toList(), rules.deck());
        start.requireFits(rules.goStop(), rules.players(), rules.yeonsa());
        // The ordinary round starts a few steps later, and must be able to.
        Checks.within(Faults.THE_STEP, start.step(), 0, Rounds.MAX_FIRST_STEP - rules.players());
        GoStopStart drawn = start.drawing(rules.goStop(), () -> start.missionFrom(reshuffle.toList()));
        return new GwangpalgiRound(new Seating(rules, drawn, deck, reshuffle), null, null, null);
    }

    /** Returns the ordinary round, once three are in. */
    public Optional<GoStopRound> play() {
        return Optional.ofNullable(play);
    }

    /** Returns the seats that are in so far, the leader first. */
    public List<Integer> playing() {
        return seating.playing;
    }

    /** Returns how many rounds in a row just before this one were 나가리. */
    public int nagari() {
        return seating.start.nagari();
    }

    /** Returns how this round started. */
    public GoStopStart start() {
        return seating.start.drawingNothing(rules().goStop());
    }

    /** Returns the start of the round that follows, with all that carries over; empty until this one is over. */
    public Optional<GoStopStart> nextStart() {
        return result().map(result -> GoStopStart.after(result.play(), Series.stepAfter(this))
                .withLeader(result.nextLeader())
                .withFolded(rules().yeonsa() ? seating.folded() : List.of()));
    }

    /** Returns the deck that was dealt, with each hand, the floor and the rest in card order. It is a secret. */
    public Deck dealtDeck() {
        return seating.sortedDeck();
    }

    /** Returns the second shuffle, which orders the stock. It is a secret. */
    public Deck reshuffle() {
        return seating.order;
    }

    @Override
    public GwangpalgiRules rules() {
        return seating.rules;
    }

    @Override
    public int leader() {
        return seating.leader();
    }

    @Override
    public boolean isOver() {
        return play != null && play.isOver();
    }

    @Override
    public int seatToMove() {
        return play == null ? seating.seatAsked() : seating.tableSeat(play.seatToMove());
    }

    @Override
    public int step() {
        return seating.start.step() + moveCount();
    }

    @Override
    public int moveCount() {
        return moveCount;
    }

    @Override
    public List<GoStopMove> legalMoves(int seat) {
        return play != null ? play.legalMoves(playing().indexOf(seat)) : seating.moves(seat);
    }

    @Override
    public GoStopMove parseMove(String text) {
        return GoStopMove.parse(text);
    }

    @Override
    public Optional<Violation> check(int seat, GoStopMove move) {
        requireNonNull(move);
        return refusal(seat, move).map(code -> Violation.of(code, seat, move));
    }

    private Optional<ViolationCode> refusal(int seat, GoStopMove move) {
        if (seat < 0 || seat >= rules().players()) {
            return Optional.of(ViolationCode.NO_SUCH_SEAT);
        }
        if (isOver()) {
            return Optional.of(ViolationCode.ROUND_OVER);
        }
        if (play != null && playing().contains(seat)) {
            return play.check(playing().indexOf(seat), move).map(Violation::code);
        }
        if (move.kind() == GoStopMoveKind.FORFEIT) {
            return Optional.of(ViolationCode.CANNOT_FORFEIT);
        }
        if (seat != seatToMove()) {
            return Optional.of(ViolationCode.NOT_YOUR_TURN);
        }
        if (move.kind() == GoStopMoveKind.FOLD) {
            return Optional.ofNullable(seating.foldRefusal());
        }
        return move.kind() == GoStopMoveKind.JOIN ? Optional.empty() : Optional.of(ViolationCode.WRONG_QUESTION);
    }

    @Override
    public GwangpalgiRound apply(int seat, GoStopMove move) {
        Rounds.requireLegal(check(seat, move));
        if (play != null) {
            GoStopRound next = play.apply(playing().indexOf(seat), move);
            return new GwangpalgiRound(
                    seating, next, this, SeatMove.of(seat, next.lastMove().move()));
        }
        Seating next = seating.answer(move.kind() == GoStopMoveKind.JOIN);
        return new GwangpalgiRound(next, next.isDone() ? next.startRound() : null, this, SeatMove.of(seat, move));
    }

    @Override
    public GwangpalgiRound apply(int seat, GoStopMove move, int step) {
        Rounds.requireLegal(check(seat, move, step));
        return apply(seat, move);
    }

    @Override
    public GwangpalgiRound apply(int seat, String move) {
        return apply(seat, parseMove(move));
    }

    @Override
    public GwangpalgiRound apply(int seat, String move, int step) {
        return apply(seat, parseMove(move), step);
    }

    /** Returns {@code fold} where the seat may fold, else {@code join}; later, the ordinary round's default move. */
    @Override
    public Optional<GoStopMove> defaultMove() {
        return play != null
                ? play.defaultMove()
                : Optional.of(seating.mayFold() ? GoStopMove.fold() : GoStopMove.join());
    }

    @Override
    public GwangpalgiRound applyDefault() {
        return apply(seatToMove(), Rounds.defaultMove(this));
    }

    @Override
    public GwangpalgiView viewFor(int seat) {
        return view(Checks.seat(seat, rules().players()));
    }

    @Override
    public GwangpalgiView spectatorView() {
        return view(NO_SEAT);
    }

    private GwangpalgiView view(int viewer) {
        if (play == null) {
            return new GwangpalgiView(seating, viewer, viewer == NO_SEAT ? CardSet.empty() : seating.hand(viewer));
        }
        int playSeat = playing().indexOf(viewer);
        return new GwangpalgiView(
                seating, viewer, seating.soldCounts(), playSeat < 0 ? play.spectatorView() : play.viewFor(playSeat));
    }

    @Override
    public List<GwangpalgiEvent> events() {
        List<GwangpalgiEvent> events = new ArrayList<>();
        if (previous == null) {
            events.addAll(Lists.tabulate(
                    rules().players(), seat -> event(GwangpalgiEventKind.DEALT, seat, seating.hand(seat))));
        } else if (previous.play == null) {
            int seat = previous.seatToMove();
            events.add(event(
                    playing().contains(seat) ? GwangpalgiEventKind.JOINED : GwangpalgiEventKind.FOLDED,
                    seat,
                    CardSet.empty()));
            seating.sellers()
                    .forEach(seller -> events.add(event(GwangpalgiEventKind.SOLD, seller, seating.sold(seller))));
        }
        if (play == null) {
            events.add(event(GwangpalgiEventKind.ASKED, seatToMove(), CardSet.empty()));
        } else {
            play.events()
                    .forEach(event -> events.add(new GwangpalgiEvent(
                            new EventCore<>(
                                    GwangpalgiEventKind.PLAY,
                                    moveCount,
                                    seating.tableSeat(event.seat()),
                                    CardSet.empty(),
                                    0),
                            playing(),
                            event)));
        }
        return List.copyOf(events);
    }

    private GwangpalgiEvent event(GwangpalgiEventKind kind, int seat, CardSet cards) {
        return new GwangpalgiEvent(new EventCore<>(kind, moveCount, seat, cards, cards.size()), playing(), null);
    }

    @Override
    public List<GwangpalgiEvent> eventsFor(int seat) {
        return TIMELINE.eventsFor(this, seat);
    }

    @Override
    public List<GwangpalgiEvent> spectatorEvents() {
        return TIMELINE.spectatorEvents(this);
    }

    @Override
    public List<GwangpalgiEvent> eventsSince(int moveCount) {
        return TIMELINE.eventsSince(this, moveCount);
    }

    @Override
    public List<GwangpalgiEvent> eventsForSince(int seat, int moveCount) {
        return TIMELINE.eventsForSince(this, seat, moveCount);
    }

    @Override
    public List<GwangpalgiEvent> spectatorEventsSince(int moveCount) {
        return TIMELINE.spectatorEventsSince(this, moveCount);
    }

    @Override
    public List<SeatMove<GoStopMove>> history() {
        return TIMELINE.history(this, GwangpalgiRound::lastMove);
    }

    @Override
    public GwangpalgiRound at(int moveCount) {
        return TIMELINE.at(this, moveCount);
    }

    private SeatMove<GoStopMove> lastMove() {
        return requireNonNull(lastMove);
    }

    private GwangpalgiRound before() {
        return requireNonNull(previous);
    }

    @Override
    public Optional<GwangpalgiResult> result() {
        return play().flatMap(GoStopRound::result)
                .map(result -> new GwangpalgiResult(seating.rules, seating.playing, seating.soldCounts(), result));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GwangpalgiRound that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<?> parts() {
        return List.of(rules(), start(), dealtDeck(), reshuffle(), history());
    }

    /** Returns a description that names no card. */
    @Override
    public String toString() {
        return Rounds.describe("GwangpalgiRound", this, start().toString());
    }
}
