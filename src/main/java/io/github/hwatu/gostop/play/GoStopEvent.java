package io.github.hwatu.gostop.play;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Zone;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in 맞고 or 고스톱. Immutable.
 *
 * <p>A client can animate a table without knowing a rule: where an event has a {@link #from()} and a {@link #to()},
 * move {@link #count()} cards between those places, face up if it has their {@link #cards()}.
 */
public final class GoStopEvent implements Event {
    private final GoStopEventKind kind;
    private final int moveCount;
    private final int seat;
    private final CardSet cards;
    private final int count;
    private final Details details;

    /** What only some kinds of event have. */
    record Details(
            CardSet onto,
            int toSeat,
            int points,
            @Nullable Moment moment,
            @Nullable GoStopQuestion question,
            @Nullable GoStopResult result) {
        static final Details NONE = new Details(CardSet.empty(), Round.NO_SEAT, 0, null, null, null);
    }

    GoStopEvent(GoStopEventKind kind, int moveCount, int seat, CardSet cards, int count, Details details) {
        this.kind = kind;
        this.moveCount = moveCount;
        this.seat = seat;
        this.cards = cards;
        this.count = count;
        this.details = details;
    }

    @Override
    public GoStopEventKind kind() {
        return kind;
    }

    @Override
    public int moveCount() {
        return moveCount;
    }

    /** Returns the seat that acts, is dealt to, is asked or has won; {@link Round#NO_SEAT} where there is none. */
    public int seat() {
        return seat;
    }

    /** Returns the seat that cards go to, which differs from {@link #seat()} only when 피 is paid. */
    public int toSeat() {
        return kind == GoStopEventKind.PI_PAID ? details.toSeat() : seat;
    }

    /** Returns the cards concerned, or those to choose from; none where the viewer may not see them. */
    public CardSet cards() {
        return cards;
    }

    /** Returns the number of cards concerned, seen or not. */
    public int count() {
        return count;
    }

    /** Returns where the cards come from; empty if no card moves. */
    public Optional<Zone> from() {
        return Optional.ofNullable(kind.from);
    }

    /** Returns where the cards go; empty if no card moves. */
    public Optional<Zone> to() {
        return Optional.ofNullable(kind.to);
    }

    /** Returns the floor cards that a played or flipped card comes down on; none if it lies alone. */
    public CardSet onto() {
        return details.onto();
    }

    /** Returns an opening bonus from each opponent, or the seat's points when it is asked or calls 고 or 스톱; else 0. */
    public int points() {
        return details.points();
    }

    /** Returns the moment of a {@link GoStopEventKind#MOMENT}. */
    public Optional<Moment> moment() {
        return Optional.ofNullable(details.moment());
    }

    /** Returns the question of a {@link GoStopEventKind#ASKED}. */
    public Optional<GoStopQuestion> question() {
        return Optional.ofNullable(details.question());
    }

    /** Returns the result of an {@link GoStopEventKind#ENDED}. */
    public Optional<GoStopResult> result() {
        return Optional.ofNullable(details.result());
    }

    @Override
    public GoStopEvent forSeat(int viewer) {
        return viewer == seat ? this : forSpectator();
    }

    @Override
    public GoStopEvent forSpectator() {
        return kind.to == Zone.HAND ? new GoStopEvent(kind, moveCount, seat, CardSet.empty(), count, details) : this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopEvent that
                && kind == that.kind
                && moveCount == that.moveCount
                && seat == that.seat
                && cards.equals(that.cards)
                && count == that.count
                && details.equals(that.details);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, moveCount, seat, cards);
    }

    /** Returns a short description that names only what a spectator may see. */
    @Override
    public String toString() {
        return Stream.of(
                        kind.id(),
                        seat == Round.NO_SEAT ? "" : "seat " + seat,
                        moment().map(Kind::id).orElse(""),
                        question().map(Kind::id).orElse(""),
                        forSpectator().cards.toString(),
                        result().map(GoStopResult::toString).orElse(""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
