package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What one player of 뽕, or a spectator, may know: all that a client draws. It holds no other hand, no stock and no
 * reference to the round, and it does not tell who else can claim or which month their 바가지 awaits. Immutable.
 */
public final class PpongView extends PpongTable implements View<PpongMove> {
    private final int viewer;
    private final int moveCount;
    private final int stockSize;
    private final List<Integer> handSizes;
    private final @Nullable PpongResult result;

    PpongView(PpongRound round, int viewer) {
        this(
                round.state,
                viewer,
                round.moveCount(),
                round.stockSize(),
                Lists.tabulate(round.rules().players(), round::handSize),
                round.result().orElse(null));
    }

    PpongView(
            PpongState state,
            int viewer,
            int moveCount,
            int stockSize,
            List<Integer> handSizes,
            @Nullable PpongResult result) {
        super(withoutSecrets(state, viewer));
        this.viewer = viewer;
        this.moveCount = moveCount;
        this.stockSize = stockSize;
        this.handSizes = handSizes;
        this.result = result;
    }

    private static PpongState withoutSecrets(PpongState whole, int viewer) {
        PpongState seen = whole.withStock(PpongState.NO_CARDS);
        seen.players = Lists.tabulate(whole.players.size(), seat -> {
            Player player = whole.player(seat);
            return seat == viewer || player.isHidden()
                    ? player
                    : new Player(
                            List.of(), player.pile(), player.hasBagaji() ? Player.HIDDEN_BAGAJI : Player.NO_BAGAJI);
        });
        return seen;
    }

    @Override
    public OptionalInt viewer() {
        return Rounds.optionalSeat(viewer);
    }

    /** Returns the viewer's own hand, in card order; no cards for a spectator. */
    public List<Card> hand() {
        return viewer == Round.NO_SEAT ? List.of() : player(viewer).hand();
    }

    /** Returns the month that the viewer's own standing 바가지 awaits. */
    public OptionalInt bagajiMonth() {
        return viewer == Round.NO_SEAT ? OptionalInt.empty() : awaitedBy(viewer);
    }

    /** Returns the cards whose place the viewer does not know, in card order: the stock and the other hands. */
    public List<Card> unseen() {
        List<Card> unseen = new ArrayList<>(rules().deck().toList());
        hand().forEach(unseen::remove);
        discards().forEach(unseen::remove);
        state.players.forEach(player -> player.pile().forEach(unseen::remove));
        return List.copyOf(unseen);
    }

    /**
     * Returns a setup with all that this view knows. Add the other hands, the month of each of their 바가지, and the stock
     * to make a position of it.
     */
    public PpongSetup toSetup() {
        return new PpongSetup(state);
    }

    @Override
    public List<PpongMove> legalMoves() {
        return PpongLegal.moves(state, viewer);
    }

    @Override
    public Optional<PpongResult> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public int moveCount() {
        return moveCount;
    }

    @Override
    public int stockSize() {
        return stockSize;
    }

    @Override
    public int handSize(int seat) {
        return handSizes.get(seat(seat));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongView that
                && viewer == that.viewer
                && moveCount == that.moveCount
                && stockSize == that.stockSize
                && handSizes.equals(that.handSizes)
                && Objects.equals(result, that.result)
                && state.parts().equals(that.state.parts());
    }

    @Override
    public int hashCode() {
        return 31 * state.parts().hashCode() + viewer;
    }

    /** Returns a description that names no card. */
    @Override
    public String toString() {
        return "PpongView[" + Rounds.describeViewer(viewer) + ", step " + step() + "]";
    }
}
