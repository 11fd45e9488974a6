package io.github.hwatu.gostop.play;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Round;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that happened at a 광팔기 table. Immutable. */
public final class GwangpalgiEvent implements Event {
    private final GwangpalgiEventKind kind;
    private final int moveCount;
    private final int seat;
    private final CardSet cards;
    private final int count;
    private final List<Integer> playing;
    private final @Nullable GoStopEvent play;

    GwangpalgiEvent(
            GwangpalgiEventKind kind,
            int moveCount,
            int seat,
            CardSet cards,
            int count,
            List<Integer> playing,
            @Nullable GoStopEvent play) {
        this.playing = playing;
        this.kind = kind;
        this.moveCount = moveCount;
        this.seat = seat;
        this.cards = cards;
        this.count = count;
        this.play = play;
    }

    @Override
    public GwangpalgiEventKind kind() {
        return kind;
    }

    @Override
    public int moveCount() {
        return moveCount;
    }

    /** Returns the table's seat that the event is about; {@link Round#NO_SEAT} where there is none. */
    public int seat() {
        return seat;
    }

    /** Returns the cards dealt or sold; none where the viewer may not see them. */
    public CardSet cards() {
        return cards;
    }

    /** Returns the number of cards dealt or sold, seen or not. */
    public int count() {
        return count;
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
        return viewer == seat ? this : forSpectator();
    }

    @Override
    public GwangpalgiEvent forSpectator() {
        return new GwangpalgiEvent(
                kind, moveCount, seat, CardSet.empty(), count, playing, play == null ? null : play.forSpectator());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GwangpalgiEvent that
                && kind == that.kind
                && moveCount == that.moveCount
                && seat == that.seat
                && cards.equals(that.cards)
                && count == that.count
                && playing.equals(that.playing)
                && Objects.equals(play, that.play);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, moveCount, seat, play);
    }

    /** Returns a short description that names only what a spectator may see. */
    @Override
    public String toString() {
        return kind.id() + (play == null ? " seat " + seat : " " + play);
    }
}
