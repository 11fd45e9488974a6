package io.github.hwatu.gostop.play;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.EventCore;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that happened at a 광팔기 table. Immutable. */
public final class GwangpalgiEvent implements Event {
    private final EventCore<GwangpalgiEventKind, CardSet> core;
    private final List<Integer> playing;
    private final @Nullable GoStopEvent play;

    GwangpalgiEvent(EventCore<GwangpalgiEventKind, CardSet> core, List<Integer> playing, @Nullable GoStopEvent play) {
        this.playing = playing;
        this.core = core;
        this.play = play;
    }

    @Override
    public GwangpalgiEventKind kind() {
        return core.kind;
    }

    @Override
    public int moveCount() {
        return core.moveCount;
    }

    /** Returns the table's seat that the event is about; {@link Round#NO_SEAT} where there is none. */
    public int seat() {
        return core.seat;
    }

    /** Returns the table's seat that the cards of an event of play go to; {@link Round#NO_SEAT} where there is none. */
    public int toSeat() {
        return play == null || play.toSeat() == Round.NO_SEAT ? Round.NO_SEAT : playing.get(play.toSeat());
    }

    /** Returns the cards dealt or sold; none where the viewer may not see them. */
    public CardSet cards() {
        return core.cards;
    }

    /** Returns the number of cards dealt or sold, seen or not. */
    public int count() {
        return core.count;
    }

    /** Returns the seats that are in so far. The ordinary round's seat {@code i} is the one at that index. */
    public List<Integer> playing() {
        return playing;
    }

    /** Returns the ordinary round's event, in that round's own seats, for a {@link GwangpalgiEventKind#PLAY}. */
    public Optional<GoStopEvent> play() {
        return Optional.ofNullable(play);
    }

    @Override
    public GwangpalgiEvent forSeat(int viewer) {
        return viewer == core.seat
                ? new GwangpalgiEvent(core.cut(), playing, play == null ? null : play.forSeat(play.seat()))
                : forSpectator();
    }

    @Override
    public GwangpalgiEvent forSpectator() {
        return new GwangpalgiEvent(core.hidden(CardSet.empty()), playing, play == null ? null : play.forSpectator());
    }

    /** Cards that are dealt and cards that are sold are both secret. */
    boolean isForTheHost() {
        return play != null ? play.isForTheHost() : !core.cards.isEmpty() && !core.isCut;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GwangpalgiEvent that
                && core.equals(that.core)
                && playing.equals(that.playing)
                && Objects.equals(play, that.play);
    }

    @Override
    public int hashCode() {
        return Objects.hash(core, play);
    }

    /** Returns a short description that names only what a spectator may see. */
    @Override
    public String toString() {
        return play == null ? core.describe() : core.kind.id() + " " + play;
    }
}
