package io.github.hwatu.gostop.play;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How a round of 맞고 or 고스톱 ended, and what each seat won or lost. It holds no secret. Immutable. */
public final class GoStopResult implements Result {
    private final GoStopResultKind kind;
    private final int winner;
    private final int nextLeader;
    private final int nagari;
    private final List<Integer> losers;
    private final @Nullable Win win;
    private final @Nullable Bill bill;
    private final List<Integer> bonuses;

    GoStopResult(State state) {
        this.kind = requireNonNull(state.ending).kind;
        this.winner = state.winner();
        this.nextLeader = kind.hasWinner() ? winner : state.leader();
        this.nagari = state.start().nagari();
        this.losers = kind.hasWinner() ? Wins.losers(state, winner) : List.of();
        this.win = switch (kind) {
            case STOP -> Wins.byStop(state, winner);
            case CHONGTONG -> Win.ofChongtong().withNagari(nagari);
            case SAMPPEOK -> Win.ofSamppeok().withNagari(nagari);
            case NAGARI, REDEAL -> null;
        };
        this.bill = win == null ? null : state.terms.calculator.bill(win);
        this.bonuses = Lists.tabulate(state.players(), seat -> state.marks(seat).bonus);
    }

    @Override
    public GoStopResultKind kind() {
        return kind;
    }

    /** Returns the winner's seat; empty after 나가리 or a redeal. */
    public OptionalInt winner() {
        return Rounds.optionalSeat(winner);
    }

    /** Returns the seat of each of the bill's payments, lowest seat first; none where there is no winner. */
    public List<Integer> losers() {
        return losers;
    }

    /** Returns the bill, where there is a winner. */
    public Optional<Bill> bill() {
        return Optional.ofNullable(bill);
    }

    /** Returns what the bill was made from, for a host that adds its own factors or lets players place 국진. */
    public Optional<Win> win() {
        return Optional.ofNullable(win);
    }

    /**
     * Returns the points of opening bonus that the seat earned from each opponent. They are no part of the bill.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public int openingBonus(int seat) {
        return bonuses.get(Checks.seat(seat, bonuses.size()));
    }

    /**
     * Returns the points that the seat won, or lost if negative: its part in the bill and in every opening bonus.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public long net(int seat) {
        long net = (long) openingBonus(seat) * bonuses.size();
        for (int bonus : bonuses) {
            net -= bonus;
        }
        if (bill == null) {
            return net;
        }
        return net
                + (seat == winner
                        ? bill.points()
                        : -bill.payments().get(losers.indexOf(seat)).points());
    }

    /** Returns each seat's {@link #net}. They add up to 0. */
    @Override
    public List<Long> figures() {
        return Lists.tabulate(bonuses.size(), this::net);
    }

    /** Returns the winner, or the same leader where there is none. */
    @Override
    public int nextLeader() {
        return nextLeader;
    }

    /** Returns the next round's 나가리 count: 0 after a win, one more after 나가리, and the same after a redeal. */
    public int nextNagari() {
        return kind.hasWinner()
                ? 0
                : kind == GoStopResultKind.NAGARI && nagari < Integer.MAX_VALUE ? nagari + 1 : nagari;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopResult that
                && kind == that.kind
                && winner == that.winner
                && nextLeader == that.nextLeader
                && losers.equals(that.losers)
                && Objects.equals(win, that.win)
                && nagari == that.nagari
                && Objects.equals(bill, that.bill)
                && bonuses.equals(that.bonuses);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, figures());
    }

    /** Returns the kind and the figures, as a record has them: {@code stop -120 120}. */
    @Override
    public String toString() {
        return kind.id() + " " + Text.spaced(figures());
    }
}
