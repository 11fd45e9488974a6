package io.github.hwatu.gostop.play;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.NotInEquals;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What one seat at a 광팔기 table, or a spectator, may know. It holds no other hand, and no face-down card. Immutable. */
public final class GwangpalgiView implements View<GoStopMove> {

    private final GwangpalgiRules rules;
    private final int viewer;
    private final GoStopStart start;

    private final int moveCount;

    @NotInEquals
    private final int seatToMove;

    private final CardSet hand;
    private final List<Integer> playing;
    private final List<Integer> folded;
    private final List<Integer> sold;

    @NotInEquals
    private final List<GoStopMove> legalMoves;

    private final @Nullable GoStopView play;

    @NotInEquals
    private final @Nullable GwangpalgiResult result;

    /** A view until three are in. */
    GwangpalgiView(Seating seating, int viewer, CardSet hand) {
        this(seating, viewer, hand, Collections.nCopies(seating.rules.players(), 0), null);
    }

    /** A view from then on. */
    GwangpalgiView(Seating seating, int viewer, List<Integer> sold, GoStopView play) {
        this(seating, viewer, play.hand(), sold, play);
    }

    private GwangpalgiView(Seating seating, int viewer, CardSet hand, List<Integer> sold, @Nullable GoStopView play) {
        this.rules = seating.rules;
        this.viewer = viewer;
        this.moveCount = seating.answers() + (play == null ? 0 : play.moveCount());
        this.start = seating.start.at(seating.start.step() + moveCount);
        this.seatToMove = play == null ? seating.seatAsked() : seating.tableSeat(play.seatToMove());
        this.hand = hand;
        this.playing = seating.playing;
        this.folded = seating.folded();
        this.sold = sold;
        this.legalMoves = play == null ? seating.moves(viewer) : play.legalMoves();
        this.play = play;
        this.result = play == null
                ? null
                : play.result()
                        .map(over -> new GwangpalgiResult(seating.rules, seating.playing, sold, over))
                        .orElse(null);
    }

    private GwangpalgiView(GwangpalgiView view, GoStopView opening) {
        this.rules = view.rules;
        this.viewer = view.viewer;
        this.moveCount = view.moveCount;
        this.start = view.start;
        this.seatToMove = Round.NO_SEAT;
        this.hand = view.hand;
        this.playing = view.playing;
        this.folded = view.folded;
        this.sold = view.sold;
        this.legalMoves = opening.legalMoves();
        this.play = opening;
        this.result = null;
    }

    /**
     * Returns this view with nobody to move, as {@link GoStopView#duringOpening()} does.
     *
     * @throws IllegalStateException unless three are in and their round has had no move and is not over
     */
    public GwangpalgiView duringOpening() {
        if (play == null) {
            throw new IllegalStateException("a round has its opening once three are in");
        }
        return new GwangpalgiView(this, play.duringOpening());
    }

    @Override
    public OptionalInt viewer() {
        return Rounds.optionalSeat(viewer);
    }

    @Override
    public GwangpalgiRules rules() {
        return rules;
    }

    /** Returns the seat that leads. */
    public int leader() {
        return playing.get(0);
    }

    /** Returns how many rounds in a row just before this one were 나가리. */
    public int nagari() {
        return start.nagari();
    }

    /** Returns how many pushes (밀기) stand. */
    public int pushes() {
        return start.pushes();
    }

    /** Returns the round's mission, which shows from the deal. */
    public Optional<Mission> mission() {
        return start.mission();
    }

    /** Returns the seats that may not fold under the rule {@code yeonsa}, since they folded in the round before. */
    public List<Integer> foldedBefore() {
        return start.folded();
    }

    @Override
    public int step() {
        return start.step();
    }

    @Override
    public int moveCount() {
        return moveCount;
    }

    @Override
    public int seatToMove() {
        return seatToMove;
    }

    /** Returns the viewer's own hand: as dealt until three are in, then as it is played; none for those who sit out. */
    public CardSet hand() {
        return hand;
    }

    /** Returns the seats that are in so far, the leader first. */
    public List<Integer> playing() {
        return playing;
    }

    /** Returns the seats that have folded, in order. */
    public List<Integer> folded() {
        return folded;
    }

    /** Returns the number of 광 and jokers that each seat sold; all 0 until three are in. */
    public List<Integer> sold() {
        return sold;
    }

    /** Returns the ordinary round once three are in, in its own seats. Those who sit out see it as spectators. */
    public Optional<GoStopView> play() {
        return Optional.ofNullable(play);
    }

    @Override
    public List<GoStopMove> legalMoves() {
        return legalMoves;
    }

    @Override
    public boolean isOver() {
        return result != null;
    }

    @Override
    public Optional<GwangpalgiResult> result() {
        return Optional.ofNullable(result);
    }

    /**
     * Returns the result, with its sales, if this seat of the table won by 스톱 now.
     *
     * @throws IllegalArgumentException unless three are in, and the seat is one of them
     */
    public GwangpalgiResult resultIfStopped(int seat) {
        Checks.require(play != null && playing.contains(seat), () -> PlayFaults.SEAT_NOT_PLAYING.of(seat));
        return new GwangpalgiResult(rules, playing, sold, requireNonNull(play).resultIfStopped(playing.indexOf(seat)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GwangpalgiView that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<?> parts() {
        return List.of(rules, viewer, start, moveCount, hand, playing, folded, sold, play());
    }

    /** Returns a description that names no card. */
    @Override
    public String toString() {
        return "GwangpalgiView[" + Rounds.describeViewer(viewer) + ", step " + step() + ", playing " + playing + "]";
    }
}
