package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Zone;
import io.github.hwatu.game.support.EventCore;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in 뽕. Where it has a {@link #from()} and a {@link #to()}, {@link #count()} cards move between
 * those places. No event tells who can claim, or which month a 바가지 awaits. Immutable.
 */
public final class PpongEvent implements Event {
    private final EventCore<PpongEventKind, List<Card>> core;
    private final @Nullable PpongQuestion question;
    private final @Nullable PpongResult result;

    PpongEvent(
            EventCore<PpongEventKind, List<Card>> core,
            @Nullable PpongQuestion question,
            @Nullable PpongResult result) {
        this.core = core;
        this.question = question;
        this.result = result;
    }

    @Override
    public PpongEventKind kind() {
        return core.kind;
    }

    @Override
    public int moveCount() {
        return core.moveCount;
    }

    /** Returns the seat that acts, is dealt to, is asked or ended the round; {@link Round#NO_SEAT} if there is none. */
    public int seat() {
        return core.seat;
    }

    /** Returns the cards concerned, in card order; none where the viewer may not see them. */
    public List<Card> cards() {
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

    /** Returns the question of a {@link PpongEventKind#ASKED}. */
    public Optional<PpongQuestion> question() {
        return Optional.ofNullable(question);
    }

    /** Returns the result of an {@link PpongEventKind#ENDED}. */
    public Optional<PpongResult> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public PpongEvent forSeat(int viewer) {
        return isSecret() && viewer == core.seat ? new PpongEvent(core.cut(), question, result) : forSpectator();
    }

    @Override
    public PpongEvent forSpectator() {
        return isSecret() ? new PpongEvent(core.hidden(List.of()), question, result) : this;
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
        return other instanceof PpongEvent that
                && core.equals(that.core)
                && question == that.question
                && Objects.equals(result, that.result);
    }

    @Override
    public int hashCode() {
        return core.hashCode();
    }

    /** Returns a short description that names only what a spectator may see. */
    @Override
    public String toString() {
        return core.describe(
                question().map(Kind::id).orElse(""),
                Text.spaced(forSpectator().cards()),
                result().map(PpongResult::toString).orElse(""));
    }
}
