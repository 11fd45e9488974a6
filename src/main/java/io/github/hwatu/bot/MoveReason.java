package io.github.hwatu.bot;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.text.Wording;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A fact that speaks for a move or against it. It is true of the move before the stock's card is flipped, and that flip
 * may take more cards or make a ppeok (뻑). Its {@linkplain #kind() kind} tells which of the other values it has.
 * Immutable.
 */
public final class MoveReason {
    private final MoveReasonKind kind;
    private final CardSet cards;
    private final long points;
    private final int seat;
    private final @Nullable ScoringSet set;
    private final @Nullable OwnSet ownSet;
    private final @Nullable FactorKind bak;

    private MoveReason(
            MoveReasonKind kind,
            CardSet cards,
            long points,
            int seat,
            @Nullable ScoringSet set,
            @Nullable OwnSet ownSet,
            @Nullable FactorKind bak) {
        this.kind = kind;
        this.cards = cards;
        this.points = points;
        this.seat = seat;
        this.set = set;
        this.ownSet = ownSet;
        this.bak = bak;
    }

    static MoveReason ofCards(MoveReasonKind kind, CardSet cards) {
        return new MoveReason(kind, cards, 0, Round.NO_SEAT, null, null, null);
    }

    static MoveReason ofPoints(MoveReasonKind kind, long points) {
        return new MoveReason(kind, CardSet.empty(), points, Round.NO_SEAT, null, null, null);
    }

    static MoveReason of(MoveReasonKind kind) {
        return ofPoints(kind, 0);
    }

    MoveReason about(ScoringSet named) {
        return new MoveReason(kind, cards, points, seat, named, null, null);
    }

    MoveReason about(OwnSet named) {
        return new MoveReason(kind, cards, points, seat, null, named, null);
    }

    MoveReason about(FactorKind named) {
        return new MoveReason(kind, cards, points, seat, null, null, named);
    }

    MoveReason against(int opponent) {
        return new MoveReason(kind, cards, points, opponent, set, ownSet, bak);
    }

    /** Returns what the reason tells. */
    public MoveReasonKind kind() {
        return kind;
    }

    /** Returns the cards that it names, if any. */
    public CardSet cards() {
        return cards;
    }

    /** Returns the points that it names, or 0. */
    public long points() {
        return points;
    }

    /** Returns the opponent that it names, if any. */
    public OptionalInt seat() {
        return Rounds.optionalSeat(seat);
    }

    /** Returns its set, if that is 고도리 or a 단. */
    public Optional<ScoringSet> set() {
        return Optional.ofNullable(set);
    }

    /** Returns its set, if that is one of the table's own. */
    public Optional<OwnSet> ownSet() {
        return Optional.ofNullable(ownSet);
    }

    /** Returns the 박 that it names, if any. */
    public Optional<FactorKind> bak() {
        return Optional.ofNullable(bak);
    }

    /**
     * Returns the reason as a clause about the move, such as "completes godori", in the wording's language and with its
     * names.
     */
    public String describe(Wording wording) {
        return ReasonWords.of(this, wording);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MoveReason that
                && kind == that.kind
                && cards.equals(that.cards)
                && points == that.points
                && seat == that.seat
                && set == that.set
                && Objects.equals(ownSet, that.ownSet)
                && bak == that.bak;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, cards, points, seat, set, ownSet, bak);
    }

    /** Returns the English clause. It may name a card of the mover's hand. */
    @Override
    public String toString() {
        return describe(Wording.english());
    }
}
