package io.github.hwatu.gostop.play;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Zone;
import io.github.hwatu.game.support.EventCore;
import io.github.hwatu.gostop.score.GukjinPlacement;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in 맞고 or 고스톱. Immutable.
 *
 * <p>A client can animate a table without knowing a rule: where an event has a {@link #from()} and a {@link #to()},
 * move {@link #count()} cards between those places, face up if it has their {@link #cards()}.
 */
public final class GoStopEvent implements Event {
    private final EventCore<GoStopEventKind, CardSet> core;
    private final EventDetails details;

    GoStopEvent(EventCore<GoStopEventKind, CardSet> core, EventDetails details) {
        this.core = core;
        this.details = details;
    }

    @Override
    public GoStopEventKind kind() {
        return core.kind;
    }

    @Override
    public int moveCount() {
        return core.moveCount;
    }

    /** Returns the seat that acts, is dealt to, is asked or has won; {@link Round#NO_SEAT} where there is none. */
    public int seat() {
        return core.seat;
    }

    /** Returns the seat that cards go to, which differs from {@link #seat()} only when 피 is paid. */
    public int toSeat() {
        return core.kind == GoStopEventKind.PI_PAID ? details.toSeat : core.seat;
    }

    /** Returns the cards concerned, or those to choose from; none where the viewer may not see them. */
    public CardSet cards() {
        return core.cards;
    }

    /** Returns the number of cards concerned, seen or not. */
    public int count() {
        return core.count;
    }

    /** Returns where the cards come from; empty if no card moves. */
    public Optional<Zone> from() {
        return Optional.ofNullable(core.kind.from);
    }

    /** Returns where the cards go; empty if no card moves. */
    public Optional<Zone> to() {
        return Optional.ofNullable(core.kind.to);
    }

    /** Returns the floor cards that a played or flipped card comes down on; none if it lies alone. */
    public CardSet onto() {
        return details.onto;
    }

    /**
     * Returns the points that go with the event, or 0 if it has none. For an opening bonus they are what each opponent
     * pays. When a seat is asked go (고) or stop (스톱), and when it answers, they are its score.
     */
    public int points() {
        return details.points;
    }

    /** Returns the moment of a {@link GoStopEventKind#MOMENT}. */
    public Optional<Moment> moment() {
        return Optional.ofNullable(details.moment);
    }

    /** Returns the question of a {@link GoStopEventKind#ASKED}. */
    public Optional<GoStopQuestion> question() {
        return Optional.ofNullable(details.question);
    }

    /** Returns where a {@link GoStopEventKind#GUKJIN_PLACED} put 국진. */
    public Optional<GukjinPlacement> placement() {
        return Optional.ofNullable(details.gukjin);
    }

    /** Returns the result of an {@link GoStopEventKind#ENDED}. */
    public Optional<GoStopResult> result() {
        return Optional.ofNullable(details.result);
    }

    @Override
    public GoStopEvent forSeat(int viewer) {
        return isSecret() && viewer == core.seat ? new GoStopEvent(core.cut(), details) : forSpectator();
    }

    @Override
    public GoStopEvent forSpectator() {
        return isSecret() ? new GoStopEvent(core.hidden(CardSet.empty()), details) : this;
    }

    /** Only its own seat sees a card that goes to a hand. */
    private boolean isSecret() {
        return core.kind.to == Zone.HAND;
    }

    boolean isForTheHost() {
        return isSecret() && !core.isCut;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopEvent that && core.equals(that.core) && details.equals(that.details);
    }

    @Override
    public int hashCode() {
        return core.hashCode();
    }

    /** Returns a short description that names only what a spectator may see. */
    @Override
    public String toString() {
        return core.describe(
                moment().map(Kind::id).orElse(""),
                question().map(Kind::id).orElse(""),
                forSpectator().cards().toString(),
                placement().map(Kind::id).orElse(""),
                result().map(GoStopResult::toString).orElse(""));
    }
}
